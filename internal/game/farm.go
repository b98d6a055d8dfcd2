package game

import (
	"errors"
	"fmt"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game/breeding"
	"hhr/internal/game/studbook"
	"hhr/internal/text/cp437"
	"hhr/internal/text/english"
)

// MaxFarm is how many mares, sires and young horses a player may have, and still add to them.
const MaxFarm = 20

// MaxFarmStock is the same for all the players together.
const MaxFarmStock = 5_000

// studTalent is what a colt must have shown before any breeder would send him a mare.
const studTalent breeding.Score = 500

// Farm lists an owner's mares, sires and young horses. A nil Time has none.
func (t *Time) Farm(owner engine.Tag) []studbook.Record {
	if t == nil {
		return nil
	}
	return t.Book.Farm(owner)
}

// Worth returns what a horse on a farm counts for. A young one counts for less than it should
// fetch at the sale, and a mare or a sire for less with each year.
func (t *Time) Worth(r studbook.Record) money.Cents {
	const foal, yearling, retired = 50, 70, 90 // percent
	age := r.Age(t.Year())
	switch {
	case r.Stage == studbook.Young && age == 0:
		return t.Guide(r).Percent(foal)
	case r.Stage == studbook.Young:
		return t.Guide(r).Percent(yearling)
	}
	left, all := max(pensionAge-age, 0), max(pensionAge-r.Age(r.Retired), 1)
	return r.Value.Percent(retired).Scale(int64(left), int64(all)).Floor(money.Dollar)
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
	if limit := t.FarmLimit(tag); t.FarmSize(tag)+coming >= limit {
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

// RetireHorse takes a player's horse out of the Register for good: a filly or mare to the paddocks, or a good
// colt or horse to stud.
type RetireHorse struct{ Horse engine.ID }

func (c RetireHorse) decide(t *turn) ([]Event, error) {
	h, err := t.horse(c.Horse)
	if err := firstError(t.timedOnly(), err); err != nil {
		return nil, err
	}
	if h.Owner == engine.Track || t.isSyndicate(h.Owner) {
		return nil, fmt.Errorf("%s belongs to %s, and only a player has a farm", h.Name, h.Owner)
	}
	if race, ok := t.meet.entered[h.ID]; ok {
		return nil, fmt.Errorf("%s is entered in race %d, and must run or be scratched first", h.Name, race)
	}
	stage, err := t.time.StageFor(h)
	if err := firstError(t.actFor(h.Owner), t.free(h), err, t.time.farmHasRoom(h.Owner, 0)); err != nil {
		return nil, err
	}
	r, _ := t.time.Racer(h.ID)
	r = t.asRetired(r, h, stage)
	return append([]Event{book(r), horsesLeft{[]engine.ID{h.ID}}}, t.noteRetirement(r)...), nil
}

// StageFor says what a horse in the Register would be on a farm, or why it is of no use there.
func (t *Time) StageFor(h engine.Horse) (studbook.Stage, error) {
	r, known := t.Racer(h.ID)
	switch {
	case !known:
		return studbook.Gone, fmt.Errorf("%s will not be in the stud book until the next meet", h.Name)
	case h.Sex == engine.Gelding:
		return studbook.Gone, fmt.Errorf("%s is a gelding, and cannot breed", h.Name)
	case r.Age(t.Year()) <= RacingAge:
		return studbook.Gone, fmt.Errorf("%s is only two, and too young to breed", h.Name)
	case isFemale(h.Sex):
		return studbook.Broodmare, nil
	case t.Showed(r, h) < studTalent:
		const format = "no breeder would send a mare to %s: a sire must reach about class %d"
		return studbook.Gone, fmt.Errorf(format, h.Name, t.Scale.Peak(studTalent)/100*100)
	}
	return studbook.Stallion, nil
}

// CashInStock sells a horse on a player's farm to the Track.
type CashInStock struct{ Horse studbook.No }

func (c CashInStock) decide(t *turn) ([]Event, error) {
	r, err := t.stockOf(c.Horse)
	if err != nil {
		return nil, err
	}
	if _, listed := t.time.Sale.OpenLot(r.No); listed {
		return nil, fmt.Errorf("%s is in the yearling sale", r.Name)
	}
	return t.cashInStock(r), nil
}

func (t *turn) cashInStock(stock ...studbook.Record) []Event {
	if len(stock) == 0 {
		return nil
	}
	b, sold := t.bill(), slices.Clone(stock)
	for i, r := range stock {
		b.pay(money.Track, r.Owner.Account(), t.time.CashIn(r), money.Sales, cashInNote+r.Name)
		b.stock += t.time.Worth(r)
		sold[i].Owner, sold[i].Unnamed = engine.Track, false
	}
	return append(b.events(), book(sold...))
}

// NameFoal names a young horse of a player's, which can be done until it is two.
type NameFoal struct {
	Horse studbook.No
	Name  string
}

func (c NameFoal) decide(t *turn) ([]Event, error) {
	r, err := t.stockOf(c.Horse)
	if err != nil {
		return nil, err
	}
	if r.Stage != studbook.Young {
		return nil, fmt.Errorf("%s has raced, and keeps that name", r.Name)
	}
	r.Name, r.Unnamed = cp437.Tidy(c.Name), false
	return []Event{book(r)}, t.nameFree(r.Name, r.No)
}

// HorseNameFree says why a new horse cannot have a name, or returns nil.
func (q Query) HorseNameFree(name string) error { return q.s.nameFree(cp437.Tidy(name), 0) }

// nameFree says why a horse cannot have a name, or returns nil.
func (s *State) nameFree(name string, no studbook.No) error {
	if err := checkName("a horse's name", name, engine.MaxNameLen); err != nil {
		return err
	}
	key := english.Key(name)
	if key == "" {
		return errors.New("a horse's name needs a letter or a figure in it")
	}
	taken := slices.ContainsFunc(s.Horses, func(h engine.Horse) bool { return english.Key(h.Name) == key })
	if s.time != nil {
		for r := range s.time.Book.All() {
			taken = taken || r.No != no && english.Key(r.Name) == key
		}
	}
	if taken {
		return fmt.Errorf("the stud book has a %s already", name)
	}
	return nil
}
