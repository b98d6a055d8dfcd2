package remote

import (
	"context"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"hhr/engine"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/dev/officetest"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/office/presence"
)

// A fakeLine answers after a round trip, or once it is no longer dead.
type fakeLine struct {
	ctx       context.Context
	roundTrip time.Duration
	dead      atomic.Bool
}

func (l *fakeLine) answers(within time.Duration) bool {
	late := time.After(within)
	for {
		select {
		case <-time.After(l.roundTrip):
			if !l.dead.Load() {
				return true
			}
		case <-late:
			return false
		case <-l.ctx.Done():
			return false
		}
	}
}

// A ride is a race on a clock of its own, in which AMY rides from afar.
type ride struct {
	*testing.T
	ctx    context.Context
	office *office.Office
	people *presence.Tracker
}

// atAPrompt runs a test from AMY's first choice, with one screen of hers on a slow line.
func atAPrompt(t *testing.T, test func(*ride, *fakeLine, *presence.Visit)) {
	synctest.Test(t, func(t *testing.T) {
		k := meettest.New(t)
		rules := game.DefaultRules()
		rules.RideSeconds = game.MaxWaitSeconds
		horse := k.State.Query(game.Marshall).ForSale(1)[0]
		horse.Owner = "AMY"
		k.Must(
			game.SetRules{Rules: rules}, game.Join{Player: game.Player{Tag: "AMY", Name: "Amy", Remote: true}},
			game.SetHorses{Horses: []engine.Horse{horse}}, game.Enter{Race: 1, Horse: horse.ID},
			game.CloseEntries{RoundOut: true}, game.OpenBetting{Jockeys: true},
		)
		o := officetest.Open(t, k.State, office.Options{Mode: game.Mode{Pace: 2 * patience}})
		ctx, stop := context.WithCancel(t.Context())
		r := &ride{t, ctx, o, presence.NewTracker(o, 0)}
		line, visit := r.connect()

		var watching sync.WaitGroup
		defer watching.Wait()
		defer stop()
		server := &Server{config: Config{Office: o, People: r.people}}
		watching.Go(func() { server.rideForTheAbsent(ctx) })
		synctest.Wait()
		must.Get(o.Client(game.Marshall).Do(game.Off{}))
		r.wantWaitedFor("on a slow line")
		test(r, line, visit)
	})
}

func (r *ride) connect() (*fakeLine, *presence.Visit) {
	line := &fakeLine{ctx: r.ctx, roundTrip: 500 * time.Millisecond}
	return line, must.Get(r.people.Enter(presence.Visitor{Tag: "AMY", Screen: true, Answers: line.answers}))
}

// wantWaitedFor lets five minutes go by, which is time enough to run the whole race without her.
func (r *ride) wantWaitedFor(when string) {
	r.Helper()
	time.Sleep(5 * time.Minute)
	if v := r.office.View(); v.Phase != game.Running || len(v.Field.Asks) == 0 {
		r.Fatalf("%s, the race did not wait for her", when)
	}
}

func (r *ride) wantPassedFor(within time.Duration, when string) {
	r.Helper()
	before := presence.StepOf(r.office.View())
	time.Sleep(within)
	synctest.Wait()
	if presence.StepOf(r.office.View()) == before {
		r.Fatalf("%s, the race still waited for her after %v", when, within)
	}
}

func TestALineThatDiesAtARidersPromptHoldsUpNobody(t *testing.T) {
	atAPrompt(t, func(r *ride, line *fakeLine, _ *presence.Visit) {
		line.dead.Store(true)
		r.wantPassedFor(2*patience, "with her line dead")
		line.dead.Store(false)
		r.wantWaitedFor("with her line back")
	})
}

func TestARiderWhoCannotSeeIsPassedForAtOnce(t *testing.T) {
	atAPrompt(t, func(r *ride, _ *fakeLine, visit *presence.Visit) {
		visit.SetBlind(true)
		r.wantPassedFor(0, "with her screen blind")
		visit.SetBlind(false)
		r.wantWaitedFor("with her screen back")
	})
}

func TestARiderIsWaitedForWhileAnyScreenOfTheirsCanAnswer(t *testing.T) {
	atAPrompt(t, func(r *ride, line *fakeLine, _ *presence.Visit) {
		line.dead.Store(true)
		time.Sleep(patience)
		_, second := r.connect()
		_, third := r.connect()
		third.SetBlind(true)
		r.wantWaitedFor("with one good screen of three")
		second.Leave()
		r.wantPassedFor(0, "with that one closed")
	})
}

func TestTheClubhouseOutlastsASmallWindowButIsNotWaitedFor(t *testing.T) {
	t.Parallel()
	r := newRig(t, game.Mode{}, nil)
	term := r.player("AMY").home()
	term.Send("g")
	term.WaitFor("CLUBHOUSE")
	for _, size := range []struct {
		cols, rows int
		fits       bool
	}{{79, 24, false}, {80, 24, true}, {80, 23, false}, {100, 30, true}} {
		term.Resize(size.cols, size.rows)
		r.await(func(*game.View) bool {
			amy, _ := r.config.People.Find("AMY")
			return amy.Can.Has(presence.CanBeCalled) == size.fits
		})
	}
	term.WaitFor("CLUBHOUSE")
}

func TestBecomingAPlayerWakesAnUnattendedTrack(t *testing.T) {
	t.Parallel()
	r := newRig(t, game.Mode{Unattended: true}, nil)
	wantPaused := func(want bool) { r.await(func(v *game.View) bool { return v.Paused == want }) }
	wantPaused(true)
	r.player("AMY")
	wantPaused(false)

	r.config.People.Remove("AMY", nil)
	wantPaused(true)
	r.user("phone").want(0, "Welcome", "link "+must.Get(r.Gatehouse.NewCode("AMY")))
	wantPaused(false)
}
