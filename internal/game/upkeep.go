package game

import (
	"slices"

	"hhr/engine"
	"hhr/engine/money"
)

// KeepBill is what a horse on a farm costs at each meet.
const KeepBill = 200 * money.Dollar

// The licence's rate for training is on a horse's value up to dearHorse. The rest is charged at dearShare.
const (
	dearShare = 55 // thousandths
	dearHorse = 100_000 * money.Dollar
)

// TrainingBill returns what a horse's trainer charges at each meet. Only a career has such bills.
// They stop rising at the best class that the owner may buy, so that a small owner can afford a great foal.
func (t *Time) TrainingBill(h engine.Horse) money.Cents {
	if t == nil || t.Career == nil {
		return 0
	}
	l, owned := t.Licence(h.Owner)
	terms := l.Grade.Terms()
	if owned {
		h.Class = min(h.Class, terms.Class)
	}
	cheap := min(h.Value(), dearHorse)
	return (cheap.Scale(int64(terms.Training), 1000) + (h.Value()-cheap).Scale(dearShare, 1000)).Floor(money.Dollar)
}

// Upkeep returns what a player will be billed as the meet closes, for training and for their farm.
func (q Query) Upkeep(tag engine.Tag) (training, keep money.Cents) { return q.s.upkeep(tag) }

// Feed returns what it costs to feed a player's horses in training through a whole meet like today's.
func (q Query) Feed(tag engine.Tag) money.Cents {
	return FeedBill * money.Cents(len(q.s.stable(tag))*len(q.s.meet.Card))
}

func (s *State) upkeep(tag engine.Tag) (training, keep money.Cents) {
	return sum(s.stable(tag), s.time.TrainingBill), KeepBill * money.Cents(len(s.time.Farm(tag)))
}

// billUpkeep bills the meet that has closed. Money that backs something lodged goes before any horse does.
// A league lets the rest be owed. Elsewhere, what a player cannot pay even with every horse sold is let go.
func (t *turn) billUpkeep() (events []Event) {
	b := t.bill()
	var news bulletin
	for _, p := range t.active {
		training, keep := t.upkeep(p.Tag)
		if p.Away || training+keep == 0 {
			continue
		}
		has := t.available(p.Tag) + t.heldAhead(p.Tag)
		short := training + keep - has
		switch {
		case p.Chips || short <= 0:
			has = training + keep
		case t.league != nil:
			events = append(events, t.owe(p.Tag, short, "Keep at the farm", &news))
		default:
			sales, raised := t.raise(p.Tag, short, &news)
			events = append(events, sales...)
			has += raised
		}
		keep = min(keep, has)
		b.pay(p.Tag.Account(), money.Track, min(training, has-keep), money.Feed, "Training")
		b.pay(p.Tag.Account(), money.Track, keep, money.Feed, "Keep at the farm")
	}
	return slices.Concat(events, b.events(), t.tell(news))
}
