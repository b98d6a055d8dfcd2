package game

import (
	"cmp"
	"slices"
	"sort"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/tote"
)

// A Ticket is a bet that has been taken.
type Ticket struct {
	No     int         `json:"no"`
	Meet   int         `json:"meet"`
	Race   int         `json:"race"`
	Owner  engine.Tag  `json:"owner,omitzero"` // empty for a bearer ticket
	Bet    tote.Bet    `json:"bet"`
	Cost   money.Cents `json:"cost"`
	Worth  money.Cents `json:"worth,omitzero"`  // won or given back, once it is settled
	Cashed bool        `json:"cashed,omitzero"` // of a bearer ticket
}

// Bets is how many bets of its amount the ticket holds.
func (t Ticket) Bets() int { return int(t.Cost / t.Bet.Amount) }

// holder is the account that pays for the tickets of an owner, and is paid.
func holder(owner engine.Tag) money.Account { return cmp.Or(owner.Account(), money.Window) }

// A ticketList is the tickets of one race, or of the Daily Double, with their pools.
type ticketList struct {
	tickets []stub // in order of number
	pools   tote.Pools
	byOwner map[engine.Tag][]int32 // indexes into tickets
	staked  map[engine.Tag]money.Cents
	held    money.Cents
}

// A stub is the least that must be kept of a ticket. There may be millions.
type stub struct {
	no    int
	owner engine.Tag
	bet   tote.Bet
}

func newTicketList(crowd *tote.Pools) ticketList {
	l := ticketList{byOwner: map[engine.Tag][]int32{}, staked: map[engine.Tag]money.Cents{}}
	if crowd != nil {
		l.pools = crowd.Clone()
	}
	return l
}

func (l *ticketList) add(t Ticket, f tote.Field) {
	l.byOwner[t.Owner] = append(l.byOwner[t.Owner], int32(len(l.tickets)))
	l.tickets = append(l.tickets, stub{t.No, t.Owner, t.Bet})
	l.pools.Add(t.Bet, f)
	l.staked[t.Owner] += t.Cost
	l.held += t.Cost
}

// giveToTrack makes a ticket the Track's own.
func (l *ticketList) giveToTrack(i int, cost money.Cents) {
	t := &l.tickets[i]
	l.byOwner[t.owner] = slices.DeleteFunc(l.byOwner[t.owner], func(at int32) bool { return at == int32(i) })
	l.staked[t.owner] -= cost
	t.owner = engine.Track
	at, _ := slices.BinarySearch(l.byOwner[t.owner], int32(i))
	l.byOwner[t.owner] = slices.Insert(l.byOwner[t.owner], at, int32(i))
	l.staked[t.owner] += cost
}

// A double is the Daily Double's tickets and pool, which stay open until race 2 is over.
type double struct {
	Field tote.Field `json:"field"` // of race 1
	Crowd tote.Pools `json:"crowd"`
	First int        `json:"first,omitzero"` // race 1's winning post

	ticketList
}

func (d double) apply(s *State) error {
	d.ticketList = newTicketList(&d.Crowd)
	s.double = &d
	return nil
}

// legs says how the Double turned out, given race 2's field and winner, if it was run.
func (d *double) legs(second *field, winner int) tote.Double {
	legs := tote.Double{First: d.First, Second: winner}
	if second != nil {
		legs.Drawn, legs.Started = tote.FullField(len(second.Runners)), second.posts()
	}
	return legs
}

func (s *State) sellsDouble() bool { return s.meet.Race == 1 && len(s.meet.Card) > 1 }

// secondLeg returns the posts of race 2 while the Daily Double is sold on them, as it is once they are drawn.
// Until then there are none, and the second leg is blind.
func (s *State) secondLeg() tote.Field {
	if !s.sellsDouble() || !s.isDrawn(2) || checkRunners(2, len(s.meet.Card[1].Entries)) != nil {
		return 0
	}
	return tote.FullField(len(s.meet.Card[1].Entries))
}

func (s *State) secondLegRunners() []Runner {
	if s.secondLeg() == 0 {
		return nil
	}
	second, _ := s.drawn(2)
	return second.Runners
}

// withSecondLeg ties a Daily Double to the posts of race 2, whatever its buyer supposed them to be.
func withSecondLeg(b tote.Bet, posts tote.Field) tote.Bet {
	b.Second = 0
	if b.Type == tote.DailyDouble {
		b.Second = posts
	}
	return b
}

// An openList is a ticketList, with the race and the field that its tickets were sold on.
type openList struct {
	*ticketList
	meet, race int
	field      tote.Field
}

func (s *State) raceTickets() openList {
	return openList{&s.field.ticketList, s.meet.Number, s.meet.Race, s.field.posts()}
}

func (s *State) doubleTickets() openList {
	return openList{&s.double.ticketList, s.meet.Number, 1, s.double.Field}
}

// openLists returns the lists of tickets that are not yet settled.
func (s *State) openLists() []openList {
	var open []openList
	if s.double != nil {
		open = append(open, s.doubleTickets())
	}
	if s.field != nil {
		open = append(open, s.raceTickets())
	}
	return open
}

func (l openList) ticket(i int) Ticket { return l.ticketOf(l.tickets[i]) }

func (l openList) ticketOf(t stub) Ticket {
	return Ticket{No: t.no, Meet: l.meet, Race: l.race, Owner: t.owner, Bet: t.bet, Cost: t.bet.Cost(l.field)}
}

// locate finds a ticket in the open lists.
func locate(lists []openList, no int) (openList, int, bool) {
	for _, l := range lists {
		i, ok := slices.BinarySearchFunc(l.tickets, no, func(t stub, no int) int { return cmp.Compare(t.no, no) })
		if ok {
			return l, i, true
		}
	}
	return openList{}, 0, false
}

// Everyone stands for all owners, in the Marshall's lists of tickets.
const Everyone engine.Tag = "*"

// Tickets lists an owner's tickets that are not yet settled, any Daily Doubles first.
func (q Query) Tickets(owner engine.Tag, from, n int) Page[Ticket] {
	if !q.private(owner) {
		return Page[Ticket]{}
	}
	count := func(l openList) int {
		if owner == Everyone {
			return len(l.tickets)
		}
		return len(l.byOwner[owner])
	}
	lists, total := q.s.openLists(), 0
	for _, l := range lists {
		total += count(l)
	}
	return page(total, from, n, func(i int) Ticket {
		l := lists[0]
		if i >= count(l) {
			i, l = i-count(l), lists[1]
		}
		if owner != Everyone {
			i = int(l.byOwner[owner][i])
		}
		return l.ticket(i)
	})
}

// Ticket finds one that is not yet settled, or a winning bearer ticket.
func (q Query) Ticket(no int) (Ticket, bool) {
	t, ok := q.s.bearer[no]
	if l, i, open := locate(q.s.openLists(), no); open {
		t, ok = l.ticket(i), true
	}
	if !ok || !q.private(t.Owner) {
		return Ticket{}, false
	}
	return t, true
}

// Winners lists an owner's tickets that the last race paid or gave back.
// For Everyone they are in order of tag, the bearer tickets first.
func (q Query) Winners(owner engine.Tag, from, n int) Page[Ticket] {
	list := q.s.winners
	if !q.private(owner) {
		return Page[Ticket]{}
	}
	if owner != Everyone {
		list = list[sort.Search(len(list), func(i int) bool { return list[i].Owner >= owner }):]
		list = list[:sort.Search(len(list), func(i int) bool { return list[i].Owner > owner })]
	}
	return page(len(list), from, n, func(i int) Ticket {
		t := list[i]
		t.Cashed = q.s.bearer[t.No].Cashed
		return t
	})
}
