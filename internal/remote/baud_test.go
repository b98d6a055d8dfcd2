package remote

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/charmbracelet/x/vt"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/dev/linetest"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/dev/officetest"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/remote/line"
	"hhr/internal/remote/logins"
	"hhr/internal/report/commentary"
	"hhr/internal/screen/betting"
	"hhr/internal/screen/raceview"
	"hhr/internal/screen/racing"
	screen "hhr/internal/screen/session"
)

// sshOverhead is what the chacha20-poly1305 cipher adds to a write, on average.
const sshOverhead = 38

// A paced is a screen at a stated speed, whose terminal answers no marks, on a live track in simulated time.
type paced struct {
	*viewing
	t        *testing.T
	baud     line.Baud
	marshall office.Client
	session  *screen.Session
}

type raceSetup struct {
	pace    game.Pace
	runners int
	seed    uint64
	jockeys bool // JH has a runner, and rides it
}

func newPaced(t *testing.T, baud line.Baud, setup raceSetup) *paced {
	track := meettest.New(t)
	horse := track.View().Register.Select(func(h engine.Horse) bool { return h.Class <= 400 })[0]
	horse.Owner = "JH"
	track.Must(game.Join{Player: game.Player{Tag: "JH", Name: "Jo Hill"}})
	track.Must(game.SetHorses{Horses: []engine.Horse{horse}})
	track.Must(game.Enter{Race: 1, Horse: horse.ID}, game.CloseEntries{Random: true, Size: setup.runners})
	o := officetest.Open(t, track.State, office.Options{Seed: setup.seed})
	p := &paced{t: t, baud: baud, marshall: o.Client(game.Marshall)}
	p.do(game.SetPace{Pace: setup.pace}, game.OpenBetting{Jockeys: setup.jockeys})

	wire := linetest.Options{Speed: baud.Bytes(), Overhead: sshOverhead, Deaf: true}
	p.viewing = newViewing(t, wire, logins.Preferences{Baud: baud.String()})
	p.session = &screen.Session{C: p.console, Office: o.Client(game.As("JH")), Remote: true, Line: p.Quality}
	t.Cleanup(p.session.Listen())
	return p
}

func (p *paced) do(commands ...game.Command) {
	for _, c := range commands {
		must.Get(p.marshall.Do(c))
	}
}

// when returns a function that gives the first view that is ready, and its time.
func (p *paced) when(ready func(*game.View) bool) func() (*game.View, time.Time) {
	var v *game.View
	var at time.Time
	done := make(chan struct{})
	go func() {
		defer close(done)
		v, at = must.Get(p.marshall.Await(p.t.Context(), ready)), time.Now()
	}()
	return func() (*game.View, time.Time) {
		<-done
		return v, at
	}
}

// readable returns when the terminal first showed all of some texts.
func (p *paced) readable(texts ...string) time.Time {
	p.t.Helper()
	terminal := vt.NewEmulator(crt.Width, crt.Height)
	for _, w := range p.line.Writes() {
		must.Get(terminal.WriteString(w.Text))
		shown, missing := terminal.String(), 0
		for _, text := range texts {
			if !strings.Contains(shown, text) {
				missing++
			}
		}
		if missing == 0 {
			return w.Arrives
		}
	}
	p.t.Fatalf("%q never showed; at the end there is\n%s", texts, terminal)
	return time.Time{}
}

// checkRate fails if anything was written before the line had carried all that went before.
// So no window of time has more bytes than the line carries, but for the one piece that is on its way.
func (p *paced) checkRate() {
	p.t.Helper()
	var free time.Time
	for _, w := range p.line.Writes() {
		if w.Sent.Before(free) || len(w.Text) > 60+p.baud.Bytes()/4 {
			p.t.Fatalf("%d bytes were sent %v before the line was free", len(w.Text), free.Sub(w.Sent))
		}
		free = w.Arrives
	}
}

// runRace goes from the tote board through a race. It returns how long after the
// best screen's naming of the winner that could be read here.
func (p *paced) runRace() (lag time.Duration, photo bool) {
	betting.DrawBoard(p.session)
	must.Get(p.console.Pause(3 * time.Second)) // so the line is still busy with the board
	over := p.when(func(v *game.View) bool { return v.Phase == game.Slips })
	p.do(game.Off{})
	must.Get(racing.Watch(p.session, racing.Options{}))
	must.Get(p.console.Pause(time.Minute))

	v, lastMove := over()
	frames := v.Field.Frames
	last := frames[len(frames)-1]
	named := lastMove.Add(v.Tempo.MoveTime(frames) + raceview.FinishTime(last, v.Tempo.Beat))
	winner := v.Field.Starters[last.Horses[0].Post-1].Horse.Name
	p.checkRate()
	return p.readable(strings.ToUpper(winner) + " wins by").Sub(named), commentary.IsPhoto(last)
}

func TestARaceEndsOnTimeAtAStatedSpeed(t *testing.T) {
	for _, field := range []struct {
		runners int
		seed    uint64
		photo   bool
	}{
		{8, 4, false}, {8, 1, true}, {16, 1, false}, {16, 5, true},
	} {
		for _, baud := range []line.Baud{1200, 2400, 9600} {
			for _, pace := range game.Paces {
				synctest.Test(t, func(t *testing.T) {
					setup := raceSetup{pace: pace, runners: field.runners, seed: field.seed}
					lag, photo := newPaced(t, baud, setup).runRace()
					report := fmt.Sprintf("%v baud, %+v, photo %t: %v late", baud, setup, photo, lag)
					t.Log(report)
					// Like any lean picture, each is drawn at the start of its second, so the winner may be early.
					if lag.Abs() > 2*time.Second || photo != field.photo {
						t.Error(report)
					}
				})
			}
		}
	}
}

func TestARiderAt2400BaudLosesLittleTime(t *testing.T) {
	for _, runners := range []int{8, 16} {
		synctest.Test(t, func(t *testing.T) {
			p := newPaced(t, 2400, raceSetup{runners: runners, seed: 1, jockeys: true})
			asked := p.when(func(v *game.View) bool { return len(v.Field.Asks) > 0 })
			p.runRace()
			v, at := asked()
			var labels []string
			for _, c := range v.Field.Asks[0].Choices {
				labels = append(labels, c.Tactic.Label())
			}
			lost := p.readable(labels...).Sub(at)
			t.Logf("%d runners: %v of %v lost", runners, lost, v.Field.NextMove.Sub(at))
			if lost > 2*time.Second {
				t.Errorf("with %d runners the choices took %v", runners, lost)
			}
		})
	}
}

func TestTheToteBoardKeepsUpAt2400Baud(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPaced(t, 2400, raceSetup{runners: 16, seed: 1})
		p.console.Clear(crt.LightGray)
		began := time.Now()
		p.do(game.LastCall{Wait: time.Minute})
		defer p.console.Live(func() { betting.DrawBoard(p.session) })()
		must.Get(p.console.Pause(50 * time.Second))
		p.checkRate()
		t.Logf("the board took %v", p.readable("POOLS").Sub(began))
		for left := 58; left > 10; left-- {
			late := p.readable(fmt.Sprintf("POST TIME 0:%02d", left)).Sub(began) - time.Duration(60-left)*time.Second
			if late > 1500*time.Millisecond {
				t.Errorf("0:%02d came %v late", left, late)
			}
		}
	})
}

func TestALineThatIsFoundSlowGetsLanesUntilItRecovers(t *testing.T) {
	film := newFilm(t)
	synctest.Test(t, func(t *testing.T) {
		v := newViewing(t, linetest.Options{Speed: baud2400, Overhead: sshOverhead}, logins.Preferences{})
		v.watch(film)
		if len(v.qualities) != 1 || !v.qualities[0].Lanes() || v.backlog > time.Second {
			t.Errorf("it got %+v, and fell %v behind", v.qualities, v.backlog)
		}
		v.line.SetSpeed(lan)
		v.watch(film)
		if v.Quality() != (raceview.Quality{}) {
			t.Errorf("mended, it got %+v", v.qualities)
		}
	})
}

func TestNothingPilesUpBehindAFirstScreenThatIsSlowToArrive(t *testing.T) {
	film := newFilm(t)
	synctest.Test(t, func(t *testing.T) {
		v := newViewing(t, linetest.Options{Speed: lan, Overhead: sshOverhead}, logins.Preferences{})
		v.line.SetSpeed(baud2400)
		v.console.Fill(crt.Rows(0, 18), crt.White, '═') // 18 seconds of it
		must.Get(v.console.Pause(time.Second))
		v.watch(film)
		if !v.Quality().Lanes() || v.line.Backlog() > 2*time.Second {
			t.Errorf("it got %+v, and ended %v behind", v.qualities, v.line.Backlog())
		}
	})
}

func TestASlowLineGoesWithoutTunesAndTheMouse(t *testing.T) {
	for baud, affords := range map[line.Baud]bool{2400: false, 38400: true} {
		synctest.Test(t, func(t *testing.T) {
			flags := logins.Preferences{Baud: baud.String(), Sound: "ansi"}
			v := newViewing(t, linetest.Options{Speed: baud.Bytes()}, flags)
			v.console.Play(crt.Tune{Notes: []crt.Note{{Pitch: 60, Length: time.Second}}})
			must.Get(v.console.Pause(2 * time.Second))
			for _, sequence := range []string{"\x1b[|", "\x1b[?1000h", "38;5;"} {
				if strings.Contains(v.line.Output(), sequence) != affords {
					t.Errorf("at %v baud, %q was sent: %t", baud, sequence, !affords)
				}
			}
		})
	}
}
