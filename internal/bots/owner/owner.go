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

	Seed     uint64 // of its whims
	MayShop  bool   // it may ask for an auction
	BetsOpen bool   // its bets would be taken by now
}

// An Offer is a deal that has been put to a rival.
type Offer struct {
	game.Offer
	Possible bool // a yes would go through
}

// Look reads the affairs of a rival from its own sight of the track.
func Look(s game.Query, me game.Player, race int) Affairs {
	a := Affairs{Me: me, Cash: s.Available(), Claimed: s.Claim() != 0}
	a.HasBet = slices.ContainsFunc(s.Tickets(me.Tag, 0, game.MaxTicketsEach).Items, func(t game.Ticket) bool { return t.Race == race })
	for _, o := range s.Offers() {
		if slices.Contains(o.Awaits(), me.Tag) {
			_, err := s.Quote(game.Answer{Offer: o.No, For: me.Tag, Yes: true})
			a.Offers = append(a.Offers, Offer{o, err == nil})
		}
	}
	return a
}

// A mind is one rival, thinking over one view.
type mind struct {
	*Analysis
	Affairs
	skill
	nature
	tag    engine.Tag
	stable []*engine.Horse
}

// Decide returns a rival's next commands, in order, or none if it is content.
// It should be asked again once they have been carried out.
func Decide(p *Analysis, a Affairs) []game.Command {
	m := &mind{Analysis: p, Affairs: a, skill: skillOf(a.Me.Rival), nature: natureOf(a.Me.Rival), tag: a.Me.Tag, stable: p.stables[a.Me.Tag]}
	name := fnv.New64a()
	_, _ = name.Write([]byte(m.tag)) // a hash takes anything
	m.Seed ^= name.Sum64()

	if len(a.Offers) > 0 {
		return m.answer(a.Offers[0])
	}
	if a.Me.Away {
		return nil
	}
	for _, consider := range m.business() {
		if command := consider(); command != nil {
			return []game.Command{command}
		}
	}
	if p.Phase == game.Betting && p.Field.LineUp && a.BetsOpen && !a.HasBet {
		return m.bets()
	}
	return nil
}

// business lists what there is to think about, the most pressing first.
func (m *mind) business() []func() game.Command {
	switch m.Phase {
	case game.Entering:
		if m.Auction != nil {
			return []func() game.Command{m.enter, m.bid}
		}
		return []func() game.Command{m.enter, m.cull, m.shop}
	case game.Closing:
		return []func() game.Command{m.payUp, m.bid}
	case game.Drawn, game.Betting:
		return []func() game.Command{m.scratch, m.claim, m.bid}
	}
	return []func() game.Command{m.ride, m.bid}
}

// The subjects on which a rival has whims.
const (
	ofHorse = iota + 1
	ofPrice
	ofClaim
	ofBet
	ofRide
)

// whim returns a number below n, which is always the same for the same rival and subject.
func (m *mind) whim(subject, which, n int) int {
	var dice rand.PCG
	dice.Seed(m.Seed, uint64(which)<<8|uint64(subject))
	return int(dice.Uint64() % uint64(n))
}

// today numbers the race at hand among all that the track will run.
func (m *mind) today() int { return m.Meet*engine.MaxRaces + m.Race }

// worth is the rival's cash and horses.
func (m *mind) worth() money.Cents {
	worth := m.Cash
	for _, h := range m.stable {
		worth += h.Value()
	}
	return worth
}
