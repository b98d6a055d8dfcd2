package owner

import "hhr/internal/game"

// The levels of play.
const (
	Greenhorn = iota + 1
	Regular
	Sharp
)

// A skill is what a level of play comes to. Its figures are percentages, but for the blur and the hope.
type skill struct {
	name    string
	heed    int // of what st, mid and str say about a horse
	blur    int // the most by which it misjudges one, in points of a figure
	hope    int // by how much it overrates a horse that it might run, in the same
	thrift  int // of its value, what a horse must make at each meet to be kept while cash is short
	caution int // of the risk of losing a horse to a claim
	fever   int // of a horse's value, the most that it overbids in the heat of an auction
	alert   int // of the claiming races in which it looks for a bargain
	flutter int // of its temperament's stake that it bets with no edge
}

var skills = [...]skill{
	Greenhorn: {name: "Greenhorn", heed: 8, blur: 1200, hope: 650, thrift: 12, caution: 70, fever: 18, alert: 25, flutter: 100},
	Regular:   {name: "Regular", heed: 48, blur: 1050, hope: 300, thrift: 26, caution: 90, fever: 5, alert: 60, flutter: 50},
	Sharp:     {name: "Sharp", heed: 100, blur: 60, hope: 100, thrift: 30, caution: 100, alert: 100, flutter: 10},
}

func levelOf(r game.Rival) int { return min(max(r.Level, Greenhorn), Sharp) }

func skillOf(r game.Rival) skill { return skills[levelOf(r)] }

// LevelName returns the word for a level of play.
func LevelName(level int) string { return skillOf(game.Rival{Level: level}).name }

// The temperaments.
const (
	Claimer   = "claimer"
	Collector = "collector"
	Student   = "student"
	Plunger   = "plunger"
)

// A nature is what a temperament comes to.
type nature struct {
	about     string
	stalls    int // how many horses it keeps from meet to meet
	patience  int // the percentage of one meet's profit that it counts on making later
	dearest   int // the most that it pays for a horse, as a percentage of its worth
	pettiest  int // the least gain that it will cross the paddock for, in ten-thousandths of its worth
	stake     int // on a race, in ten-thousandths of its cash
	longShots bool
}

var natures = map[string]nature{
	Claimer:   {about: "Claims and trades cheap horses", stalls: 8, patience: 60, dearest: 50, pettiest: 1, stake: 15},
	Collector: {about: "Collects champions, and keeps them", stalls: 6, patience: 150, dearest: 75, pettiest: 80, stake: 20},
	Student:   {about: "Studies the form, and bets with care", stalls: 7, patience: 100, dearest: 75, pettiest: 4, stake: 10},
	Plunger:   {about: "Bets big, and loves a long shot", stalls: 4, patience: 80, dearest: 80, pettiest: 10, stake: 120, longShots: true},
}

// natureOf takes a temperament that it does not know for a student's.
func natureOf(r game.Rival) nature {
	if n, ok := natures[r.Temperament]; ok {
		return n
	}
	return natures[Student]
}

// About describes a rival's temperament in a few words.
func About(r game.Rival) string { return natureOf(r).about }
