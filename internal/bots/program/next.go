package program

import (
	"cmp"
	"slices"
	"strings"

	"hhr/engine"
	"hhr/internal/game"
)

const classicName = "The Classic"

// Next draws the card for the meet at hand, and reports false if the track's program is the same at every meet.
func Next(v *game.View, seed uint64) (engine.Program, bool) {
	switch v.Program {
	case Circuit:
		return DrawCircuit(v.Register, v.Time, v.Meet, seed), true
	case Varied:
		p := Draw(v.Register, v.Meet, seed)
		if v.Time != nil {
			nameClassic(p.Races, v.Meet)
		}
		return p, true
	}
	return engine.Program{}, false
}

// nameClassic keeps that word for the richest race of a season's last meet.
func nameClassic(races []engine.Conditions, meet int) {
	for i := range races {
		races[i].Name = strings.Replace(races[i].Name, "Classic", "Gold Cup", 1)
	}
	if endsSeason(meet) {
		richest := slices.MaxFunc(races, func(a, b engine.Conditions) int { return cmp.Compare(a.Purse, b.Purse) })
		races[slices.Index(races, richest)].Name = classicName
	}
}

func endsSeason(meet int) bool {
	_, place := game.SeasonOf(meet)
	return place == game.SeasonMeets
}
