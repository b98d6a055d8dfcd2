package punter

import (
	"cmp"
	"slices"
)

// populate breeds the horses and runs two seasons without players, so that the form
// book and the jockeys' records have something in them on the first day.
func (g *Game) populate() {
	rng := g.random(forPopulating)
	for i := range horsesInTraining {
		g.Horses = append(g.Horses, g.breed(rng, youngest+i%(oldest-youngest+1)))
	}
	for _, name := range builtInNames("jockeys") {
		g.Jockeys = append(g.Jockeys, Jockey{Name: name, RetainedBy: Nobody, skill: rng.IntN(maxSkill * 3 / 4)})
	}
	seed := g.seed
	g.seed = rng.Uint64()
	for ; g.Raced < 2*RacesASeason; g.Raced++ {
		g.openRace()
		g.weighIn(g.simulate(nil))
		if g.RaceOfSeason() == RacesASeason {
			g.advanceYear()
		}
	}
	g.seed, g.Raced = seed, 0
	for i := range g.Jockeys {
		g.Jockeys[i].form = parForm
	}
}

// Continue moves on from a result to the next race, or to the end of the season
// or the game; and from the end of a season to the next.
func (g *Game) Continue() {
	switch {
	case g.Phase == Betting || g.Phase == GameOver:
	case g.Phase == SeasonOver:
		g.advanceYear()
		g.Raced++
		g.openRace()
		for i := range g.Players {
			g.Players[i].Opening = g.Worth(i)
		}
	case g.decided():
		g.Phase = GameOver
	case g.RaceOfSeason() == RacesASeason:
		g.Phase, g.Account = SeasonOver, nil
		g.retireHorses()
	default:
		g.Raced++
		g.openRace()
	}
}

// Retire ends a lone player's game at the end of a season.
func (g *Game) Retire() {
	if g.Phase == SeasonOver && g.Goal == Seasons {
		g.Phase = GameOver
	}
}

func (g *Game) decided() bool {
	in := g.solvent()
	switch {
	case len(in) == 0:
		return true
	case g.Goal == Richest:
		return g.RaceOfSeason() == RacesASeason
	case g.Goal == Million:
		return g.Worth(g.Standings()[0]) >= Fortune
	}
	return g.Goal == Survival && len(in) == 1
}

// Standings ranks the players by worth, with those who are out at the bottom.
func (g *Game) Standings() []int {
	in := g.solvent()
	out := slices.DeleteFunc(indexes(g.Players), func(p int) bool { return !g.Players[p].Out })
	richer := func(a, b int) int { return cmp.Compare(g.Worth(b), g.Worth(a)) }
	slices.SortStableFunc(in, richer)
	slices.SortStableFunc(out, richer)
	return append(in, out...)
}

// Winners returns who has won a game that is over: the richest of those still
// in, with any who tie.
func (g *Game) Winners() []int {
	standings := g.Standings()
	best := g.Worth(standings[0])
	return slices.DeleteFunc(standings, func(p int) bool { return g.Players[p].Out || g.Worth(p) != best })
}

// retireHorses pays the owners of horses that are too old for another season.
func (g *Game) retireHorses() {
	for i := range g.Horses {
		if h := &g.Horses[i]; h.Age == oldest && h.Owner != Nobody {
			g.credit(h.Owner, g.Value(i), h.Name+" retires, and is sold to a stud")
			h.Owner = Nobody
		}
	}
}

// advanceYear ages the horses and replaces the oldest. Retainers lapse, and
// jockeys lose some skill, or in time they would all be champions.
func (g *Game) advanceYear() {
	rng := g.random(forBreeding)
	for i := range g.Horses {
		g.Horses[i].Age++
		if g.Horses[i].Age > oldest {
			g.Horses[i] = g.breed(rng, youngest)
		}
	}
	for i := range g.Jockeys {
		j := &g.Jockeys[i]
		j.RetainedBy = Nobody
		j.skill = clamp(j.skill-22+jitter(rng, 15), 0, maxSkill)
	}
}
