package game

import (
	"fmt"

	"hhr/engine"
	"hhr/engine/money"
)

// A bill gathers the payments of one step.
type bill struct {
	s         *State
	entries   []money.Entry
	reckoning string      // the title of the reckoning that it belongs on, if any
	stock     money.Cents // the value of the horses that the Track gets by it, less those that it gives up
}

func (s *State) bill() *bill { return &bill{s: s} }

// pay adds a payment, which goes the other way if it is negative.
// A syndicate has no money of its own, so its part falls to its members.
func (b *bill) pay(from, to money.Account, amount money.Cents, reason money.Reason, note string) {
	payers, fromMany := b.s.syndicates[engine.Tag(from)]
	payees, toMany := b.s.syndicates[engine.Tag(to)]
	switch {
	case amount == 0 || from == to:
	case amount < 0:
		b.pay(to, from, -amount, reason, note)
	case fromMany && toMany:
		b.pay(from, money.Stakes, amount, reason, note)
		b.pay(money.Stakes, to, amount, reason, note)
	case fromMany:
		for member, part := range payers.split(amount) {
			b.pay(member.Account(), to, part, reason, note+" ("+string(from)+")")
		}
	case toMany:
		for member, part := range payees.split(amount) {
			b.pay(from, member.Account(), part, reason, note+" ("+string(to)+")")
		}
	default:
		b.entries = append(b.entries, money.Entry{From: from, To: to, Amount: amount, Reason: reason, Note: note})
	}
}

func (b *bill) events() []Event {
	if len(b.entries) == 0 && b.reckoning == "" {
		return nil
	}
	return []Event{paid{b.s.meet.Number, b.s.meet.Race, b.reckoning, b.entries, b.stock}}
}

// net sums up what each account gains by some payments.
func net(entries []money.Entry) money.Ledger {
	gains := money.Ledger{}
	for _, e := range entries {
		gains.Post(e)
	}
	return gains
}

func sum[T any](list []T, of func(T) money.Cents) (total money.Cents) {
	for _, item := range list {
		total += of(item)
	}
	return total
}

// afford refuses payments that would overdraw an account. It does
// not say by how much, since that could give away a secret claim.
func (t *turn) afford(entries []money.Entry) error {
	gains := net(entries)
	for _, e := range entries {
		if err := t.cover(engine.Tag(e.From), -gains[e.From]); err != nil {
			return err
		}
	}
	return nil
}

// cover refuses a sum that a player with an account cannot find. What they have
// lodged counts only against their own commands, or a refusal would give it away.
func (t *turn) cover(tag engine.Tag, sum money.Cents) error {
	p := t.players[tag]
	if p == nil || p.Chips || sum <= 0 {
		return nil
	}
	has := t.available(tag)
	if t.by != As(tag) {
		has += t.heldAhead(tag)
	}
	if sum > has {
		return fmt.Errorf("%s does not have %v to spare", tag, sum)
	}
	return nil
}

func (s *State) cash(tag engine.Tag) money.Cents { return s.ledger[tag.Account()] }

// available is a player's cash, less what backs a claim, a high bid or anything lodged.
// None of it moves in the ledger, so no balance shows a claim before the finish.
func (s *State) available(tag engine.Tag) money.Cents {
	return s.cash(tag) - s.backing(tag) - s.heldForClaim(tag) - s.heldAhead(tag)
}

type paid struct {
	Meet      int           `json:"meet"`
	Race      int           `json:"race"`
	Reckoning string        `json:"reckoning,omitempty"`
	Entries   []money.Entry `json:"entries"`
	Stock     money.Cents   `json:"stock,omitzero"`
}

func (e paid) apply(s *State) error {
	if e.Reckoning != "" {
		s.reckon(e.Reckoning, e.Entries)
	}
	for _, entry := range e.Entries {
		s.post(e.Meet, entry)
		s.reduceDebt(entry)
	}
	s.book(e.Meet, money.Sales, e.Stock)
	s.ranking = nil
	return nil
}

func (s *State) post(meet int, e money.Entry) {
	s.ledger.Post(e)
	s.note(meet, e.From, -e.Amount, e)
	s.note(meet, e.To, e.Amount, e)
}

// note keeps the books or the statement of an account that has gained a sum.
func (s *State) note(meet int, a money.Account, gain money.Cents, e money.Entry) {
	if a == money.Track {
		s.book(meet, e.Reason, gain)
	} else if p := s.players[engine.Tag(a)]; p != nil {
		p.addLine(Line{meet, e.Note, gain, e.Reason == money.Transfer})
		p.Season.add(e.Reason, gain)
		if p.Remote || !p.News.Read.At.IsZero() {
			p.News.Cash.add(e.Reason, gain)
		}
		if e.Reason == money.Capital {
			p.base += gain
		}
	}
}

// book enters a gain in the Track's books, for the meet at hand or the one that has closed.
func (s *State) book(meet int, reason money.Reason, gain money.Cents) {
	s.books.add(reason, gain)
	if meet == s.meet.Number || s.lastMeet == nil {
		s.meet.Books.add(reason, gain)
		return
	}
	closed := *s.lastMeet // which views share
	closed.Books.add(reason, gain)
	s.lastMeet = &closed
}

// A Posting is a ledger entry, with the meet and race at which it was made.
type Posting struct {
	Meet, Race int
	money.Entry
}

// Postings returns the ledger entries that an event makes.
func Postings(e Event) []Posting {
	var postings []Posting
	switch e := e.(type) {
	case paid:
		for _, entry := range e.Entries {
			postings = append(postings, Posting{e.Meet, e.Race, entry})
		}
	case ticketSold:
		postings = append(postings, Posting{e.Meet, e.Race, e.entry()})
	}
	return postings
}

func payments(events []Event) []money.Entry {
	var entries []money.Entry
	for _, e := range events {
		for _, p := range Postings(e) {
			entries = append(entries, p.Entry)
		}
	}
	return entries
}
