package game

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"time"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/tote"
)

// Limits on the tickets of one race.
const (
	MaxTickets     = 2_000_000
	MaxTicketsEach = 100 // for a player who bets without the Marshall
)

// Bet buys a ticket on the race at hand.
type Bet struct {
	For  engine.Tag // empty for a bearer ticket
	Bet  tote.Bet
	Race int // if not zero, the race meant, so that a late bet never lands on the next
	Meet int // likewise

	// From, if not zero, is the number that the next ticket had when the slip was written. If its owner
	// has bought the same bet since, this is that slip again, and is refused with ErrBought.
	From int
}

// ErrBought refuses a slip that has been sent twice.
const ErrBought Refusal = "that ticket has been bought already"

var errNoDouble = errors.New("the Daily Double is sold only before the first of two races")

// Bought finds the ticket that a slip with a From has bought, until the race is over.
func (q Query) Bought(c Bet) (Ticket, bool) {
	if !q.private(c.For) {
		return Ticket{}, false
	}
	return q.s.bought(c)
}

func (s *State) bought(c Bet) (Ticket, bool) {
	if c.From == 0 {
		return Ticket{}, false
	}
	for _, l := range s.openLists() {
		if cmp.Or(c.Meet, l.meet) != l.meet || cmp.Or(c.Race, l.race) != l.race {
			continue
		}
		for _, i := range l.byOwner[c.For] {
			t := l.tickets[i]
			if t.no >= c.From && t.bet == withSecondLeg(c.Bet, t.bet.Second) {
				return l.ticketOf(t), true
			}
		}
	}
	return Ticket{}, false
}

func (c Bet) decide(t *turn) ([]Event, error) {
	if _, ok := t.Query(t.by).Bought(c); ok {
		return nil, ErrBought
	}
	if c.Meet != 0 && c.Meet != t.meet.Number {
		return nil, errors.New("that slip was written at another meet")
	}
	if c.Race != 0 && c.Race != t.meet.Race {
		return nil, fmt.Errorf("race %d is not the one at hand", c.Race)
	}
	if err := t.during(Betting); err != nil {
		return nil, err
	}
	if err := firstError(t.mayBet(c.For), t.lineUp()); err != nil {
		return nil, err
	}
	if c.Bet.Type == tote.DailyDouble && !t.sellsDouble() {
		return nil, errNoDouble
	}
	c.Bet = withSecondLeg(c.Bet, t.secondLeg())
	l := t.listFor(c.Bet)
	if err := c.Bet.Check(l.field); err != nil {
		return nil, err
	}
	ticket := l.ticketOf(stub{t.lastTicket + 1, c.For, c.Bet})
	if err := t.withinLimits(ticket); err != nil {
		return nil, err
	}
	return []Event{ticketSold{ticket}}, t.withinShortfall(l.pools, c.Bet, l.field)
}

func (s *State) withinShortfall(pools tote.Pools, b tote.Bet, f tote.Field) error {
	// A box only lessens the shortfall, so its thousands of results need not be tried.
	if s.guards(s.rules.CapShortfall) && b.Box == 0 && pools.Shortfall(b, f) > maxShortfall {
		return fmt.Errorf("too much on one horse: the minimum price could cost the Track over %v", maxShortfall)
	}
	return nil
}

func (t *turn) mayBet(tag engine.Tag) error {
	if tag == "" {
		return t.marshallOnly()
	}
	team := t.syndicates[tag]
	if team.InFull {
		return fmt.Errorf("%s is a team: each guest bets under their own tag, such as %s", tag, team.Manager())
	}
	if err := t.actForPlayer(tag); err != nil {
		return err
	}
	p, wait := t.players[tag], t.field.BetsFrom.Sub(t.now)
	if wait > 0 && t.by != Marshall && !p.AtTable() && !t.betsDown() {
		return fmt.Errorf("owners may still scratch: bets are taken in %d s", (wait+time.Second-1)/time.Second)
	}
	return nil
}

func (t *turn) withinLimits(ticket Ticket) error {
	var all, own int
	var staked money.Cents
	if t.by == As(ticket.Owner) { // nobody else is to learn of them from a refusal
		own, staked = t.lodgedOn(ticket.Owner, ticket.Race)
	}
	staked += ticket.Cost
	for _, l := range t.openLists() {
		if l.race == ticket.Race {
			all += len(l.tickets)
			own += len(l.byOwner[ticket.Owner])
			staked += l.staked[ticket.Owner]
		}
	}
	switch {
	case all >= MaxTickets:
		return errors.New("the tote is full")
	case own >= MaxTicketsEach && t.by != Marshall:
		return fmt.Errorf("a player holds at most %d tickets on a race", MaxTicketsEach)
	case t.Mode.Open && staked > maxOpenStake:
		return fmt.Errorf("on an open track a player stakes at most %v a race, and this makes %v", maxOpenStake, staked)
	}
	return nil
}

func (s *State) listFor(b tote.Bet) openList {
	if b.Type == tote.DailyDouble {
		return s.doubleTickets()
	}
	return s.raceTickets()
}

// ticketHeld puts a ticket in its list, and moves no money.
type ticketHeld struct{ Ticket }

func (e ticketHeld) apply(s *State) error {
	if e.Bet.Type == tote.DailyDouble && s.double == nil || e.Bet.Type != tote.DailyDouble && s.field == nil {
		return fmt.Errorf("ticket %d is for a pool that is not open", e.No)
	}
	l := s.listFor(e.Bet)
	if err := e.Bet.Check(l.field); err != nil {
		return fmt.Errorf("ticket %d: %w", e.No, err)
	}
	cost := e.Bet.Cost(l.field)
	if cost != e.Cost {
		return fmt.Errorf("ticket %d: %v comes to %v, not %v", e.No, e.Bet, cost, e.Cost)
	}
	l.add(e.Ticket, l.field)
	s.lastTicket = max(s.lastTicket, e.No)
	return nil
}

type ticketSold struct{ Ticket }

func (e ticketSold) apply(s *State) error {
	s.post(s.meet.Number, e.entry())
	return ticketHeld(e).apply(s)
}

func (e ticketSold) entry() money.Entry {
	note := betsNote(e.Race)
	return money.Entry{From: holder(e.Owner), To: money.Stakes, Amount: e.Cost, Reason: money.Wagering, Note: note}
}

// EatTicket makes the Track eat a mis-keyed ticket, until the off.
// The ticket stays in its pool as the Track's own, and its holder is repaid.
type EatTicket struct{ No int }

func (c EatTicket) decide(t *turn) ([]Event, error) {
	if err := firstError(t.marshallOnly(), t.during(Betting)); err != nil {
		return nil, err
	}
	l, i, ok := locate(t.openLists(), c.No)
	if !ok || l.race != t.meet.Race {
		return nil, fmt.Errorf("ticket %d was not sold on this race", c.No)
	}
	ticket := l.ticket(i)
	if ticket.Owner == engine.Track {
		return nil, fmt.Errorf("the Track has eaten ticket %d already", c.No)
	}
	b := t.bill()
	note := "Ticket " + strconv.Itoa(c.No) + eatenNote
	b.pay(money.Track, holder(ticket.Owner), ticket.Cost, money.Wagering, note)
	return append(b.events(), ticketEaten(c)), nil
}

type ticketEaten struct {
	No int `json:"no"`
}

func (e ticketEaten) apply(s *State) error {
	l, i, ok := locate(s.openLists(), e.No)
	if !ok {
		return fmt.Errorf("there is no ticket %d", e.No)
	}
	l.giveToTrack(i, l.ticket(i).Cost)
	s.ranking = nil
	return nil
}

// CashTicket marks a winning bearer ticket as paid. Its money went to the Window at the finish.
type CashTicket struct{ No int }

func (c CashTicket) decide(t *turn) ([]Event, error) {
	if err := t.marshallOnly(); err != nil {
		return nil, err
	}
	ticket, won := t.bearer[c.No]
	_, _, open := locate(t.openLists(), c.No)
	switch {
	case open:
		return nil, fmt.Errorf("ticket %d is on a race that is not over", c.No)
	case c.No < 1 || c.No > t.lastTicket:
		return nil, fmt.Errorf("no ticket %d has been sold", c.No)
	case !won:
		return nil, fmt.Errorf("ticket %d is not a winning bearer ticket of the last %d meets", c.No, bearerMeets)
	case ticket.Cashed:
		return nil, fmt.Errorf("ticket %d has been cashed already", c.No)
	}
	return []Event{ticketCashed(c)}, nil
}

type ticketCashed struct {
	No int `json:"no"`
}

func (e ticketCashed) apply(s *State) error {
	ticket, ok := s.bearer[e.No]
	if !ok {
		return fmt.Errorf("there is no bearer ticket %d", e.No)
	}
	ticket.Cashed = true
	s.bearer[e.No] = ticket
	return nil
}
