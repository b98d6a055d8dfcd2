package game

import (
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
}

func (c Bet) decide(t *turn) ([]Event, error) {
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
		return nil, errors.New("the Daily Double is sold only before the first of two races")
	}
	sh := t.sheetFor(c.Bet)
	if err := c.Bet.Check(sh.field); err != nil {
		return nil, err
	}
	ticket := Ticket{No: t.lastTicket + 1, Meet: sh.meet, Race: sh.race, Owner: c.For, Bet: c.Bet, Cost: c.Bet.Cost(sh.field)}
	if err := t.withinLimits(ticket); err != nil {
		return nil, err
	}
	if t.guards(t.rules.CapShortfall) && sh.pools.Shortfall(c.Bet, sh.field) > maxShortfall {
		return nil, fmt.Errorf("too much on one horse: the minimum price could cost the Track over %v", maxShortfall)
	}
	return []Event{ticketSold{ticket}}, nil
}

func (t *turn) mayBet(tag engine.Tag) error {
	if tag == "" {
		return t.marshallOnly()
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
	staked := ticket.Cost
	for _, sh := range t.sheets() {
		if sh.race == t.meet.Race {
			all, own, staked = all+len(sh.tickets), own+len(sh.byOwner[ticket.Owner]), staked+sh.staked[ticket.Owner]
		}
	}
	switch {
	case all >= MaxTickets:
		return errors.New("the tote is full")
	case own >= MaxTicketsEach && t.by != Marshall:
		return fmt.Errorf("a player holds at most %d tickets on a race", MaxTicketsEach)
	case t.Mode.Open && staked > maxOpenStake:
		return fmt.Errorf("on an open track a player stakes at most %v a race", maxOpenStake)
	}
	return nil
}

func (s *State) sheetFor(b tote.Bet) sheet {
	if b.Type == tote.DailyDouble {
		return s.doubleSheet()
	}
	return s.raceSheet()
}

// ticketHeld puts a ticket in its book, and moves no money.
type ticketHeld struct{ Ticket }

func (e ticketHeld) apply(s *State) error {
	if e.Bet.Type == tote.DailyDouble && s.double == nil || e.Bet.Type != tote.DailyDouble && s.field == nil {
		return fmt.Errorf("ticket %d is for a pool that is not open", e.No)
	}
	sh := s.sheetFor(e.Bet)
	if err := e.Bet.Check(sh.field); err != nil {
		return fmt.Errorf("ticket %d: %w", e.No, err)
	}
	sh.add(e.Ticket, sh.field)
	s.lastTicket = max(s.lastTicket, e.No)
	return nil
}

type ticketSold struct{ Ticket }

func (e ticketSold) apply(s *State) error {
	s.post(e.entry())
	return ticketHeld(e).apply(s)
}

func (e ticketSold) entry() money.Entry {
	note := "Race " + strconv.Itoa(e.Race) + " bets"
	return money.Entry{From: holder(e.Owner), To: money.Stakes, Amount: e.Cost, Reason: money.Wagering, Note: note}
}

// EatTicket makes the Track eat a mis-keyed ticket, until the off.
// The ticket stays in its pool as the Track's own, and its holder is repaid.
type EatTicket struct{ No int }

func (c EatTicket) decide(t *turn) ([]Event, error) {
	if err := firstError(t.marshallOnly(), t.during(Betting)); err != nil {
		return nil, err
	}
	sh, i, ok := locate(t.sheets(), c.No)
	if !ok || sh.race != t.meet.Race {
		return nil, fmt.Errorf("ticket %d was not sold on this race", c.No)
	}
	ticket := sh.ticket(i)
	if ticket.Owner == engine.Track {
		return nil, fmt.Errorf("the Track has eaten ticket %d already", c.No)
	}
	b := t.bill()
	b.pay(money.Track, holder(ticket.Owner), ticket.Cost, money.Wagering, fmt.Sprintf("Ticket %d eaten by the Track", c.No))
	return append(b.events(), ticketEaten(c)), nil
}

type ticketEaten struct {
	No int `json:"no"`
}

func (e ticketEaten) apply(s *State) error {
	sh, i, ok := locate(s.sheets(), e.No)
	if !ok {
		return fmt.Errorf("there is no ticket %d", e.No)
	}
	sh.handOver(i, sh.ticket(i).Cost)
	return nil
}

// CashTicket marks a winning bearer ticket as paid. Its money went to the Window at the finish.
type CashTicket struct{ No int }

func (c CashTicket) decide(t *turn) ([]Event, error) {
	if err := t.marshallOnly(); err != nil {
		return nil, err
	}
	ticket, won := t.bearer[c.No]
	_, _, open := locate(t.sheets(), c.No)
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
