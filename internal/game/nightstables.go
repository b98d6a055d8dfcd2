package game

import (
	"errors"
	"fmt"
	"slices"

	"hhr/engine"
	"hhr/internal/game/night"
)

// Sharing says how a night's horses are being given out.
type Sharing string

// The ways of sharing.
const (
	Shared   Sharing = ""      // it is done
	Grouping Sharing = "group" // lasts only until the stables are made afresh, in the same command
	Dealing  Sharing = "deal"  // lasts only until the horses are dealt, in the same command
	Drafting Sharing = "draft" // the stables take turns to pick, from the last race back to the first
	Selling  Sharing = "sale"  // the last race's runners go to auction, and the others are dealt
)

// Reshare takes all of the night's horses back, before the first race, and gives them out in another way.
type Reshare struct{ By Sharing }

func (c Reshare) decide(t *turn) ([]Event, error) {
	if err := firstError(t.marshallOnly(), t.sharingIs(Shared)); err != nil {
		return nil, err
	}
	last := len(t.meet.Card)
	switch {
	case !slices.Contains([]Sharing{Dealing, Drafting, Selling}, c.By):
		return nil, errors.New("the horses are shared by a deal, a draft or a sale")
	case t.takesEntries(1) != nil:
		return nil, errors.New("the racing has begun, so the stables stand")
	case slices.ContainsFunc(t.lent(), func(h engine.Horse) bool { return h.Price > 0 }):
		return nil, errors.New("horses have been paid for at the sale, so the stables stand")
	case len(t.meet.Night.Stables) == 0:
		return nil, errors.New("nobody has joined yet")
	case c.By == Selling && len(t.meet.Night.Stables) < 2:
		return nil, errors.New("a sale needs at least two stables")
	}
	n := *t.meet.Night
	n.Sharing, n.Lots, n.Names = c.By, nil, nil
	n.Chosen = c.By != Dealing
	n.Redeals++
	if c.By == Selling {
		for _, r := range night.ByHope(t.hopes(last))[:len(n.Stables)] {
			n.Lots = append(n.Lots, r.Horse)
		}
	}
	return append(t.takeAllBack(), n), nil
}

// sharingIs says why the night's horses are not being shared in one of some ways, or returns nil.
func (s *State) sharingIs(ways ...Sharing) error {
	switch n := s.meet.Night; {
	case n == nil:
		return errNoNight
	case slices.Contains(ways, n.Sharing):
		return nil
	case n.Sharing == Shared:
		return errors.New("every stable has its horses")
	default:
		return fmt.Errorf("the %s is not over", n.Sharing)
	}
}

// DealTheRest ends a draft or a sale, and deals a horse wherever a stable has none. A high bid stands.
type DealTheRest struct{}

func (DealTheRest) decide(t *turn) ([]Event, error) {
	if err := firstError(t.marshallOnly(), t.sharingIs(Drafting, Selling)); err != nil {
		return nil, err
	}
	return t.dealTheRest(), nil
}

func (t *turn) dealTheRest() []Event {
	n := *t.meet.Night
	n.Sharing, n.Lots = Dealing, nil
	if t.market.Auction != nil {
		return append(t.call(gone), n)
	}
	return []Event{n}
}

// share returns the next step in giving out the horses that needs no person, if there is one.
func (t *turn) share() []Event {
	n := *t.meet.Night
	switch {
	case n.Sharing == Grouping:
		return t.regroup()
	case n.Sharing == Dealing:
		n.Sharing = Shared
		return append(t.deal(len(t.meet.Card)), n)
	case t.closing != nil:
		return t.dealTheRest()
	case n.Sharing == Selling:
		return t.nextLot()
	}
	pick, ok := t.nextPick()
	if !ok {
		return t.dealTheRest()
	}
	if p, _ := t.agent(pick.Stable); p.Computer() {
		best := night.ByHope(night.Spare(t.hopes(pick.Race)))[0]
		return []Event{handedOver{Horse: best.Horse, Owner: pick.Stable}}
	}
	return nil
}

// deal gives each stable a runner where it has none, in the races still to come up to the given one.
func (t *turn) deal(through int) (events []Event) {
	n := t.meet.Night
	var races [][]night.Runner
	for race := t.meet.Race; race <= through; race++ {
		races = append(races, t.hopes(race))
	}
	for _, r := range night.Deal(races, n.Stables, t.chance(fmt.Sprint("deal ", n.Redeals))) {
		events = append(events, handedOver{Horse: r.Horse, Owner: r.Owner})
	}
	return events
}

// hopes returns the runners of a race that is to come, each with its chance times the purse.
func (s *State) hopes(race int) []night.Runner {
	drawn, ok := s.drawn(race)
	if !ok {
		return nil
	}
	hopes := make([]night.Runner, len(drawn.Runners))
	for i, perMille := range drawn.Form.Chances() {
		h := drawn.Runners[i].Horse
		hopes[i] = night.Runner{Horse: h.ID, Owner: h.Owner, Hope: drawn.Purse.Scale(int64(perMille), 1000)}
	}
	return hopes
}
