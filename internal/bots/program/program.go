// Package program draws up varied programs from the horses that a track has.
package program

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
)

// Varied names the program that asks the computer Marshall for a new card at every meet.
const Varied = "The Marshall's Choice"

// A tier is a race's place on the card: the part of the Register that it is for,
// in thousandths from the cheapest horse up, and what kind of race it may be.
type tier struct {
	from, to int
	kinds    []kind
}

// A kind gives a race its character, and the last word of its name.
type kind struct {
	words                          []string
	sexes                          string
	claiming, winless, added, pool bool
}

var (
	maiden  = kind{words: []string{"Hopeful", "Consolation", "Novice Plate"}, winless: true}
	claimer = kind{words: []string{"Claiming Plate", "Selling Stakes", "Claimer"}, claiming: true}
	fillies = kind{words: []string{"Oaks", "Distaff", "Ladies' Purse"}, sexes: "MF"}
	open    = kind{words: []string{"Purse", "Allowance", "Plate", "Trophy"}}
	stakes  = kind{words: []string{"Stakes", "Handicap", "Cup"}, added: true}
	sweep   = kind{words: []string{"Sweepstakes", "Challenge"}, pool: true}
	classic = kind{words: []string{"Gold Cup", "Classic", "Championship"}}
)

// tiers climb to the feature, and end with an easier race, as a real card does.
var tiers = [...]tier{
	{0, 200, []kind{maiden}},
	{100, 400, []kind{claimer}},
	{250, 550, []kind{open, fillies, maiden}},
	{450, 650, []kind{claimer}},
	{550, 850, []kind{fillies}},
	{650, 800, []kind{open, maiden, claimer}},
	{780, 890, []kind{open, stakes}},
	{860, 950, []kind{stakes, sweep}},
	{940, 1000, []kind{classic}},
	{800, 1000, []kind{fillies, sweep, stakes}},
}

var places = []string{
	"Bluegrass", "Paddock Lane", "Harvest Moon", "Old Mill", "Silver Spur", "Magnolia",
	"Tidewater", "Copper Kettle", "Lantern Hill", "Mint Julep", "Iron Bridge", "Sweetwater",
	"Founders'", "Larkspur", "High Meadow", "Red Barn", "Evening Star", "Chestnut Grove",
	"Whistle Stop", "Governor's", "Clover Leaf", "Stony Brook", "Firefly", "Blacksmith",
}

// enough is how many horses a race should have to draw on. It allows for
// those that run earlier in the day, and those whose owners keep them at home.
const enough = 40

// Draw returns a meet's program of ten races: sprints and routes, claimers, and races for
// fillies and for horses that have not won. Its limits of class follow the Register's own.
func Draw(horses engine.Register, meet int, seed uint64) engine.Program {
	chance := rand.New(rand.NewPCG(seed, uint64(meet)))
	ranked := slices.Clone(horses)
	slices.SortFunc(ranked, func(a, b engine.Horse) int { return cmp.Compare(a.Class, b.Class) })
	distances, names := shuffledDistances(chance), chance.Perm(len(places))

	p := engine.Program{Name: fmt.Sprintf("%s, Meet %d", Varied, meet)}
	for i, t := range tiers {
		k := t.kinds[chance.IntN(len(t.kinds))]
		shift := chance.IntN(41) - 20
		t.from += shift
		if t.to < 1000 {
			t.to += shift
		}
		c, ok := t.fit(k, ranked)
		if !ok { // too few fillies, say
			k = open
			c, _ = t.fit(k, ranked)
		}
		c.Name, c.Furlongs = k.name(places[names[i]], chance), distances[i]
		p.Races = append(p.Races, c)
	}
	return p
}

func shuffledDistances(chance *rand.Rand) []int {
	distances := []int{5, 6, 6, 7, 7, 8, 8, 8, 9, 9}
	chance.Shuffle(len(distances), func(i, j int) { distances[i], distances[j] = distances[j], distances[i] })
	return distances
}

func (k kind) name(place string, chance *rand.Rand) string {
	return fmt.Sprintf("The %s %s", place, k.words[chance.IntN(len(k.words))])
}

// fit widens a tier until it has horses enough, and reports whether it ever does.
func (t tier) fit(k kind, ranked []engine.Horse) (c engine.Conditions, ok bool) {
	for ; ; t.from, t.to = t.from-20, t.to+10 {
		c = k.conditions(t.band(ranked))
		eligible := 0
		for _, h := range ranked {
			if c.Eligibility(h) == engine.Eligible {
				eligible++
			}
		}
		ok = eligible >= enough
		if ok || t.from <= 0 && t.to >= 1000 {
			return c, ok
		}
	}
}

// band returns a tier's limits of class, and the class of its middle horse.
func (t tier) band(ranked []engine.Horse) (low, middle, high engine.Class) {
	if len(ranked) == 0 {
		return 0, engine.MinClass, 0
	}
	at := func(part int) engine.Class { return ranked[min(max(part, 0)*len(ranked)/1000, len(ranked)-1)].Class }
	if t.from > 0 {
		low = roundOff(at(t.from))
	}
	if t.to < 1000 {
		high = roundOff(at(t.to))
	}
	return low, roundOff(at((t.from + t.to) / 2)), high
}

// roundOff keeps the first two figures of a class.
func roundOff(c engine.Class) engine.Class {
	unit := engine.Class(1)
	for c/unit >= 100 {
		unit *= 10
	}
	return c - c%unit
}

func (k kind) conditions(low, middle, high engine.Class) engine.Conditions {
	c := engine.Suggest(low, high)
	c.Sexes, c.NonWinners, c.Claiming = k.sexes, k.winless, 0
	c.SupplementsToWinner = k.pool && c.Supplement > 0
	if k.claiming {
		// At the usual price, the foot of the band, an owner could enter no horse without risking a loss.
		c.Claiming = engine.Horse{Class: middle}.Value()
	}
	if k.added {
		c.Added = c.Purse.Percent(10).Floor(1000 * money.Dollar)
	}
	return c
}

// Adopt returns the Marshall's commands that put a track on varied programs. They keep
// one card under that name, which is what a human Marshall gets at every meet.
func Adopt(horses engine.Register) []game.Command { return keep(Draw(horses, 0, 0), Varied) }

func keep(p engine.Program, name string) []game.Command {
	p.Name = name
	return []game.Command{game.KeepProgram{Program: p}, game.UseProgram{Name: name}}
}
