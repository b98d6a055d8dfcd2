package player

import (
	"testing"
	"time"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/office/presence"
	"hhr/internal/report"
)

// newNight makes a night of the track's two remote players.
func newNight(t *testing.T) *track {
	tr := newTrack(t, game.Mode{})
	tr.do(game.SetCard{Program: office.Ask(tr.marshall, usualProgram)}, game.StartNight{Races: 4})
	return tr
}

func (tr *track) runToTheWire() {
	tr.do(game.Off{})
	for tr.office.View().Phase == game.Running {
		_, _ = tr.marshall.Do(game.Hurry{}) // refused if the office's clock has ended the race
	}
}

func TestAGuestIsOfferedOnlyWhatANightAllows(t *testing.T) {
	tr := newNight(t)
	s := tr.connect("AMY")
	s.Want("Tonight's stables", "Leader board", "in race 1", "in race 4")
	s.WantNot("Buy a horse", "Entries")
	s.Type("m")
	s.WantNot("Cash in", "Re-sale", "Syndicates", "Offers")
	s.Press(crt.Esc, 't')
	s.Want("LEADER BOARD", "Player BOB")
	s.Press(crt.Esc, 's')
	s.Want("STABLES")
}

func TestAGuestIsCalledToTheDraft(t *testing.T) {
	tr := newNight(t)
	tr.do(game.Reshare{By: game.Drafting})
	first := tr.office.View().Night.Stables
	picker, other := tr.connect(first[0]), tr.connect(first[1])
	picker.Want("It is your pick in the draft, for race 4. Press S.")
	other.Want(string(first[0]) + " is picking")
	if picker.Bells() != 1 || other.Bells() != 0 {
		t.Errorf("the bells rang %d and %d times", picker.Bells(), other.Bells())
	}
	tr.do(game.DealTheRest{}, game.Reshare{By: game.Selling})
	other.Until("The sale is on. Press S to bid.")
}

func TestAGuestsNightEndsWithItsPrizes(t *testing.T) {
	tr := newNight(t)
	s := tr.connect("AMY")
	for race := 1; race <= 4; race++ {
		tr.openBetting(false)
		s.Until("Enter Bet")
		tr.runToTheWire()
		s.Until("W Winning tickets")
		s.Press(crt.Enter)
		s.Want("THE WINNER'S CIRCLE")
		s.Type("khalf a rem")
		if race == 4 {
			s.Type("ark\r")
			s.Press(crt.Enter)
			break
		}
		s.Press(crt.Esc)
	}
	s.Want("THE PRIZE-GIVING", "AMY: half a remark")

	s.Type("kwell do")
	tr.openBetting(false)
	s.Until("LINE")
	s.Want("Say: well do")
	s.Press(crt.Esc, crt.Esc)
	s.Want(report.Outcome(tr.office.View().LastMeet))
}

func TestAGuestSeesThePrizesWithTheRoom(t *testing.T) {
	tr := newNight(t)
	s, room := tr.connect("AMY"), tr.people.Room
	tr.openBetting(false)
	s.Until("Enter Bet")
	tr.runToTheWire()
	s.Until("W Winning tickets")

	meet := tr.office.View().Meet
	defer room.LeadUpTo(presence.Outcome{Meet: meet})()
	tr.do(game.CloseMeet{})
	room.ShowScene(presence.Scene{Meet: meet, Number: 1})
	s.Until("THE PRIZE-GIVING")
	first := s.Text()
	s.Type("\r\r\r\r")
	s.Advance(time.Minute)
	if s.Text() != first {
		t.Errorf("the guest went on alone:\n%s", s.Text())
	}
	room.Tell(presence.Outcome{Meet: meet})
	room.ShowScene(presence.Scene{})
	s.Until(report.Outcome(tr.office.View().LastMeet))
}

func usualProgram(q game.Query) engine.Program {
	kept, _ := q.Programs()
	return kept[0]
}
