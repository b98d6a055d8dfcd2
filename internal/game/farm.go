package game

import (
	"errors"
	"fmt"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game/studbook"
)

// MaxFarm is how many mares, sires and young horses a player may have, and still add to them.
const MaxFarm = 20

// MaxFarmStock is the same for all the players together.
const MaxFarmStock = 5_000

// Farm lists an owner's mares, sires and young horses. A nil Time has none.
func (t *Time) Farm(owner engine.Tag) []studbook.Record {
	if t == nil {
		return nil
	}
	return t.Book.Farm(owner)
}

// Worth returns what a horse on a farm counts for. A young one counts for what it would
// fetch at a poor sale, and a mare or a sire for less with each year. A mare in foal counts for more.
func (t *Time) Worth(r studbook.Record) money.Cents {
	const foal, yearling, retired = 40, 50, 90 // percent
	age := r.Age(t.Year())
	switch {
	case r.Stage == studbook.Young && age == 0:
		return t.Guide(r).Percent(foal)
	case r.Stage == studbook.Young:
		return t.Guide(r).Percent(yearling)
	}
	left, all := max(pensionAge-age, 0), max(pensionAge-r.Age(r.Retired), 1)
	return r.Value.Percent(retired).Scale(int64(left), int64(all)).Floor(money.Dollar) + t.unbornWorth(r)
}

// unbornWorth is what a foal adds to its dam. That is never more than it has cost so far,
// in the fee and her keep, so nobody gains by mating a mare only to cash her in.
func (t *Time) unbornWorth(mare studbook.Record) money.Cents {
	const share = 30 // percent of the price of such a yearling
	sire, inFoal := t.Book.Find(mare.InFoal.Sire)
	if !inFoal {
		return 0
	}
	cost := mare.InFoal.Fee + KeepBill*money.Cents(max(t.Meet-mare.InFoal.Meet, 0))
	return min(t.Scale.Yearling(t.Promise(sire, mare)).Percent(share), cost).Floor(money.Dollar)
}

// CashIn is what the Track will pay for a horse on a farm, at any time.
func (t *Time) CashIn(r studbook.Record) money.Cents {
	worth := t.Worth(r)
	return (worth - engine.Commission(worth)).Floor(money.Dollar)
}

func (s *State) farmWorth(owner engine.Tag) money.Cents {
	return sum(s.time.Farm(owner), s.time.Worth)
}

// FarmLimit returns how many horses a player's farm may have before it is full.
func (t *Time) FarmLimit(tag engine.Tag) int {
	if l, ok := t.Licence(tag); ok {
		return l.Grade.Terms().Paddocks
	}
	return MaxFarm
}

// FarmSize counts an owner's farm stock, with the foals on their way.
func (t *Time) FarmSize(owner engine.Tag) (n int) {
	for _, r := range t.Farm(owner) {
		n++
		if r.InFoal.Due != 0 {
			n++
		}
	}
	return n
}

// farmHasRoom says why a player cannot add a horse to their farm, besides some that are coming, or returns nil.
func (t *Time) farmHasRoom(tag engine.Tag, coming int) error {
	limit := t.FarmLimit(tag)
	if t.FarmSize(tag)+coming >= limit {
		return fmt.Errorf("%s's farm is full: it has room for %d, counting foals on their way", tag, limit)
	}
	if t.Book.Owned() >= MaxFarmStock {
		return fmt.Errorf("the farms are full: between them they hold %d horses", MaxFarmStock)
	}
	return nil
}

// stockOf finds a horse on a farm, for whose owner the actor may act.
func (t *turn) stockOf(no studbook.No) (studbook.Record, error) {
	if err := t.timedOnly(); err != nil {
		return studbook.Record{}, err
	}
	r, _ := t.time.Book.Find(no)
	if !r.Stage.OnFarm() || r.Owner == engine.Track {
		return r, errors.New("that horse is on no player's farm")
	}
	return r, t.actForPlayer(r.Owner)
}

// CashInStock sells a horse on a player's farm to the Track.
type CashInStock struct{ Horse studbook.No }

func (c CashInStock) decide(t *turn) ([]Event, error) {
	r, err := t.stockOf(c.Horse)
	if err != nil {
		return nil, err
	}
	if _, listed := t.time.Sale.OpenLot(r.No); listed {
		return nil, fmt.Errorf("%s is in the yearling sale, and must be taken out first", r.Name)
	}
	return t.cashInStock(r), nil
}

// cashInStock sells some farm stock to the Track, and takes it out of any sale.
func (t *turn) cashInStock(stock ...studbook.Record) []Event {
	if len(stock) == 0 {
		return nil
	}
	b, sold := t.bill(), slices.Clone(stock)
	for i, r := range stock {
		b.pay(money.Track, r.Owner.Account(), t.time.CashIn(r), money.Sales, cashInNote+r.Name)
		b.stock += t.time.Worth(r)
		sold[i] = soldTo(r, engine.Track, 0, t.date)
	}
	return slices.Concat(b.events(), []Event{book(sold...)}, t.time.Sale.withdraw(stock))
}

// soldTo returns a horse on a farm with a new owner. The Track keeps no note of what it pays.
func soldTo(r studbook.Record, buyer engine.Tag, price money.Cents, on engine.Date) studbook.Record {
	r.Owner, r.Unnamed, r.Price, r.Bought = buyer, false, price, on
	if buyer == engine.Track {
		r.Price, r.Bought = 0, engine.Date{}
	}
	return r
}
