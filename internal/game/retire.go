package game

import (
	"fmt"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
)

// Retire settles up with a player who is leaving for good, between races. Their horses are cashed in, their
// shares bought out, and a Daily Double that could still win is given back. Then all their money goes
// back to the Track. They stay in this meet's results, with what they had.
type Retire struct{ Tag engine.Tag }

func (c Retire) decide(t *turn) ([]Event, error) {
	p, err := t.player(c.Tag)
	if err := firstError(t.marshallOnly(), err, t.betweenRaces(), t.notBidding(c.Tag)); err != nil {
		return nil, err
	}
	for _, y := range t.syndicatesOf(c.Tag) {
		if err := t.notBidding(y.Tag); err != nil {
			return nil, err
		}
	}
	unlicensed, err := t.dropLicence(c.Tag)
	if err != nil {
		return nil, err
	}
	events := slices.Concat(unlicensed, t.takeOverDoubles(c.Tag), t.giveUpHorses(c.Tag))
	left := t.cash(c.Tag) + net(payments(events))[c.Tag.Account()]
	placing := p.placing(t.counted(left))
	placing.Left = t.meet.Race
	b := t.bill()
	b.pay(c.Tag.Account(), money.Track, left, money.Capital, "Retired")
	return slices.Concat(events, b.events(), []Event{playerLeft{placing}, retired(p.Player)}), nil
}

func retired(p Player) Event {
	p.Retired = true
	return playerSet{p}
}

// giveUpHorses parts a player from their horses, farm and shares.
// Where the other members cannot pay for a share, the syndicate's horses are cashed in.
func (t *turn) giveUpHorses(tag engine.Tag) []Event {
	if t.meet.Night != nil {
		return t.dealOut(tag)
	}
	events := append(t.cashIn(t.stable(tag)...), t.cashInStock(t.time.Farm(tag)...)...)
	for _, y := range t.syndicatesOf(tag) {
		rest, price := t.buyOut(y, tag)
		if len(rest.Members) > 0 && t.afford(append(payments(events), price.entries...)) == nil {
			events = append(events, price.events()...)
		} else {
			events = append(events, t.cashIn(t.stable(y.Tag)...)...)
		}
		events = append(events, syndicateSet{rest})
	}
	return events
}

// takeOverDoubles makes a player's Daily Doubles the Track's, and repays the bets whose first leg has won.
func (t *turn) takeOverDoubles(tag engine.Tag) []Event {
	if t.double == nil {
		return nil
	}
	var events []Event
	b, l := t.bill(), t.doubleTickets()
	for _, i := range l.byOwner[tag] {
		events = append(events, t.takeOverDouble(b, l.ticket(int(i))))
	}
	return append(events, b.events()...)
}

func (s *State) takeOverDouble(b *bill, ticket Ticket) Event {
	note := fmt.Sprintf("Daily Double %d back", ticket.No)
	b.pay(money.Track, holder(ticket.Owner), s.liveStake(ticket), money.Wagering, note)
	return ticketEaten{ticket.No}
}

// liveStake is the cost of the bets on a Daily Double whose first leg has not lost.
func (s *State) liveStake(ticket Ticket) (stake money.Cents) {
	for w := range ticket.Bet.Wagers(s.double.Field) {
		if s.double.First == 0 || int(w.Pick[0]) == s.double.First {
			stake += ticket.Bet.Amount
		}
	}
	return stake
}

type playerLeft struct {
	Placing Placing `json:"placing"`
}

func (e playerLeft) apply(s *State) error {
	s.meet.Left = append(slices.Clone(latest(s.meet.Left, MaxPlacings-1)), e.Placing)
	return nil
}
