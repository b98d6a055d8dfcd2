package game

import (
	"cmp"
	"fmt"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game/studbook"
	"hhr/internal/text/english"
)

// A saleable is a horse that could be cashed in to meet a bill.
type saleable struct {
	record studbook.Record // zero for a horse that has just been added by hand
	racer  engine.Horse    // zero for one on a farm
	price  money.Cents
}

func (h saleable) name() string { return cmp.Or(h.racer.Name, h.record.Name) }

func totalPrice(list []saleable) money.Cents {
	return sum(list, func(h saleable) money.Cents { return h.price })
}

// raise cashes in the horses that a player will miss least, to bring in a sum.
func (t *turn) raise(tag engine.Tag, short money.Cents, news *bulletin) (events []Event, raised money.Cents) {
	sold := t.leastMissed(tag, short)
	if len(sold) == 0 {
		return nil, 0
	}
	var racers []engine.Horse
	var stock []studbook.Record
	var names []string
	for _, h := range sold {
		names = append(names, h.name())
		if h.record.Stage.OnFarm() {
			stock = append(stock, h.record)
		} else {
			racers = append(racers, h.racer)
		}
	}
	news.add(tag, Item{Topic: OfBill, Words: t.time.forcedSaleWords(sold)})
	story := t.noteForcedSale(tag, t.meet.Number-1, names...)
	return slices.Concat(t.cashIn(racers...), t.cashInStock(stock...), story), totalPrice(sold)
}

func (s *State) leastMissed(tag engine.Tag, short money.Cents) []saleable {
	plain, cherished := s.saleables(tag)
	sold := enough(cherished, short-totalPrice(plain))
	return append(sold, enough(plain, short-totalPrice(sold))...)
}

// WouldGo names the horses that would be cashed in, if a player were so much short as the meet closed.
func (q Query) WouldGo(tag engine.Tag, short money.Cents) (names []string) {
	if q.s.time == nil {
		return nil
	}
	for _, h := range q.s.leastMissed(tag, short) {
		names = append(names, h.name())
	}
	return names
}

// saleables lists a player's horses. The cherished are mares in foal, and the young that the player has bred.
func (s *State) saleables(tag engine.Tag) (plain, cherished []saleable) {
	const youngUpTo = 3
	add := func(h saleable) {
		r := h.record
		if r.InFoal.Due != 0 || r.Breeder == tag && r.Age(s.time.Year()) <= youngUpTo {
			cherished = append(cherished, h)
		} else {
			plain = append(plain, h)
		}
	}
	for _, h := range s.stable(tag) {
		r, _ := s.time.Racer(h.ID)
		add(saleable{r, h, h.CashIn()})
	}
	for _, r := range s.time.Farm(tag) {
		add(saleable{record: r, price: s.time.CashIn(r)})
	}
	return plain, cherished
}

// enough picks horses that will bring in a sum, or all of them if none will.
// One goes in place of several, unless it is far dearer than they are together.
func enough(from []saleable, short money.Cents) []saleable {
	const farDearer = 5 // times
	if short <= 0 {
		return nil
	}
	byPrice := func(a, b saleable) int { return cmp.Compare(a.price, b.price) }
	from = slices.SortedStableFunc(slices.Values(from), byPrice)
	var several []saleable
	var total money.Cents
	for _, h := range from {
		if total < short {
			several = append(several, h)
			total += h.price
		}
	}
	for len(several) > 0 && total-several[0].price >= short {
		total -= several[0].price
		several = several[1:]
	}
	one := slices.IndexFunc(from, func(h saleable) bool { return h.price >= short })
	if one >= 0 && from[one].price <= farDearer*total {
		return []saleable{from[one]}
	}
	return several
}

func (t *Time) forcedSaleWords(sold []saleable) string {
	names := make([]string, len(sold))
	for i, h := range sold {
		names[i] = h.name()
		if sire, inFoal := t.Book.Find(h.record.InFoal.Sire); inFoal {
			names[i] += fmt.Sprintf(" (with her unborn foal by %s)", sire.Name)
		}
	}
	verb := "was"
	if len(sold) > 1 {
		verb = "were"
	}
	return fmt.Sprintf("%s %s cashed in for %v, to meet a bill.", english.List(names), verb, totalPrice(sold))
}

// FirstToGo words which horse is cashed in for a league's arrears. The Time may be nil.
func (t *Time) FirstToGo() string {
	if t == nil {
		return "your cheapest horse"
	}
	return "a horse of yours"
}
