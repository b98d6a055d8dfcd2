package game

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"hhr/engine"
	"hhr/engine/money"
)

// ArrearsWait is how long a league's owner has to pay for feed, before the cheapest horse goes.
const ArrearsWait = 7 * 24 * time.Hour

// billFeed takes the feed for a league's races from first to last. No race waits for
// an owner who cannot pay: the rest is owed, and is taken from whatever comes in.
func (t *turn) billFeed(first, last int) []Event {
	if first > last {
		return nil
	}
	note := fmt.Sprintf("Races %d to %d feed", first, last)
	if first == last {
		note = feedNote(first)
	}
	dues := net(t.feedFor(last-first+1, note).entries)
	b := t.bill()
	var debts []Event
	var news bulletin
	for _, p := range t.active {
		due := -dues[p.Tag.Account()]
		paid := due
		if t.cover(p.Tag, due) != nil {
			paid = t.available(p.Tag)
		}
		b.pay(p.Tag.Account(), money.Track, paid, money.Feed, note)
		if paid < due {
			debts = append(debts, t.owe(p.Tag, due-paid, "Feed", &news))
		}
	}
	return slices.Concat(b.events(), debts, t.tell(news))
}

// owe adds the unpaid part of a bill to a player's arrears, and warns them.
func (t *turn) owe(tag engine.Tag, unpaid money.Cents, bill string, news *bulletin) Event {
	d, owes := t.arrearsOf(tag)
	if !owes {
		d = Debt{Tag: tag, Since: t.now}
	}
	d.Owed += unpaid
	words := fmt.Sprintf("%s left you owing %v. Unless it is paid by %s, %s is cashed in.",
		bill, d.Owed, t.league.Zone.When(latestOf(t.arrearsDue(d), t.league.Day.Post)), t.time.FirstToGo())
	news.add(tag, Item{Topic: OfBill, Words: words})
	return arrearsSet{d}
}

func (s *State) arrearsIndex(tag engine.Tag) (int, bool) {
	return slices.BinarySearchFunc(s.arrears, tag, func(d Debt, tag engine.Tag) int { return cmp.Compare(d.Tag, tag) })
}

func (s *State) arrearsOf(tag engine.Tag) (Debt, bool) {
	i, owes := s.arrearsIndex(tag)
	if !owes {
		return Debt{}, false
	}
	return s.arrears[i], true
}

// restartArrears gives a debtor who has been away the whole time to pay.
func (t *turn) restartArrears(tag engine.Tag) []Event {
	d, owes := t.arrearsOf(tag)
	if !owes {
		return nil
	}
	d.Since = t.now
	return []Event{arrearsSet{d}}
}

// arrearsDue is when a debtor's time is up. It starts afresh after a pause or an outage.
func (s *State) arrearsDue(d Debt) time.Time {
	return latestOf(d.Since, s.pause.Since).Add(ArrearsWait)
}

// arrearsAlarms lists the forced sales to come. They wait while a day is drawn, or the debtor is away.
func (s *State) arrearsAlarms() (list []alarm) {
	for _, d := range s.arrears {
		if !s.players[d.Tag].Away {
			at := s.unlessPaused(latestOf(s.arrearsDue(d), s.league.Day.Since))
			list = append(list, alarm{at, func(t *turn) ([]Event, error) { return t.sellForArrears(d), nil }})
		}
	}
	return list
}

// sellForArrears sells something of a debtor's. The debt of one with nothing left is written off.
func (t *turn) sellForArrears(d Debt) []Event {
	day := t.league.Day
	day.Since = t.now // so that the next sale for the same debt is not taken for an outage
	events := []Event{t.league.with(day)}
	switch {
	case t.time != nil && len(t.time.Farm(d.Tag))+len(t.stable(d.Tag)) > 0:
		var news bulletin
		sale, _ := t.raise(d.Tag, d.Owed, &news)
		return slices.Concat(events, t.unasked(sale), t.tell(news))
	case len(t.stable(d.Tag)) > 0:
		return append(events, t.repossess(d.Tag)...)
	case len(t.stakesOf(d.Tag)) > 0:
		return append(events, t.forfeit(d.Tag)...)
	}
	d.Owed = 0
	return append(events, arrearsSet{d})
}

// collectArrears takes what the debtors can now pay.
func (t *turn) collectArrears() (events []Event) {
	b := t.bill()
	for _, d := range t.arrears {
		paid := min(d.Owed, t.available(d.Tag))
		if paid > 0 {
			b.pay(d.Tag.Account(), money.Track, paid, money.Feed, "Feed owed")
			d.Owed -= paid
			events = append(events, arrearsSet{d})
		}
	}
	return append(events, b.events()...)
}

// arrearsSet is what one player owes. Nothing owed ends the debt.
type arrearsSet struct{ Debt }

func (e arrearsSet) apply(s *State) error {
	i, owes := s.arrearsIndex(e.Tag)
	if owes {
		s.arrears = slices.Delete(s.arrears, i, i+1)
	}
	if e.Owed == 0 {
		return nil
	}
	if _, err := s.player(e.Tag); err != nil {
		return fmt.Errorf("the debtor %.5q is not a player", e.Tag)
	}
	s.arrears = slices.Insert(s.arrears, i, e.Debt)
	return nil
}

// Arrears returns what the viewer owes a league for feed, with the earliest time at which a horse goes for it.
func (q Query) Arrears() (DebtDue, bool) {
	d, owes := q.s.arrearsOf(engine.Tag(q.by))
	if !owes {
		return DebtDue{}, false
	}
	return DebtDue{Debt: d, Deadline: q.s.arrearsDue(d)}, true
}
