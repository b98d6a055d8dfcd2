package night

import (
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
