package program

import (
	"fmt"
	"math/rand/v2"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/game/licence"
)

// Circuit names the program of a career. The computer Marshall draws it afresh for every meet.
const Circuit = "The Circuit"

// A rung is a race's place on the Circuit. Its purse decides which licence it needs.
type rung struct {
	low, high engine.Class
	thousands money.Cents // of dollars in the purse
	fee       int         // as a percentage of the purse
	kinds     []kind
}

// rungs climb to the feature, and each band overlaps the next. A grade's richest race is open to all of its band.
var rungs = [...]rung{
	{0, 1_000, 12, 3, []kind{open, maiden}},
	{700, 1_600, 17, 3, []kind{claimer}},
	{1_000, 2_400, 23, 3, []kind{maiden, fillies}},
	{1_500, 3_000, 30, 3, []kind{open}},
	{2_200, 4_500, 55, 3, []kind{fillies, open, maiden, open}},
	{3_500, 7_500, 80, 3, []kind{open}},
	{6_000, 12_000, 110, 4, []kind{claimer, open, fillies, open}},
	{9_000, 18_000, 140, 5, []kind{stakes}},
	{15_000, 30_000, 180, 10, []kind{stakes}},
	{25_000, 0, 220, 12, []kind{feature}},
}

// theClassic takes the feature's place at the last meet of a season. A lesser horse gets in for the supplemental fee.
var theClassic = rung{low: 22_000, thousands: 500, fee: 5}

var feature = kind{words: []string{"Gold Cup", "Championship", "Invitational"}}

// enoughOnCircuit is how many of the Track's horses a race should have to draw on.
const enoughOnCircuit = 30

// DrawCircuit returns a meet's program of ten races, with some for every grade of licence. Time may be nil.
func DrawCircuit(horses engine.Register, now *game.Time, meet int, seed uint64) engine.Program {
	chance := rand.New(rand.NewPCG(seed, uint64(meet)))
	distances, names := shuffledDistances(chance), chance.Perm(len(places))
	p := engine.Program{Name: fmt.Sprintf("%s, Meet %d", Circuit, meet)}
	for i, r := range rungs {
		// The kinds take turns, so that nobody waits long for one.
		k := r.kinds[meet%len(r.kinds)]
		c := r.fit(k, horses)
		c.Name, c.Furlongs = k.name(places[names[i]], chance), distances[i]
		p.Races = append(p.Races, c)
	}
	if endsSeason(meet) {
		c := theClassic.fit(open, horses)
		c.Name, c.Furlongs = classicName, engine.MaxFurlongs
		p.Races[len(p.Races)-1] = c
	}
	for _, h := range horses {
		// A rival's star gets room only at every other meet, or it would always take its grade's best race.
		l, ok := now.Licence(h.Owner)
		if ok && (h.Owner == now.Career.Tag || meet%2 == 0) {
			makeRoom(p.Races, l.Grade, h.Class)
		}
	}
	return p
}

// fit widens a rung until it has horses enough. As a last resort, the race is for any horse.
func (r rung) fit(k kind, horses engine.Register) engine.Conditions {
	const tries = 12
	for range tries {
		c := r.conditions(k)
		if len(horses.Select(func(h engine.Horse) bool { return fills(c, h) })) >= enoughOnCircuit {
			return c
		}
		r.low, r.high = roundOff(r.low*4/5), roundOff(r.high*11/10)
	}
	r.low, r.high = 0, 0
	return r.conditions(open)
}

// fills reports whether the Track could add a horse to a race.
func fills(c engine.Conditions, h engine.Horse) bool {
	return h.Owner == engine.Track && c.Eligibility(h) == engine.Eligible
}

func (r rung) conditions(k kind) engine.Conditions {
	c := k.conditions(r.low, roundOff((r.low+3*r.high)/4), r.high)
	c.Added = 0
	c = c.WithPurse(r.thousands * 1_000 * money.Dollar)
	c.EntryFee = c.Purse.Percent(r.fee)
	return c
}

// makeRoom raises the limit of a grade's richest race, if a horse has outgrown its owner's licence.
func makeRoom(races []engine.Conditions, grade licence.Grade, class engine.Class) {
	richest := &races[0]
	for i := range races {
		if grade.Admits(races[i]) {
			richest = &races[i]
		}
	}
	if richest.High != 0 && class > richest.High {
		richest.High = min(roundOff(class*11/10), engine.MaxClass)
	}
}

// AdoptCircuit is Adopt for the Circuit.
func AdoptCircuit(horses engine.Register) []game.Command {
	return keep(DrawCircuit(horses, nil, 1, 0), Circuit)
}
