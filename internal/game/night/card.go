package night

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
)

// earlyRaces are run before the last two, as many as there is room for.
var earlyRaces = []engine.Conditions{
	{Name: "The Curtain Raiser", Furlongs: 6},
	{Name: "The Punch Bowl Mile", Furlongs: 8},
	{Name: "The Peanut Dash", Furlongs: 5},
	{Name: "The Armchair Derby", Furlongs: 9},
	{Name: "The Cheese Board Stakes", Furlongs: 7},
	{Name: "The Second Wind Sprint", Furlongs: 6},
	{Name: "The Coffee Cup", Furlongs: 8},
	{Name: "The Babysitter's Dash", Furlongs: 5},
}

// Program returns the card of a night with one of the Lengths. Its races are open to any horse, with no fees.
// The longer the night, the bigger the leads, and so the bigger the last purse.
func Program(races int) engine.Program {
	card := slices.Clone(earlyRaces[:races-2])
	for i := range card {
		card[i].Purse = engine.MinPurse
	}
	lastPurse := money.Cents(10+races) * 1_000 * money.Dollar
	card = append(card,
		engine.Conditions{Name: "The Last Orders Stakes", Furlongs: 7, Purse: 12_000 * money.Dollar},
		engine.Conditions{Name: "The Midnight Cup", Furlongs: 9, Purse: lastPurse},
	)
	return engine.Program{Name: "Race Night", Races: card}
}

// Shares divides a purse as [engine.Shares] does, but in hundreds.
func Shares(purse money.Cents, runners int) []money.Cents {
	shares := engine.Shares(purse, runners)
	for i := 1; i < len(shares); i++ {
		rounded := (shares[i] + hundred/2).Floor(hundred)
		shares[0] += shares[i] - rounded
		shares[i] = rounded
	}
	return shares
}

// famous is how many of the best horses a night draws on. In the starting Register
// they are names that a room may know, and the best has under twice the class of the worst.
const famous = 130

// Fields draws each race's runners, in order of post. The last race is among champions, so that it is
// anybody's. Each of the others has a horse from every grade, so that it has favourites and long shots.
func Fields(horses engine.Register, races, size int, chance *rand.Rand) ([][]engine.ID, error) {
	if len(horses) < races*size {
		return nil, fmt.Errorf("%d races of %d runners need %d horses, and the Register has %d",
			races, size, races*size, len(horses))
	}
	pool := best(horses, max(famous, races*size))
	fields := make([][]engine.ID, races)

	shuffle(pool[:min(4*size, len(pool))], chance)
	fields[races-1], pool = slices.Clone(pool[:size]), pool[size:]

	for grade := range size {
		alike := pool[grade*len(pool)/size : (grade+1)*len(pool)/size]
		shuffle(alike, chance)
		for race := range races - 1 {
			fields[race] = append(fields[race], alike[race])
		}
	}
	for _, field := range fields {
		shuffle(field, chance)
	}
	return fields, nil
}

// best returns up to n horses, the highest class first.
func best(horses engine.Register, n int) []engine.ID {
	ranked := slices.Clone(horses)
	slices.SortStableFunc(ranked, func(a, b engine.Horse) int { return cmp.Compare(b.Class, a.Class) })
	ids := make([]engine.ID, min(n, len(ranked)))
	for i := range ids {
		ids[i] = ranked[i].ID
	}
	return ids
}

func shuffle[T any](list []T, chance *rand.Rand) {
	chance.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
}
