package stables

import (
	"errors"
	"testing"
	"time"

	"hhr/crt"
	"hhr/engine/money"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/meettest"
	"hhr/internal/game"
	"hhr/internal/game/night"
	"hhr/internal/screen/sound"
)

const goingGoingGone = "\r\r\r"

func TestASaleGoesFromLotToLotByItself(t *testing.T) {
	p := newParty(t, game.StartNight{Names: friends[:3], Races: 4})
	s := p.host()
	s.Type("os")
	first := p.office.View().Auction.Horse
	s.Want("THE SALE", "Who will start at $100?")
	wantRow(t, s, "Yet to buy:", "AMY", "BOB", "CY")
	s.WantNot("worth", "value")
	s.Type("amy\rbob\r")
	if got := p.office.View().Auction.Bid; got != 2*night.LeastBid {
		t.Errorf("two tags alone brought the bid to %v", got)
	}
	s.Type("amy 700\r" + goingGoingGone)
	s.Want("G O N E", "from Amy")
	s.Advance(2 * time.Second)
	s.Want("Who will start at $100?", "$700 so far", "Yet to buy:  BOB   CY")

	s.Type("amy\r")
	s.Want("AMY has a runner in race 4 already")
	s.Type("cy 300\r" + goingGoingGone)
	s.Until("TONIGHT'S STABLES")
	s.Want("Race 4's winner gets $1,000 more.")
	s.WantNot("no runner", "Other ways")
	if n := crttest.Played(s, sound.Gavel); n != 2 {
		t.Errorf("the hammer fell %d times for two lots", n)
	}
	if p.runner("AMY", 4).Horse.ID != first {
		t.Error("Amy has not got the horse that she bought")
	}
}

func TestASaleWaitsOnlyToCollectChips(t *testing.T) {
	p := newParty(t, game.StartNight{Names: meettest.LongNames(40), Races: 4, Chips: true})
	team := p.tonight().stables[0]
	s := p.host()
	s.Type("os" + string(team.members[2].Tag) + " 500\r")
	s.Want("from "+team.name, teamsNote)
	s.Type(goingGoingGone)
	s.Until("CHIPS")
	for _, m := range team.members {
		s.Want("collect $500 from " + string(m.Tag))
	}
	s.Press(crt.Enter)
	s.Want("Who will start at $100?")
}

func TestASaleIsTakenUpAgainAndItsHighBidStands(t *testing.T) {
	p := newParty(t, game.StartNight{Names: friends, Races: 4})
	s := p.host()
	s.Type("os")
	lot := p.office.View().Auction.Horse
	s.Press(crt.Esc)
	if err := s.Result(); !errors.Is(err, crt.ErrEsc) {
		t.Fatal(err)
	}
	s = p.host()
	s.Type("zoe 400\r")
	s.Press(restKey)
	s.Want("ZOE's bid")
	s.Type("y")
	s.Until("TONIGHT'S STABLES")
	if got := p.runner("ZOE", 4).Horse; got.ID != lot || got.Price != 400*money.Dollar {
		t.Errorf("Zoe has %s, for %v", got.Name, got.Price)
	}
}

func TestABidOfHalfTheStakeIsAskedAbout(t *testing.T) {
	p := newParty(t, game.StartNight{Names: friends, Races: 4})
	s := p.host()
	s.Type("oszoe 5000\r")
	s.Want("$5,000 for one horse?")
	s.WantNot("worth")
}

func TestARemoteGuestBidsForTheirTeam(t *testing.T) {
	p := newParty(t, game.StartNight{Names: meettest.LongNames(13), Races: 4}, remote("ZZ"))
	team, _ := p.tonight().stableWith("ZZ")
	s := p.guest("ZZ")
	p.do(game.Reshare{By: game.Selling})
	s.Until("B to bid $100. You have $10,000.")
	s.WantNot(restHint)
	s.Type("b\r")
	s.Want("from " + team.name)
	p.do(game.Gavel{}, game.Gavel{}, game.Gavel{})
	s.Until("Your stable has its runner.")
}

func TestOneStableHasNoSale(t *testing.T) {
	s := newParty(t, game.StartNight{Names: friends[:1], Races: 4}).host()
	s.Type("os")
	s.Want("A sale needs at least two stables.")
}

func TestANameDoesForATagAtTheSale(t *testing.T) {
	p := newParty(t, game.StartNight{Names: []string{"Mary Ann", "Carlos", "Jo Lee", "Al Lee"}, Races: 4})
	s := p.host()
	s.Type("osmary ann 300\r400 carlos\rlee 500\r")
	s.Want("JO is Jo Lee, AL is Al Lee")
	s.Type("carlso\r")
	s.Want("The nearest is Carlos (CAR). F2 signs them up")
	if lot := p.office.View().Auction; lot.Bidder != "CAR" || lot.Bid != 400*money.Dollar {
		t.Errorf("the bid is %v from %s", lot.Bid, lot.Bidder)
	}
}
