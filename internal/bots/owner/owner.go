// Package owner decides what a rival owner does next.
//
// A decision is a pure function of the public view, the rival's own affairs
// and a seed, worked in integers. Of a horse it reads only what the Register
// prints: never the ratings by the sixteenth.
package owner

import (
	"hash/fnv"
	"math/rand/v2"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
)

// Affairs are what a rival knows besides the public view.
type Affairs struct {
	Me      game.Player
	Cash    money.Cents // that it can spend
	Claimed bool        // it has lodged a claim on the race at hand
	HasBet  bool        // it holds a ticket bought on the race at hand
	Offers  []Offer     // that await its answer

	Standing []game.Offer // of sales, that it has made and that await an answer
	Lodged   []game.Lodged

	Tired          map[engine.ID]int // the points that its horses are off their ratings
	BidForYearling bool

	Seed       uint64 // of its random choices
	MayRequest bool   // it may ask for an auction
	BetsOpen   bool   // its bets would be taken by now
}

// An Offer is a deal that has been put to a rival.
type Offer struct {
	game.Offer
	Possible bool // a yes would go through
}

// Look reads the affairs of a rival with its own query.
func Look(q game.Query, me game.Player, race int) Affairs {
	a := Affairs{Me: me, Cash: q.Available(), Claimed: q.Claim() != 0}
	tickets := q.Tickets(me.Tag, 0, game.MaxTicketsEach).Items
	a.HasBet = slices.ContainsFunc(tickets, func(t game.Ticket) bool { return t.Race == race })
	a.Lodged = q.Lodged()
	a.Tired, a.BidForYearling = q.TiredHorses(me.Tag), len(q.YearlingBids(me.Tag)) > 0
	for _, l := range a.Lodged { // as its tickets are once their race is postponed
		a.HasBet = a.HasBet || l.Kind == game.LodgedBet && l.Race == race
	}
	for _, o := range q.Offers() {
		if slices.Contains(o.Awaits(), me.Tag) {
			_, err := q.Quote(game.Answer{Offer: o.No, For: me.Tag, Yes: true})
			a.Offers = append(a.Offers, Offer{o, err == nil})
		}
		if o.By == game.As(me.Tag) && o.Status == game.Waiting && len(o.Deal.Sales) > 0 {
			a.Standing = append(a.Standing, o)
		}
	}
	return a
}

// A decider decides for one rival, on one view.
type decider struct {
	*Analysis
	Affairs
	skill
	temperament
	tag    engine.Tag
	stable []*engine.Horse
}

// Decide returns a rival's next commands, in order, or none if it has nothing to do.
// It should be asked again once they have been carried out.
func Decide(analysis *Analysis, a Affairs) []game.Command {
	d := &decider{
		Analysis: analysis, Affairs: a, skill: skillOf(a.Me.Rival), temperament: temperamentOf(a.Me.Rival),
		tag: a.Me.Tag, stable: analysis.stables[a.Me.Tag],
	}
	name := fnv.New64a()
	_, _ = name.Write([]byte(d.tag)) // a hash takes anything
	d.Seed ^= name.Sum64()

	if len(a.Offers) > 0 {
		return d.answer(a.Offers[0])
	}
	if a.Me.Away {
		return nil
	}
	for _, consider := range d.business() {
		if command := consider(); command != nil {
			return []game.Command{command}
		}
	}
	if d.Phase == game.Betting && d.Field.LineUp && a.BetsOpen && !a.HasBet {
		return d.bets()
	}
	return nil
}

// business lists what there is to think about, the most pressing first.
func (d *decider) business() []func() game.Command {
	if d.Night != nil && d.Phase != game.Running {
		return nil // its horses are dealt and entered for it
	}
	switch d.Phase {
	case game.Entering:
		if d.League != nil {
			return d.leagueBusiness()
		}
		if d.Auction != nil {
			return []func() game.Command{d.enter, d.bid}
		}
		if d.inCareer() {
			return d.careerBusiness()
		}
		return []func() game.Command{d.enter, d.cull, d.requestHorse, d.farm}
	case game.Closing:
		return []func() game.Command{d.payUp, d.bid}
	case game.Drawn, game.Betting:
		return []func() game.Command{d.scratch, d.claim, d.bid}
	}
	return []func() game.Command{d.ride, d.bid}
}

// The subjects of a rival's random choices.
const (
	ofHorse = iota + 1
	ofPrice
	ofClaim
	ofBet
	ofRide
	ofSealedBid
	ofSire
	ofYearling
)

// random returns a number below n, which is always the same for the same rival and subject.
func (d *decider) random(subject, which, n int) int {
	var dice rand.PCG
	dice.Seed(d.Seed, uint64(which)<<8|uint64(subject))
	return int(dice.Uint64() % uint64(n))
}

// today numbers the race at hand among all that the track will run.
func (d *decider) today() int { return d.Meet*engine.MaxRaces + d.Race }

// worth is the rival's cash and horses, with what it has lodged.
func (d *decider) worth() money.Cents {
	worth := d.Cash
	for _, h := range d.stable {
		worth += h.Value()
	}
	for _, l := range d.Lodged {
		worth += l.Held
	}
	return worth
}
