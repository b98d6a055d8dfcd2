package owner

import "hhr/internal/game"

// The levels of play.
const (
	Greenhorn = iota + 1
	Regular
	Sharp
)

// A skill holds the settings of a level of play. They are percentages, but for the error and the optimism.
type skill struct {
	name     string
	heed     int // of what st, mid and str say about a horse
	maxError int // the most by which it misjudges one, in points of merit
	optimism int // by how much it overrates a horse that it might run, in the same
	thrift   int // of its value, what a horse must make at each meet to be kept while cash is short
	caution  int // of the risk of losing a horse to a claim
	overbid  int // of a horse's value, the most that it bids beyond its own judgement
	alert    int // of the claiming races in which it looks for a bargain
	hunch    int // of its temperament's stake that it bets with no edge
}

var skills = [...]skill{
	Greenhorn: {
		name: "Greenhorn", heed: 8, maxError: 1200, optimism: 650,
		thrift: 12, caution: 70, overbid: 18, alert: 25, hunch: 100,
	},
	Regular: {
		name: "Regular", heed: 53, maxError: 1000, optimism: 300,
		thrift: 26, caution: 90, overbid: 5, alert: 60, hunch: 50,
	},
	Sharp: {name: "Sharp", heed: 100, maxError: 60, optimism: 100, thrift: 30, caution: 100, alert: 100, hunch: 10},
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

// A temperament holds the settings of a style of play.
type temperament struct {
	about     string
	stalls    int // how many horses it keeps from meet to meet
	patience  int // the percentage of one meet's profit that it counts on making later
	dearest   int // the most that it pays for a horse, as a percentage of its worth
	leastGain int // that it will trouble with, in ten-thousandths of its worth
	stake     int // on a race, in ten-thousandths of its cash
	partyBet  int // on a race at a race night, as a percentage of its cash
	vanity    int // what owning a horse is worth to it at each meet of a career, in thousandths of its value
	longShots bool
}

var temperaments = map[string]temperament{
	Claimer: {
		about: "Claims and trades cheap horses", stalls: 8, patience: 60, dearest: 50, leastGain: 1, stake: 15,
		partyBet: 15,
	},
	Collector: {
		about: "Collects champions, and keeps them", stalls: 6, patience: 150, dearest: 75, leastGain: 80, stake: 20,
		partyBet: 15, vanity: 130,
	},
	Student: {
		about: "Studies the form, and bets with care", stalls: 7, patience: 100, dearest: 75, leastGain: 4, stake: 10,
		partyBet: 10,
	},
	Plunger: {
		about: "Bets big, and loves a long shot", stalls: 4, patience: 80, dearest: 80, leastGain: 10, stake: 120,
		partyBet: 25, vanity: 100, longShots: true,
	},
}

// temperamentOf takes a temperament that it does not know for a student's.
func temperamentOf(r game.Rival) temperament {
	if n, ok := temperaments[r.Temperament]; ok {
		return n
	}
	return temperaments[Student]
}

// About describes a rival's temperament in a few words.
func About(r game.Rival) string { return temperamentOf(r).about }
