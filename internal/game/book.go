package game

import (
	"cmp"
	"slices"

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

// holder is the account that pays for the tickets of an owner, and is paid.
func holder(owner engine.Tag) money.Account { return cmp.Or(owner.Account(), money.Window) }

// A book is the tickets of one race, or of the Daily Double, with their pools.
type book struct {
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

func newBook(crowd *tote.Pools) book {
	b := book{byOwner: map[engine.Tag][]int32{}, staked: map[engine.Tag]money.Cents{}}
	if crowd != nil {
		b.pools = crowd.Clone()
	}
	return b
}

func (b *book) add(t Ticket, f tote.Field) {
	b.byOwner[t.Owner] = append(b.byOwner[t.Owner], int32(len(b.tickets)))
	b.tickets = append(b.tickets, stub{t.No, t.Owner, t.Bet})
	b.pools.Add(t.Bet, f)
	b.staked[t.Owner] += t.Cost
	b.held += t.Cost
}

func (b *book) find(no int) (int, bool) {
	return slices.BinarySearchFunc(b.tickets, no, func(t stub, no int) int { return cmp.Compare(t.no, no) })
}

// handOver makes a ticket the Track's own.
func (b *book) handOver(i int, cost money.Cents) {
	t := &b.tickets[i]
	b.byOwner[t.owner] = slices.DeleteFunc(b.byOwner[t.owner], func(at int32) bool { return at == int32(i) })
	b.staked[t.owner] -= cost
	t.owner = engine.Track
	at, _ := slices.BinarySearch(b.byOwner[t.owner], int32(i))
	b.byOwner[t.owner] = slices.Insert(b.byOwner[t.owner], at, int32(i))
	b.staked[t.owner] += cost
}

// A double is the Daily Double's book, which stays open until race 2 is over.
type double struct {
	Field tote.Field `json:"field"` // of race 1
	Crowd tote.Pools `json:"crowd"`
	First int        `json:"first,omitzero"` // race 1's winning post

	book
}

func (d double) apply(s *State) error {
	d.book = newBook(&d.Crowd)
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

// A sheet is a book, with the race and the field that its tickets were sold on.
type sheet struct {
	*book
	meet, race int
	field      tote.Field
}

func (s *State) raceSheet() sheet {
	return sheet{&s.field.book, s.meet.Number, s.meet.Race, s.field.posts()}
}

func (s *State) doubleSheet() sheet { return sheet{&s.double.book, s.meet.Number, 1, s.double.Field} }

// sheets lists the books that are open.
func (s *State) sheets() []sheet {
	var open []sheet
	if s.double != nil {
		open = append(open, s.doubleSheet())
	}
	if s.field != nil {
		open = append(open, s.raceSheet())
	}
	return open
}

func (sh sheet) ticket(i int) Ticket {
	t := sh.tickets[i]
	return Ticket{No: t.no, Meet: sh.meet, Race: sh.race, Owner: t.owner, Bet: t.bet, Cost: t.bet.Cost(sh.field)}
}

// locate finds a ticket in the open books.
func locate(sheets []sheet, no int) (sheet, int, bool) {
	for _, sh := range sheets {
		if i, ok := sh.find(no); ok {
			return sh, i, true
		}
	}
	return sheet{}, 0, false
}
