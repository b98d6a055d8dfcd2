package stables

import (
	"fmt"
	"strings"
	"testing"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/dev/meettest"
	"hhr/internal/game"
	"hhr/internal/game/night"
)

func TestTheCardShowsEachRaceWithItsField(t *testing.T) {
	p := newParty(t, game.StartNight{Names: meettest.LongNames(night.MaxStables), Races: 10})
	s := p.host()
	s.Type("c")
	for _, r := range p.tonight().races {
		s.Want(fmt.Sprintf("[%d]", r.number), r.Name, fmt.Sprint(r.Furlongs, " furlongs"), r.Purse.String())
		for _, each := range r.runners {
			h := each.Horse
			wantRow(t, s, string(h.Owner), fmt.Sprintf("%2d %s", each.Post, h.Name), each.Line.String())
		}
		s.Press(crt.Space)
	}
	s.Want("[1]")
	s.Type("0")
	s.Want("[10]")
}

func TestTheHostNamesARace(t *testing.T) {
	p := newParty(t, game.StartNight{Names: friends, Races: 4})
	longest := strings.Repeat("W", engine.MaxTitleLen)
	s := p.host()
	s.Type("c3n" + longest + "\r")
	s.Want("TONIGHT'S CARD", longest)
	if got := p.office.View().Card[2].Name; got != longest {
		t.Errorf("race 3 is %s", got)
	}
}

func TestTheHostPutsAChosenHorseInARace(t *testing.T) {
	p := newParty(t, game.StartNight{Names: friends, Races: 4})
	out := p.runner("AMY", 2)
	in := p.office.View().Register.Select(func(h engine.Horse) bool { return h.Class < 1000 })[0]
	s := p.host()
	s.Type("c2")
	for range out.Post - 1 {
		s.Press(crt.Down)
	}
	s.Type("h")
	s.Want("in place of " + out.Horse.Name)
	s.Type(fmt.Sprint(in.ID, "\r"))
	wantRow(t, s, "AMY", fmt.Sprintf("%2d %s", out.Post, in.Name))

	other := p.runner("BOB", 3).Horse
	s.Type(fmt.Sprint("h", other.ID, "\r"))
	s.Want("NOT DONE", "runs for BOB in race 3")
	s.Press(crt.Enter)

	own := p.runner("AMY", 4).Horse
	s.Type(fmt.Sprint("h", own.ID, "\r"))
	s.Want("SWAPPED")
	if p.runner("AMY", 2).Horse.ID != own.ID || p.runner("AMY", 4).Horse.ID != in.ID {
		t.Errorf("%s and %s have not changed races", own.Name, in.Name)
	}
}

func TestARaceThatIsRunStandsAndShowsItsFinish(t *testing.T) {
	p := newParty(t, game.StartNight{Names: friends, Races: 4})
	p.openBetting()
	winner := p.runRace().Finishers[0].Horse
	s := p.host()
	s.Type("c")
	s.Want("[2]", "N Name the race")
	s.Press(crt.Left)
	wantRow(t, s, winner.Name, "WON")
	s.WantNot("N Name the race")
	s.Type("h")
	s.Want("Entries for race 1 are closed.")
}

func TestARemoteGuestOnlyReadsTheCard(t *testing.T) {
	s := newParty(t, game.StartNight{Names: friends, Races: 4}, remote("ZZ")).guest("ZZ")
	s.Type("c")
	s.WantNot("N Name the race")
	s.Type("n")
	s.Want("Only the Marshall")
}
