// Package licence has the grades of an owner's licence in a career: what each allows, and what leads to the next.
package licence

import (
	"fmt"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/text/english"
)

// A Grade is from First to Top.
type Grade int

// The ends of the ladder.
const (
	First Grade = 1
	Top   Grade = Grade(len(grades))
)

// Terms are what a grade allows and asks.
type Terms struct {
	Name     string
	Purse    money.Cents  // the richest race that may be entered; zero for any
	Class    engine.Class // the best horse that may be bought
	Stalls   int          // how many horses in training an owner may have, and still buy or claim
	Paddocks int          // the same for mares, sires and young stock
	Training int          // what a trainer charges at each meet, in thousandths of a horse's value
	Stake    money.Cents  // for an owner who starts at this grade
	Goal     Goal
}

// A Goal is some wins of a kind, since the grade was reached.
type Goal struct {
	Wins     int
	Over     money.Cents // the purse must be more than this
	HomeBred bool
	Classic  bool
}

const thousand = 1_000 * money.Dollar

var grades = [...]Terms{
	{"Apprentice", 30 * thousand, 2_000, 2, 3, 12, 25 * thousand, Goal{Wins: 2}},
	{"County", 80 * thousand, 5_000, 4, 5, 12, 90 * thousand, Goal{Wins: 2, Over: 30 * thousand}},
	{"State", 140 * thousand, 12_000, 5, 7, 12, 300 * thousand, Goal{Wins: 1, Over: 80 * thousand}},
	{"National", 180 * thousand, 25_000, 6, 9, 25, 700 * thousand, Goal{Wins: 1, HomeBred: true}},
	{"Champion", 0, 40_000, 7, 12, 55, 1_400 * thousand, Goal{Wins: 1, HomeBred: true, Classic: true}},
}

// Terms returns the terms of a grade.
func (g Grade) Terms() Terms { return grades[min(max(g, First), Top)-1] }

func (g Grade) String() string { return g.Terms().Name }

// Admits reports whether the grade's owners may enter a race.
func (g Grade) Admits(c engine.Conditions) bool {
	most := g.Terms().Purse
	return most == 0 || c.Purse <= most
}

// Needed returns the lowest grade that may enter a race.
func Needed(c engine.Conditions) Grade {
	g := First
	for !g.Admits(c) {
		g++
	}
	return g
}

// A Win is what a goal asks about a race that has been won.
type Win struct {
	Purse    money.Cents
	HomeBred bool
	Classic  bool
}

// Counts reports whether a win counts towards the goal.
func (g Goal) Counts(w Win) bool {
	return w.Purse > g.Over && (w.HomeBred || !g.HomeBred) && (w.Classic || !g.Classic)
}

// String words the goal as an order: Win 2 races worth over $25,000.
func (g Goal) String() string {
	words := "Win " + english.Count(g.Wins, "race")
	switch {
	case g.Classic:
		words = "Win the Classic"
	case g.Wins == 1:
		words = "Win a race"
	}
	if g.Over > 0 {
		words += fmt.Sprintf(" worth over %v", g.Over)
	}
	if g.HomeBred {
		words += " with a horse that you bred"
	}
	return words
}

// A Licence is an owner's grade, and how far they are towards its goal.
type Licence struct {
	Grade Grade `json:"grade"`
	Wins  int   `json:"wins,omitzero"`
}

// After returns the licence after a win. The top grade stays, with its goal Met.
func (l Licence) After(w Win) Licence {
	if l.Met() || !l.Grade.Terms().Goal.Counts(w) {
		return l
	}
	l.Wins++
	if l.Met() && l.Grade < Top {
		return Licence{Grade: l.Grade + 1}
	}
	return l
}

// Met reports whether the grade's goal has been reached.
func (l Licence) Met() bool { return l.Wins >= l.Grade.Terms().Goal.Wins }
