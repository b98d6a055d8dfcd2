// Package studbook is what everyone may know of the horses of a track where time passes:
// those in training, the young and the retired, and their forebears.
package studbook

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game/breeding"
	"hhr/internal/game/handicap"
)

// A No is a horse's number in the stud book, from 1. It is never used again.
// A horse has an ID# only while it is in the Register.
type No int

// A Stage is where a horse is in its life.
type Stage string

// The stages. The first three of them are spent on a farm.
const (
	Young     Stage = "young" // a foal or a yearling
	Broodmare Stage = "broodmare"
	Stallion  Stage = "stallion"
	Racing    Stage = "racing"
	Gone      Stage = "" // kept only for the pedigrees that it is in
)

// OnFarm reports whether the stage is spent on a farm.
func (s Stage) OnFarm() bool { return s == Young || s == Broodmare || s == Stallion }

// A Record is one horse's page of the stud book.
type Record struct {
	No      No         `json:"no"`
	Name    string     `json:"name"`
	Sex     engine.Sex `json:"sex"`
	Born    int        `json:"born"`             // the year
	Sire    No         `json:"sire,omitzero"`    // zero if unknown
	Dam     No         `json:"dam,omitzero"`     // likewise
	Breeder engine.Tag `json:"breeder,omitzero"` // empty unless a player bred it

	Stage   Stage      `json:"stage,omitzero"`
	ID      engine.ID  `json:"id,omitzero"`      // while it is Racing
	Owner   engine.Tag `json:"owner,omitzero"`   // while it is on a farm; the Register names a racer's
	Great   bool       `json:"great,omitzero"`   // one of the old greats, who stand for good
	Unnamed bool       `json:"unnamed,omitzero"` // its owner has yet to choose its name, or to keep this one

	Promise breeding.Score `json:"promise,omitzero"` // the talent to expect from its pedigree
	Looks   int            `json:"looks,omitzero"`   // as a foal, from 1; zero if nobody marked it
	Best    engine.Class   `json:"best,omitzero"`    // its highest class at the close of a meet

	// What its owner gave for it as a yearling, until the Register has that.
	Price  money.Cents `json:"price,omitzero"`
	Bought engine.Date `json:"bought,omitzero"`

	Retirement
	InFoal Mating `json:"in_foal,omitzero"`
}

// A Retirement is filled in when a horse leaves the Register.
type Retirement struct {
	Retired  int            `json:"retired,omitzero"` // the year
	Starts   int            `json:"starts,omitzero"`
	Wins     int            `json:"wins,omitzero"`
	Earnings money.Cents    `json:"earnings,omitzero"`
	Style    handicap.Style `json:"style,omitzero"`
	Stays    int            `json:"stays,omitzero"` // furlongs
	Merit    breeding.Score `json:"merit,omitzero"` // what it is thought to pass on
	Value    money.Cents    `json:"value,omitzero"` // on that day
}

// A Mating is a foal that is on its way.
type Mating struct {
	Sire No          `json:"sire"`
	Due  int         `json:"due"`           // the year
	Meet int         `json:"meet,omitzero"` // at which she was covered
	Fee  money.Cents `json:"fee,omitzero"`  // zero unless it went to the Track or to a computer's player
}

// Age is the horse's age in a year. All horses have their birthday on 1 January.
func (r Record) Age(year int) int { return year - r.Born }

// Female reports whether the horse is a filly or a mare.
func (r Record) Female() bool { return r.Sex == engine.Filly || r.Sex == engine.Mare }

// A Book holds the records in order of number. No method changes it, so any number of readers may share one.
type Book struct {
	records []Record
	racing  map[engine.ID]int       // where each horse of the Register is in records
	farms   map[engine.Tag][]Record // the players'
	owned   int
}

// Find returns the record with a number.
func (b Book) Find(no No) (Record, bool) {
	if i, ok := b.index(no); ok {
		return b.records[i], true
	}
	return Record{}, false
}

// Racer returns the record of a horse in the Register. One that was added by hand has none until the next meet.
func (b Book) Racer(id engine.ID) (Record, bool) {
	if i, ok := b.racing[id]; ok {
		return b.records[i], true
	}
	return Record{}, false
}

// All lists the records, the oldest entry first.
func (b Book) All() iter.Seq[Record] { return slices.Values(b.records) }

// Select returns the records that keep accepts.
func (b Book) Select(keep func(Record) bool) (kept []Record) {
	for _, r := range b.records {
		if keep(r) {
			kept = append(kept, r)
		}
	}
	return kept
}

// With returns a copy of the book with some records added or replaced, and others taken out.
func (b Book) With(records []Record, dropped ...No) Book {
	next := slices.Clone(b.records)
	added := map[No]Record{}
	for _, r := range records {
		if i, ok := b.index(r.No); ok {
			next[i] = r
		} else {
			added[r.No] = r
		}
	}
	if len(added) > 0 {
		next = slices.AppendSeq(next, maps.Values(added))
		slices.SortFunc(next, func(a, b Record) int { return cmp.Compare(a.No, b.No) })
	}
	if len(dropped) > 0 {
		next = slices.DeleteFunc(next, func(r Record) bool { return slices.Contains(dropped, r.No) })
	}
	return newBook(next)
}

func newBook(records []Record) Book {
	b := Book{records: records, racing: make(map[engine.ID]int, len(records)/2), farms: map[engine.Tag][]Record{}}
	for i := range records {
		r := &records[i]
		switch {
		case r.Stage == Racing:
			b.racing[r.ID] = i
		case r.Stage.OnFarm() && r.Owner != engine.Track:
			b.farms[r.Owner] = append(b.farms[r.Owner], *r)
			b.owned++
		}
	}
	return b
}

// Farm lists a player's mares, sires and young horses. The caller must not change it.
func (b Book) Farm(owner engine.Tag) []Record { return slices.Clip(b.farms[owner]) }

// Owned counts the horses on all the players' farms.
func (b Book) Owned() int { return b.owned }

func (b Book) index(no No) (int, bool) {
	return slices.BinarySearchFunc(b.records, no, func(r Record, no No) int { return cmp.Compare(r.No, no) })
}
