package game

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/tote"
)

// LodgeBet lodges a bet on any of a league's drawn races. It joins its pool at the off.
type LodgeBet struct {
	For  engine.Tag
	Race int
	Bet  tote.Bet
	Meet int // if not zero, the meet meant

	// From, if not zero, is the NextLodged of when the slip was written. If its owner has
	// lodged the same bet since, this is that slip again, and is refused with ErrBought.
	From int
}

func (c LodgeBet) decide(t *turn) ([]Event, error) {
	if err := t.mayLodge(c.For); err != nil {
		return nil, err
	}
	if _, ok := t.Query(t.by).LodgedBy(c); ok {
		return nil, ErrBought
	}
	if c.Meet != 0 && c.Meet != t.meet.Number {
		return nil, errors.New("that slip was written at another meet")
	}
	if err := t.takesLodging(t.by, c.Race); err != nil {
		return nil, err
	}
	if c.Bet.Type == tote.DailyDouble && (c.Race != 1 || !t.sellsDouble()) {
		return nil, errNoDouble
	}
	runners, posts := t.drawnRunners(c.Race), t.drawnPosts(c.Race)
	l := Lodged{Owner: c.For, Kind: LodgedBet, Race: c.Race, Bet: withSecondLeg(c.Bet, t.secondLeg())}
	if err := l.Bet.Check(posts); err != nil {
		return nil, err
	}
	l.Held, l.Name = l.Bet.Cost(posts), horseOn(l.Bet, runners)
	if err := t.withinLimits(Ticket{Owner: c.For, Race: c.Race, Cost: l.Held}); err != nil {
		return nil, err
	}
	return t.lodge(l, 0)
}

// LodgedBy finds the bet that a slip with a From has lodged, until the off.
func (q Query) LodgedBy(c LodgeBet) (Lodged, bool) {
	for _, l := range q.s.lodged[engine.Tag(q.by)] {
		if c.From != 0 && l.No >= c.From && l.is(LodgedBet, c.Race) && l.Bet == withSecondLeg(c.Bet, l.Bet.Second) {
			return l, true
		}
	}
	return Lodged{}, false
}

// horseOn names the horse that a bet is on, if it is on one alone. The runners are in order of post.
func horseOn(b tote.Bet, runners []Runner) string {
	if b.Type.Posts() > 1 {
		return ""
	}
	return runners[b.Pick[0]-1].Horse.Name
}

// takesLodging tells an actor why nothing can be lodged on a race just now, or returns nil.
func (s *State) takesLodging(by Actor, race int) error {
	l := s.league
	switch {
	case race < 1 || race > len(s.meet.Card):
		return fmt.Errorf("there is no race %d", race)
	case race < s.meet.Race:
		return fmt.Errorf("race %d has been run", race)
	case race < s.nextToStart():
		return errors.New("they are off")
	case race > l.lastOfDay(len(s.meet.Card)):
		return fmt.Errorf("race %d is for a later race day, and has not been drawn", race)
	case !s.drawnAhead(race):
		zone := cmp.Or(s.ownZones()[by], l.Zone)
		return fmt.Errorf("race %d has no field until the entries close, at %s", race, zone.When(l.Day.Closes))
	}
	return checkRunners(race, s.drawnPosts(race).Size())
}

func checkRunners(race, runners int) error {
	if runners < 2 {
		return fmt.Errorf("race %d is void, for want of runners", race)
	}
	return nil
}

// lodgedOn counts a player's lodged bets on a race, and their cost.
func (s *State) lodgedOn(tag engine.Tag, race int) (bets int, cost money.Cents) {
	for _, l := range s.lodged[tag] {
		if l.is(LodgedBet, race) {
			bets++
			cost += l.Held
		}
	}
	return bets, cost
}

// sellLodged makes tickets of the bets lodged on the race at hand, the earliest first.
// One that the guard on the minimum price refuses is let go, and its owner is told.
func (t *turn) sellLodged() []Event {
	race := t.meet.Race
	bets := t.allLodged(func(l Lodged) bool { return l.is(LodgedBet, race) })
	if len(bets) == 0 {
		return nil
	}
	events := []Event{lodgedTaken{LodgedBet, race}}
	var news bulletin
	racePools, doublePools := t.Query(Office).Pools()
	no := t.lastTicket
	for _, l := range bets {
		list, pools := t.listFor(l.Bet), &racePools
		if l.Bet.Type == tote.DailyDouble {
			pools = &doublePools
		}
		if err := t.withinShortfall(*pools, l.Bet, list.field); err != nil {
			words := fmt.Sprintf("%v was not taken, and cost nothing. It was %v.", l, err)
			news.add(l.Owner, Item{Topic: OfBet, Words: words})
			continue
		}
		no++
		pools.Add(l.Bet, list.field)
		events = append(events, ticketSold{list.ticketOf(stub{no, l.Owner, l.Bet})})
	}
	return append(events, t.tell(news)...)
}

// LodgeClaim lodges a claim on a runner in any of a league's drawn races.
// It can be withdrawn until that race comes to hand. On the race at hand, it is a Claim.
type LodgeClaim struct {
	For        engine.Tag
	Race, Post int
	Horse      engine.ID // if not zero, the horse meant
}

func (c LodgeClaim) decide(t *turn) ([]Event, error) {
	if err := t.mayLodge(c.For); err != nil {
		return nil, err
	}
	if err := t.takesLodging(t.by, c.Race); err != nil {
		return nil, err
	}
	claim := Claim{For: c.For, Post: c.Post, Horse: c.Horse}
	if c.Race == t.meet.Race && t.field != nil {
		return claim.decide(t)
	}
	terms, drawn := t.meet.Card[c.Race-1].Conditions, field{Runners: t.drawnRunners(c.Race)}
	claimed := slices.ContainsFunc(t.lodged[c.For], func(l Lodged) bool { return l.is(LodgedClaim, c.Race) })
	r, err := claim.check(t, terms, &drawn, claimed)
	if err != nil {
		return nil, err
	}
	return t.lodge(claimOn(c.For, c.Race, r, r.ClaimPrice(terms)), 0)
}

// takeClaims puts the claims lodged on the race at hand into its field.
// One whose price has risen, by an edit of the Register, is let go.
func (t *turn) takeClaims(f *field) []Event {
	race := t.meet.Race
	var news bulletin
	f.Claims, f.ClaimNos = map[engine.Tag]int{}, map[engine.Tag]int{}
	for _, l := range t.allLodged(func(l Lodged) bool { return l.is(LodgedClaim, race) }) {
		price := f.Runners[l.Post-1].ClaimPrice(t.meet.current().Conditions)
		if price > l.Held {
			words := fmt.Sprintf("Your claim on %s has lapsed: its price has risen to %v.", l.Name, price)
			news.add(l.Owner, Item{Topic: OfSale, Words: words})
			continue
		}
		f.Claims[l.Owner], f.ClaimNos[l.Owner] = l.Post, l.No
	}
	return append([]Event{lodgedTaken{LodgedClaim, race}}, t.tell(news)...)
}
