package stables

import (
	"errors"
	"fmt"
	"testing"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/dev/meettest"
	"hhr/internal/game"
	"hhr/internal/game/night"
)

func TestADraftTakesOneKeyAPick(t *testing.T) {
	p := newParty(t, game.StartNight{Names: meettest.LongNames(night.MaxStables), Races: 4})
	s := p.host()
	s.Type("od")
	for race := 4; race >= 1; race-- {
		for i := range night.MaxStables {
			pick, key := p.pick(), letter(night.MaxStables-1-i)
			picker, _ := p.tonight().stableWith(pick.Stable)
			s.Want(picker.name+": pick your runner", fmt.Sprintf("Race %d, ", race))
			before := s.Screen()
			if got := before.Cell(0, pickRaceRow-1).Attr().Bg(); got != crt.Attr(picker.manager().Silks.Body) {
				t.Errorf("%s picks on colour %d", picker.name, got)
			}
			s.Press(key)
			r := p.runner(pick.Stable, race)
			wantText(t, before.String(), fmt.Sprintf(" %v    %2d %s", key, r.Post, r.Horse.Name))
		}
	}
	s.Want("TONIGHT'S STABLES")
	s.WantNot("no runner")
}

func TestEnterPicksTheFavouriteAndItsLetterIsThenDead(t *testing.T) {
	p := newParty(t, game.StartNight{Names: friends, Races: 4})
	s := p.host()
	s.Type("od")
	first := p.pick()
	s.Press(crt.Enter)
	picked := p.runner(first.Stable, 4)
	wantRow(t, s, string(first.Stable), picked.Horse.Name)
	for _, r := range p.tonight().races[3].runners {
		if r.Line < picked.Line {
			t.Errorf("Enter picked a horse at %v, with one at %v free", picked.Line, r.Line)
		}
	}
	second := p.pick()
	s.Type("a")
	if p.pick() != second {
		t.Error("the letter of a horse that has gone picked another")
	}
}

func TestADraftIsTakenUpAgainAndItsRestDealt(t *testing.T) {
	p := newParty(t, game.StartNight{Names: friends, Races: 4})
	s := p.host()
	s.Type("od")
	first := p.pick().Stable
	s.Type("c\x1b")
	if err := s.Result(); !errors.Is(err, crt.ErrEsc) {
		t.Fatal(err)
	}
	picked := p.runner(first, 4).Horse.ID

	s = p.host()
	s.Press(restKey, 'n')
	s.Want("THE DRAFT")
	s.Press(restKey, 'y')
	s.Want("TONIGHT'S STABLES")
	s.WantNot("no runner")
	if p.runner(first, 4).Horse.ID != picked {
		t.Error("the deal took a pick away")
	}
}

func TestARemoteGuestPicksOnlyInTurn(t *testing.T) {
	p := newParty(t, game.StartNight{Races: 4}, remote("ANN"), remote("BEN"))
	ann, ben := p.guest("ANN"), p.guest("BEN")
	p.do(game.Reshare{By: game.Drafting})
	first, second, tag := ann, ben, engine.Tag("ANN")
	if p.pick().Stable != tag {
		first, second, tag = ben, ann, "BEN"
	}
	second.Until(fmt.Sprintf("Waiting for %s's pick", tag))
	second.WantNot(restHint)
	second.Type("a")
	second.Want(fmt.Sprintf("It is %s's turn", tag))
	first.Until("pick your runner")
	first.Type("a")
	second.Until("pick your runner")
	if second.Bells() < 2 {
		t.Error("no bell rang for the guest's turn")
	}
	p.do(game.DealTheRest{})
	first.Until("TONIGHT'S STABLES")
}

func TestKPicksAHorseAndDoesNotTalk(t *testing.T) {
	p := newParty(t, game.StartNight{Names: meettest.LongNames(night.MaxStables - 1), Races: 4}, remote("ZZ"))
	p.do(game.Reshare{By: game.Drafting})
	host := p.host()
	for p.pick().Stable != "ZZ" || !host.Has(" K    ") {
		host.Press(crt.Enter)
	}
	s := p.guest("ZZ")
	turn := p.pick()
	s.Type("k")
	if p.pick() == turn {
		t.Errorf("K picked nothing:\n%s", s.Text())
	}
}
