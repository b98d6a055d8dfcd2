package game

import (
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
	note := fmt.Sprintf("Races %d to %d feed", first, last)
	if first == last {
		note = feedNote(first)
	}
	dues := net(t.feedFor(last-first+1, note).entries)
	b, arrears := t.bill(), slices.Clone(t.arrears)
	var news bulletin
	for _, p := range t.active {
		due := -dues[p.Tag.Account()]
		paid := due
		if t.cover(p.Tag, due) != nil {
			paid = t.available(p.Tag)
		}
		b.pay(p.Tag.Account(), money.Track, paid, money.Feed, note)
		if paid == due {
			continue
		}
		i := debtOf(arrears, p.Tag)
		if i < 0 {
			i, arrears = len(arrears), append(arrears, Debt{Tag: p.Tag, Since: t.now})
		}
		arrears[i].Owed += due - paid
		words := fmt.Sprintf("You owe %v for feed. Unless it is paid by %s, your cheapest horse is cashed in.",
			arrears[i].Owed, t.league.Zone.When(t.arrearsDue(arrears[i])))
		news.add(p.Tag, Item{Topic: OfBill, Words: words})
	}
	return slices.Concat(b.events(), []Event{arrearsSet{arrears}}, t.tell(news))
}

func debtOf(debts []Debt, tag engine.Tag) int {
	return slices.IndexFunc(debts, func(d Debt) bool { return d.Tag == tag })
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

// sellForArrears sells one thing of a debtor's. The debt of one with nothing left is written off.
func (t *turn) sellForArrears(d Debt) []Event {
	day := t.league.Day
	day.Since = t.now // so that the next sale for the same debt is not taken for an outage
	events := []Event{t.league.with(day)}
	switch {
	case len(t.stable(d.Tag)) > 0:
		return append(events, t.repossess(d.Tag)...)
	case len(t.stakesOf(d.Tag)) > 0:
		return append(events, t.forfeit(d.Tag)...)
	}
	return append(events, t.arrearsLess(d.Tag, d.Owed))
}

// collectArrears takes what one debtor can now pay, if any can.
func (t *turn) collectArrears() []Event {
	for _, d := range t.arrears {
		paid := min(d.Owed, t.available(d.Tag))
		if paid > 0 {
			b := t.bill()
			b.pay(d.Tag.Account(), money.Track, paid, money.Feed, "Feed owed")
			return append(b.events(), t.arrearsLess(d.Tag, paid))
		}
	}
	return nil
}

func (s *State) arrearsLess(tag engine.Tag, sum money.Cents) Event {
	arrears := slices.Clone(s.arrears)
	arrears[debtOf(arrears, tag)].Owed -= sum
	return arrearsSet{slices.DeleteFunc(arrears, func(d Debt) bool { return d.Owed == 0 })}
}

type arrearsSet struct {
	Debts []Debt `json:"debts,omitempty"`
}

func (e arrearsSet) apply(s *State) error {
	for _, d := range e.Debts {
		if s.players[d.Tag] == nil {
			return fmt.Errorf("the debtor %.5q is not a player", d.Tag)
		}
	}
	s.arrears = e.Debts
	return nil
}

// Arrears returns what the viewer owes a league for feed, with the earliest time at which a horse goes for it.
func (q Query) Arrears() (DebtDue, bool) {
	i := debtOf(q.s.arrears, engine.Tag(q.by))
	if i < 0 {
		return DebtDue{}, false
	}
	d := q.s.arrears[i]
	return DebtDue{Debt: d, Deadline: q.s.arrearsDue(d)}, true
}
