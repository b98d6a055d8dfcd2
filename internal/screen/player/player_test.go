package player

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/bots"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/office/presence"
	"hhr/internal/report"
	"hhr/internal/screen/session"
	"hhr/internal/store"
)

// A track has two players, AMY and BOB, and a card of three races.
type track struct {
	t        *testing.T
	folder   *disk.Memory
	office   *office.Office
	people   *presence.Tracker
	marshall office.Client
	pictures *session.Pictures // nil for a lone player
	consoles crt.Clock         // nil for their own
}

func newTrack(t *testing.T, mode game.Mode) *track {
	t.Parallel()
	return openTrack(t, mode, nil)
}

// newTimelyTrack is newTrack for a test in which no countdown may be running:
// its office is behind the consoles' clock, where newTrack's is years ahead of it.
func newTimelyTrack(t *testing.T, mode game.Mode) *track {
	t.Parallel()
	return openTrack(t, mode, beforeEpoch{time.Now()})
}

// beforeEpoch is the system's clock, set to begin a minute before the consoles' own.
type beforeEpoch struct{ began time.Time }

func (c beforeEpoch) Now() time.Time { return crttest.Epoch.Add(time.Since(c.began) - time.Minute) }

func (beforeEpoch) After(d time.Duration) <-chan time.Time { return time.After(d) }

func openTrack(t *testing.T, mode game.Mode, clock office.Clock) *track {
	folder := new(disk.Memory)
	files := must.Get(store.Create(folder, meettest.New(t).State))
	o := must.Get(office.Open(files, office.Options{Mode: mode, Seed: 1, Clock: clock}))
	t.Cleanup(func() { must.Do(t, o.Close()) })
	people := presence.NewTracker(o, 0)
	t.Cleanup(bots.Play(o, people.Readiness, 0))
	tr := &track{t: t, folder: folder, office: o, people: people, marshall: o.Client(game.Marshall)}
	if !mode.Unattended {
		tr.pictures = new(session.Pictures)
	}
	card, rules := o.View().CardProgram(), o.View().Rules
	card.Races, rules.ScratchSeconds = card.Races[:3], 0
	tr.do(game.SetCard{Program: card}, game.SetRules{Rules: rules})
	for _, tag := range []engine.Tag{"AMY", "BOB"} {
		tr.do(game.Join{Player: game.Player{Tag: tag, Name: "Player " + string(tag), Remote: !mode.Unattended}})
	}
	return tr
}

func (tr *track) do(commands ...game.Command) {
	for _, c := range commands {
		must.Get(tr.marshall.Do(c))
	}
}

// give hands a player the nth horse that fits the first race.
func (tr *track) give(tag engine.Tag, nth int) engine.Horse {
	h := office.Ask(tr.marshall, func(s game.Query) engine.Register { return s.ForSale(1) })[nth]
	h.Owner = tag
	tr.do(game.SetHorses{Horses: []engine.Horse{h}})
	return h
}

func (tr *track) cash(tag engine.Tag) money.Cents {
	return office.Ask(tr.office.Client(game.As(tag)), game.Query.Available)
}

func (tr *track) openBetting(jockeys bool) {
	tr.do(game.CloseEntries{RoundOut: true}, game.OpenBetting{Jockeys: jockeys})
	must.Get(tr.marshall.Await(tr.t.Context(), func(v *game.View) bool { return v.Field.LineUp }))
}

func (tr *track) connect(tag engine.Tag) *crttest.Session {
	return crttest.Start(tr.t, func(c *crt.Console) error {
		if tr.consoles != nil {
			c.Clock = tr.consoles
		}
		visit := must.Get(tr.people.Enter(presence.Visitor{Tag: tag, Screen: true}))
		defer visit.Leave()
		client := tr.office.Client(game.As(tag))
		s := &session.Session{C: c, Office: client, Reports: report.Live(client, nil), Pictures: tr.pictures}
		if tr.pictures != nil {
			s.Remote, s.Chat, s.Follows = true, visit, tr.people.Room
		}
		clubhouse := func(name string) error { return c.Alert("CLUBHOUSE", "Welcome, "+name) }
		return Show(s, visit, Options{Clubhouse: clubhouse})
	})
}

func TestALonePlayersMeet(t *testing.T) {
	tr := newTrack(t, game.Mode{Unattended: true})
	horse := tr.give("AMY", 0)
	tr.do(game.Enter{Race: 1, Horse: horse.ID})
	s := tr.connect("AMY")
	s.Golden("home")
	s.WantNot("Talk")

	s.Press(crt.Space)
	s.Until("Bet, and Space starts the race")
	s.Type("\rs 20 1\r")
	s.Want("Ticket 1: $20 Show 1", "1 ticket.")
	s.Press(crt.Space)
	s.Until("Enter Go on")
	s.Press(crt.Enter)
	s.Want("RACE 2 of 3", "ran in race 1", "Race 1 went to "+tr.office.View().Last.Finishers[0].Horse.Name)

	s.Type("pm")
	s.Until("THE PRIZE-GIVING")
	s.Want("By what each gained at this meet", "You came ")
	s.Press(crt.Enter)
	s.Want("MEET 1 IS OVER", "Player AMY", "Player BOB")
	s.Press(crt.Enter)
	s.Want("THE ALMANAC")
	s.Press(crt.Esc)
	s.Want("MEET 2  RACE 1", "not entered")
	s.Type("q")
	if err := s.Result(); err != nil {
		t.Error(err)
	}
}

func TestAPlayerIsToldOnlyOfTheirOwnTickets(t *testing.T) {
	tr := newTrack(t, game.Mode{Unattended: true})
	s := tr.connect("AMY")
	s.Press(crt.Space)
	s.Until("Bet, and Space starts the race")
	s.Type("T")
	s.Until("YOUR TICKETS")
	s.Want("You hold no ticket")
	s.Press(crt.Esc)
	s.Press(crt.Space)
	s.Until("Enter Go on")
	s.Want("You bought no ticket")
	s.Type("w")
	s.Want("YOUR WINNING TICKETS", "You bought no ticket")
}

func TestBiddingAgainstAnotherPlayer(t *testing.T) {
	tr := newTrack(t, game.Mode{})
	amy, bob := tr.connect("AMY"), tr.connect("BOB")
	horse := tr.office.View().Register[0]
	amy.Type(fmt.Sprintf("a%d\r", horse.ID))
	bob.Until("are after " + horse.Name)
	tr.do(game.OpenAuction{Horse: horse.ID})
	amy.Until("Who will start")
	amy.Type("b\r")
	bob.Until("IN THE RING: " + horse.Name)
	bob.ClickOn("IN THE RING")
	bob.Type("+500\r")
	amy.Until("from BOB")
	bob.Advance(3 * time.Second)
	tr.do(game.Gavel{}, game.Gavel{}, game.Gavel{})
	bob.Until("is sold to BOB")
	bob.Press(crt.Enter)
	bob.Want(fmt.Sprint("Cash ", 999_500*money.Dollar-horse.Value()), "not entered")
}

func TestDealsNeedTheOthersConsent(t *testing.T) {
	tr := newTrack(t, game.Mode{})
	horse := tr.give("AMY", 0)
	amy, bob := tr.connect("AMY"), tr.connect("BOB")
	agree := func(offer string) {
		t.Helper()
		amy.Want("OFFER MADE")
		amy.Press(crt.Enter, crt.Esc)
		bob.Until("1 offer for you to answer")
		bob.Type("f")
		bob.Want(offer, "Waiting for BOB.")
		bob.Type("yy")
		bob.Press(crt.Esc, crt.Esc)
		bob.WantNot("offer for you")
	}
	amy.Type(fmt.Sprintf("r%d\rbob\r20000\ry", horse.ID))
	if tr.cash("BOB") != 1_000_000*money.Dollar {
		t.Error("an offer moved money before it was answered")
	}
	agree(horse.Name)
	bob.Want("Cash $980,000", horse.Name)
	amy.Until("AGREED: AMY sells " + horse.Name)

	amy.Type("daThe Firm\rFIRM\r3\rbob\r1\r\ry")
	agree("The Firm")
	if y := office.Ask(tr.marshall, game.Query.Syndicates); len(y) != 1 || y[0].Manager() != "AMY" {
		t.Errorf("the syndicates are %v", y)
	}

	amy.Type("obob\r500\ryy")
	if amy.Has("OFFER MADE") {
		agree("$500")
	}
	bob.Until("Cash $980,500")
	bob.Want("Loan from AMY to BOB: $500.")
	tr.do(game.OwnUp{})
	bob.Until("Cash $980,600")
	bob.Want("Loan from AMY to BOB: $500.")
}

func TestTheRaceCallsPlayersFromOtherScreens(t *testing.T) {
	tr := newTrack(t, game.Mode{Pace: time.Hour})
	tr.do(game.Enter{Race: 1, Horse: tr.give("AMY", 0).ID})
	tr.do(game.Join{Player: game.Player{Tag: "CY", Name: "Cy", Remote: true}})
	rider, reader, gamer := tr.connect("AMY"), tr.connect("BOB"), tr.connect("CY")
	rider.Type("g")
	reader.Type("b")
	gamer.Type("g")
	tr.openBetting(true)
	tr.do(game.Off{})
	rider.Until("╤")
	reader.Until("╤")
	if reader.Bells() == 0 {
		t.Error("no bell told of the betting")
	}
	gamer.Want("Welcome, Cy")

	reader.Type("kgo on")
	reader.Want("Say: go on", "╤")
	reader.Press(crt.Enter)
	reader.Want("BOB: go on")

	rider.Press(crt.Esc)
	rider.Want("They are off!")
	if reins := tr.office.View().Field.Reins; reins.Size() != 0 {
		t.Errorf("a rider who left still has the reins of %v", reins)
	}
	rider.Press(crt.Space)
	rider.Want("╤")
}

func TestScratchingAtTheWindow(t *testing.T) {
	tr := newTrack(t, game.Mode{})
	horse := tr.give("AMY", 0)
	tr.do(game.Enter{Race: 1, Horse: horse.ID})
	tr.openBetting(false)
	post := 1
	for tr.office.View().Field.Starters[post-1].Horse.ID != horse.ID {
		post++
	}
	amy, bob := tr.connect("AMY"), tr.connect("BOB")
	bob.WantNot("S Scratch")
	bob.Type(fmt.Sprintf("s%d\r", post))
	bob.Want("Only AMY can do that")
	amy.Type(fmt.Sprintf("s%d\ry", post))
	if tr.office.View().Field.Posts.Has(post) {
		t.Error("the horse was not scratched")
	}
}

func TestADebtCallsItsOwner(t *testing.T) {
	tr := newTrack(t, game.Mode{})
	tr.give("AMY", 0)
	s := tr.connect("AMY")
	s.Type("t")
	tr.do(game.Restake{Tag: "AMY"}, game.CloseEntries{RoundOut: true})
	s.Until("FORCED LIQUIDATION")
	s.Type("\ry")
	s.Until("The posts are drawn")
	s.WantNot("SOLD")
}

func TestADebtorIsToldWhatWentUnasked(t *testing.T) {
	tr := newTrack(t, game.Mode{})
	horse := tr.give("AMY", 0)
	tr.do(game.Restake{Tag: "AMY"}, game.CloseEntries{RoundOut: true})
	bob := tr.connect("BOB")
	bob.Want("AMY must sell a horse to pay for feed")
	tr.do(game.Foreclose{Tag: "AMY"}, game.OpenBetting{})
	amy := tr.connect("AMY")
	told := fmt.Sprintf("SOLD to pay for feed, for %v: %s.", horse.CashIn(), horse.Name)
	amy.Want("Enter Bet", told)
	amy.Press(crt.Esc)
	amy.Want("WHAT NOW?", told)
	bob.WantNot("SOLD")
}

func TestADroppedPlayerComesBackToTheSameScreen(t *testing.T) {
	tr := newTrack(t, game.Mode{})
	s := tr.connect("AMY")
	s.Type("mi")
	s.Hangup()
	if err := s.Result(); !errors.Is(err, crt.ErrHangup) {
		t.Errorf("a hang-up gave %v", err)
	}
	s = tr.connect("AMY")
	s.Want("Starting stake")
	s.Press(crt.Ctrl('C'))
	tr.connect("AMY").Want("WHAT NOW?")
}

func TestARetiredPlayerIsShownOut(t *testing.T) {
	tr := newTrack(t, game.Mode{})
	s := tr.connect("AMY")
	tr.do(game.Retire{Tag: "AMY"})
	s.Until("has retired you")
	s.Press(crt.Enter)
	must.Do(t, s.Result())
}
