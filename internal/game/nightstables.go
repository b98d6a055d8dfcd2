package game

import (
	"errors"
	"fmt"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game/night"
)

// Sharing says how a night's horses are being given out.
type Sharing string

// The ways of sharing.
const (
	Shared   Sharing = ""      // it is done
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
	case c.By == Selling && len(t.meet.Night.Stables) < 2:
		return nil, errors.New("a sale needs at least two stables")
	}
	n := *t.meet.Night
	n.Sharing, n.Lots, n.Names = c.By, nil, nil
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

// A Pick is a stable's turn in the draft, to choose one of the Track's runners in a race.
type Pick struct {
	Stable engine.Tag
	Race   int
}

// NextPick returns whose turn it is, during a draft.
func (q Query) NextPick() (Pick, bool) { return q.s.nextPick() }

func (s *State) nextPick() (Pick, bool) {
	if s.sharingIs(Drafting) != nil {
		return Pick{}, false
	}
	order := slices.Clone(s.meet.Night.Stables)
	for race := len(s.meet.Card); race >= 1; race-- {
		if lacking := night.Lacking(s.hopes(race), order); len(lacking) > 0 {
			return Pick{lacking[0], race}, true
		}
		slices.Reverse(order) // whoever picked last picks first
	}
	return Pick{}, false
}

// Draft picks a horse for the stable whose turn it is.
type Draft struct{ Horse engine.ID }

func (c Draft) decide(t *turn) ([]Event, error) {
	pick, ok := t.nextPick()
	if !ok {
		return nil, errors.New("there is no draft going on")
	}
	h, err := t.horse(c.Horse)
	switch err := firstError(t.actFor(pick.Stable), err); {
	case err != nil:
		return nil, err
	case t.meet.entered[h.ID] != pick.Race:
		return nil, fmt.Errorf("%s is to pick a runner in race %d", pick.Stable, pick.Race)
	case h.Owner != engine.Track:
		return nil, fmt.Errorf("%s has picked %s already", h.Owner, h.Name)
	}
	return []Event{handedOver{Horse: h.ID, Owner: pick.Stable}}, nil
}

// nextLot opens the next auction of the sale. The early races are dealt
// first, and on their own, so that a good buy is not evened out afterwards.
func (t *turn) nextLot() []Event {
	n, last := *t.meet.Night, len(t.meet.Card)
	if dealt := t.deal(last - 1); len(dealt) > 0 || t.market.Auction != nil {
		return dealt
	}
	if len(n.Lots) == 0 || len(night.Lacking(t.hopes(last), n.Stables)) < 2 {
		return t.dealTheRest()
	}
	lot := Auction{Horse: n.Lots[0], Minimum: night.LeastBid, Since: t.now}
	n.Lots = n.Lots[1:]
	return []Event{n, t.market.with(lot)}
}

// stableOf returns the owner of a guest's horses: the guest, or their team.
func (s *State) stableOf(tag engine.Tag) engine.Tag {
	if teams := s.syndicatesOf(tag); len(teams) > 0 {
		return teams[0].Tag
	}
	return tag
}

// saleBidder returns the stable that a bid at the night's sale is for. Each may buy one horse.
func (s *State) saleBidder(tag engine.Tag) (engine.Tag, error) {
	stable, last := s.stableOf(tag), len(s.meet.Card)
	if !slices.Contains(night.Lacking(s.hopes(last), s.meet.Night.Stables), stable) {
		return "", fmt.Errorf("%s has a runner in race %d already", stable, last)
	}
	return stable, nil
}

// addToLastRace puts a price paid at the sale up for the winner of the last race.
func (s *State) addToLastRace(price money.Cents) Event {
	p := s.meet.program()
	last := &p.Races[len(p.Races)-1]
	last.Added = min(last.Added+price, money.Max)
	return cardSet{p}
}
