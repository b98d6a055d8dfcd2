package game

import (
	"math/rand/v2"
	"slices"

	"hhr/engine"
)

// fillers picks the Track horses that join the entrants of a race, to make a field of some size.
//
// Where players have entered, it prefers horses near the highest of their classes. Any rule that
// heeded the lower ones would let an owner soften the field by entering a cheap horse beside a dear one.
func (t *turn) fillers(number int, entrants []Runner, size int) []engine.Horse {
	race, spare, chance := t.meet.Card[number-1], t.spare(number), t.chanceIn(number, "fill")
	wanted := size - len(entrants)
	var highest engine.Class
	for _, r := range entrants {
		if r.Horse.Owner != engine.Track {
			highest = max(highest, r.Horse.Class)
		}
	}
	if highest == 0 {
		return race.Fill(spare, wanted, chance)
	}
	weight := func(h engine.Horse) int { return FillWeight(race.Conditions, highest, h.Class) }
	return pickByWeight(spare, wanted, weight, chance)
}

// FillWeight says how likely a Track horse of some class is to be picked for a race, given the
// highest class that a player has entered. A horse of that class is picked 15 times as often as
// one of half or twice the class, and none is left out. An entrant below the band counts as at its foot.
func FillWeight(c engine.Conditions, entered, class engine.Class) int {
	const most = 256
	entered = max(entered, c.Low, engine.MinClass)
	lower, higher := int(min(entered, class)), int(max(entered, class))
	weight := most
	for range 4 {
		weight = weight * lower / higher
	}
	return weight + 1
}

// pickByWeight takes up to n horses out of the pool at random, each in proportion to its weight.
func pickByWeight(pool []engine.Horse, n int, weight func(engine.Horse) int, chance *rand.Rand) []engine.Horse {
	total := 0
	for _, h := range pool {
		total += weight(h)
	}
	var picked []engine.Horse
	for len(picked) < n && len(pool) > 0 {
		i, lot := 0, chance.IntN(total)
		for lot >= weight(pool[i]) {
			lot -= weight(pool[i])
			i++
		}
		picked = append(picked, pool[i])
		total -= weight(pool[i])
		pool = slices.Delete(pool, i, i+1)
	}
	return picked
}
