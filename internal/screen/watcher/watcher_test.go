package watcher

import (
	"errors"
	"fmt"
	"sync/atomic"
	"testing"
	"time"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/tote"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/dev/officetest"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/office/presence"
	"hhr/internal/report"
	"hhr/internal/screen/leaders"
	"hhr/internal/screen/session"
)

// A rig is a live track whose races move only when they are hurried.
type rig struct {
	t         *testing.T
	office    *office.Office
	room      *presence.Room
	finishing atomic.Bool
}

func open(t *testing.T, k *meettest.Track, mode game.Mode) *rig {
	o := officetest.Open(t, k.State, office.Options{Mode: mode})
	return &rig{t: t, office: o, room: presence.NewTracker(o, time.Hour).Room}
}

func night(t *testing.T, racesRun int) *rig {
	k := meettest.Night(t, []string{"Amy", "Bob", "Cyril", "Di"}, 4)
	for range racesRun {
		k.Draw(0)
		k.Run()
	}
	return open(t, k, game.Mode{Pace: time.Hour})
}

func (r *rig) show(by game.Actor, screen session.Screen) *crttest.Session {
	client := r.office.Client(by)
	return crttest.Start(r.t, func(c *crt.Console) error {
		return screen(&session.Session{C: c, Office: client, Reports: report.Live(client, nil), Remote: true})
	})
}

func (r *rig) watch() *crttest.Session {
	return r.show(game.Watcher, func(s *session.Session) error {
		s.Follows = r.room
		return Show(s, Options{Finishing: r.finishing.Load, EntriesClose: func() time.Time { return time.Time{} }})
	})
}

func (r *rig) givePrizes() *crttest.Session {
	return r.show(game.Marshall, func(s *session.Session) error {
		s.Room = r.room
		return leaders.PrizeGiving(s)
	})
}

func (r *rig) do(commands ...game.Command) {
	r.t.Helper()
	for _, c := range commands {
		_, err := r.office.Client(game.Marshall).Do(c)
		must.Do(r.t, err)
	}
}

func (r *rig) openBetting() {
	r.do(game.CloseEntries{}, game.OpenBetting{})
	must.Get(r.office.Client(game.Marshall).Await(r.t.Context(), func(v *game.View) bool { return v.Field.LineUp }))
	r.do(game.Bet{For: "AMY", Bet: tote.Bet{Type: tote.Win, Amount: tote.MinBet, Pick: tote.Pick{1}}})
}

func (r *rig) finishRace() {
	for r.office.View().Phase == game.Running {
		r.do(game.Hurry{})
	}
}

// look has a screen take in what has happened, with no time passing.
func look(s *crttest.Session) { s.Send(crt.Event{Key: crt.News}) }

func TestARaceNeedsNoKey(t *testing.T) {
	r := night(t, 0)
	s := r.watch()
	s.Want("TONIGHT'S CARD", "Join", "Leave")
	s.Until("TONIGHT'S STABLES")
	r.openBetting()
	look(s)
	s.Want("The windows are open.")
	r.do(game.Off{})
	look(s)
	s.WantNot("The windows are open.", "Join")
	r.finishRace()
	for _, text := range []string{"O F F I C I A L", "THE WINNER'S CIRCLE", "LEADER BOARD", "TONIGHT'S CARD"} {
		s.Until(text)
		s.WantNot("You ")
	}
}

func TestNoKeyGetsAheadOfTheRoom(t *testing.T) {
	r := night(t, 1)
	r.openBetting()
	s := r.watch()
	s.Type("t")
	s.Want("LEADER BOARD")
	r.do(game.Off{})
	look(s)
	s.Press(crt.Esc)
	r.finishing.Store(true)
	r.finishRace()
	for _, key := range "tvyf \r" {
		s.Type(string(key))
		s.Want("as soon as the Marshall's screen has shown it")
	}
	r.finishing.Store(false)
	s.Advance(time.Second)
	s.Want("O F F I C I A L")
}

func TestTheDraftAndTheSaleAreShownWithoutTheirKeys(t *testing.T) {
	for way, title := range map[game.Sharing]string{game.Drafting: "THE DRAFT", game.Selling: "THE SALE"} {
		r := night(t, 0)
		s := r.watch()
		r.do(game.Reshare{By: way})
		look(s)
		s.Advance(3 * pageTime)
		s.Want(title, "Join")
		s.WantNot("Bid:", "Your stable", "Pick a horse")
		r.do(game.DealTheRest{})
		s.Until("TONIGHT'S STABLES")
	}
}

func TestThePrizeGivingKeepsStepWithTheMarshalls(t *testing.T) {
	r := night(t, 4)
	m := r.office.View().LastMeet
	defer r.room.LeadUpTo(presence.Outcome{Meet: m.Number})()
	s := r.watch()
	s.Advance(time.Hour)
	s.Want("about to give the prizes")
	marshall := r.givePrizes()
	for !marshall.Has(report.Outcome(m)) {
		look(s)
		s.Press(crt.Enter)
		s.Advance(time.Minute)
		got, want := s.Screen(), marshall.Screen()
		for y := range crt.Height - 1 {
			for x := range crt.Width {
				if got.Cell(x, y) != want.Cell(x, y) {
					t.Fatalf("the watcher sees\n%s\nand the room\n%s", s.Text(), marshall.Text())
				}
			}
		}
		s.Press(crt.Esc)
		s.Type("t")
		s.Want("as soon as the Marshall's screen has shown it")
		s.Press(crt.Space)
		marshall.Press(crt.Enter)
	}
	look(s)
	marshall.Press(crt.Enter)
	s.Advance(time.Hour)
	s.Want(report.Outcome(m))
}

func TestOneWhoLeftThePrizeGivingIsStillShownTheWinner(t *testing.T) {
	r := night(t, 4)
	m := r.office.View().LastMeet
	defer r.room.LeadUpTo(presence.Outcome{Meet: m.Number})()
	marshall, s := r.givePrizes(), r.watch()
	s.Press(crt.Esc)
	marshall.Press(crt.Esc)
	look(s)
	s.Want(report.Outcome(m))
}

func TestThePrizeGivingGoesOnWithoutTheMarshall(t *testing.T) {
	k := meettest.Played(t, 1)
	k.PlayRace()
	r := open(t, k, game.Mode{})
	s := r.watch()
	s.Want("STANDINGS")
	r.do(game.CloseMeet{})
	look(s)
	outcome := report.Outcome(r.office.View().LastMeet)
	s.Want("THE PRIZE-GIVING")
	s.WantNot(outcome)
	s.Until(outcome)
	s.Until("TODAY'S PROGRAM")
}

func TestAScreenLeftOpenGivesWay(t *testing.T) {
	s := night(t, 1).watch()
	s.Type("v")
	s.Want("THE RESULTS OF")
	s.Advance(readingTime)
	s.Want("Join")
}

func TestAnEmptyTrackSaysWhyItIsPaused(t *testing.T) {
	r := open(t, meettest.New(t), game.Mode{Unattended: true})
	r.do(game.Pause{On: true})
	s := r.watch()
	s.Want("PAUSED UNTIL SOMEBODY PLAYS", "TODAY'S PROGRAM")
	s.Type("j")
	if err := s.Result(); !errors.Is(err, ErrJoin) {
		t.Errorf("J gave %v", err)
	}
}

func TestARaceThatTheLastPlayerLeftGoesOnWithTheNext(t *testing.T) {
	k := meettest.New(t)
	k.Draw(8)
	k.Must(game.Off{})
	r := open(t, k, game.Mode{Unattended: true, Pace: time.Hour})
	s := r.watch()
	for range 2 {
		r.do(game.Pause{On: true})
		look(s)
		s.Want("PAUSED UNTIL SOMEBODY PLAYS", "The last player has left", "Join")
		r.do(game.Pause{})
		look(s)
		s.Want("RACE 1", "Esc")
		s.WantNot("Join")
	}
}

func TestAnAuctionIsFollowedToItsEnd(t *testing.T) {
	r := open(t, meettest.Played(t, 1), game.Mode{})
	s := r.watch()
	stock := r.office.View().Register.Select(func(h engine.Horse) bool { return h.Owner == engine.Track })
	r.do(game.OpenAuction{Horse: stock[0].ID})
	least := r.office.View().Auction.Least()
	r.do(game.Bid{Horse: stock[0].ID, For: "JH", Amount: least})
	look(s)
	s.Want("THE RING", fmt.Sprint(least, " from JH"))
	s.WantNot("Type an amount")
	for r.office.View().Auction != nil {
		r.do(game.Gavel{})
	}
	look(s)
	s.Want("GONE! " + stock[0].Name + " to JH")
	s.Advance(soldTime)
	s.WantNot("GONE!")
}

func TestTheResultKeepsStepWithTheMarshalls(t *testing.T) {
	r := night(t, 3)
	s := r.watch()
	r.openBetting()
	r.do(game.Off{})
	r.finishRace()
	r.room.ShowPage(presence.OfficialPage)
	s.Until("O F F I C I A L")
	s.Advance(2 * officialTime)
	s.Want("O F F I C I A L")
	r.room.ShowPage(presence.CirclePage)
	look(s)
	s.Want("THE WINNER'S CIRCLE")
	s.Advance(2 * circleTime)
	s.Want("THE WINNER'S CIRCLE")
	r.room.ShowPage(presence.NoPage)
	look(s)
	s.Want("THE PRIZE-GIVING")
}

func TestJAndQNeedNoEscFirst(t *testing.T) {
	r := night(t, 0)
	r.openBetting()
	r.do(game.Off{})
	inRace, atResult := r.watch(), r.watch()
	inRace.Type("j")
	if err := inRace.Result(); !errors.Is(err, ErrJoin) {
		t.Errorf("J gave %v", err)
	}
	r.finishRace()
	atResult.Until("O F F I C I A L")
	atResult.Type("?gq")
	atResult.Want("Find: q")
	atResult.Press(crt.Esc)
	atResult.Type("q")
	must.Do(t, atResult.Result())
}
