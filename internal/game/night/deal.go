package night

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
)

// A Runner is a horse in a race, with what it may be expected to win there.
type Runner struct {
	Horse engine.ID
	Owner engine.Tag
	Hope  money.Cents
}

// Deal gives each stable one of the Track's runners in every race where it has none, for as long
// as the Track has any. It makes the stables' hopes as even as it can, and returns the runners dealt.
func Deal(races [][]Runner, stables []engine.Tag, chance *rand.Rand) []Runner {
	hopes := map[engine.Tag]money.Cents{}
	var hands [][]Runner // what is dealt in each race
	for _, field := range races {
		hand := dealRace(field, stables, chance)
		hands = append(hands, hand)
		for _, r := range slices.Concat(field, hand) {
			hopes[r.Owner] += r.Hope
		}
	}
	for evened := true; evened; {
		evened = false
		for _, hand := range hands {
			evened = evenOut(hand, hopes) || evened
		}
	}
	return slices.Concat(hands...)
}

// dealRace gives out the best of the Track's runners and others by chance, so that a guest is likely to win.
func dealRace(field []Runner, stables []engine.Tag, chance *rand.Rand) []Runner {
	spare, lacking := ByHope(Spare(field)), Lacking(field, stables)
	if len(spare) == 0 {
		return nil
	}
	shuffle(spare[1:], chance)
	shuffle(lacking, chance)
	hand := spare[:min(len(spare), len(lacking))]
	for i := range hand {
		hand[i].Owner = lacking[i]
	}
	return hand
}

// evenOut has two stables change runners wherever that brings their hopes closer, and reports whether any did.
func evenOut(hand []Runner, hopes map[engine.Tag]money.Cents) (changed bool) {
	for i := range hand {
		for j := range hand {
			a, b := &hand[i], &hand[j]
			difference := a.Hope - b.Hope
			if difference > 0 && difference < hopes[a.Owner]-hopes[b.Owner] {
				hopes[a.Owner] -= difference
				hopes[b.Owner] += difference
				a.Owner, b.Owner = b.Owner, a.Owner
				changed = true
			}
		}
	}
	return changed
}

// Spare lists the runners that are still the Track's.
func Spare(field []Runner) []Runner {
	return slices.DeleteFunc(slices.Clone(field), func(r Runner) bool { return r.Owner != engine.Track })
}

// Lacking lists the stables that have no runner in a field.
func Lacking(field []Runner, stables []engine.Tag) []engine.Tag {
	return slices.DeleteFunc(slices.Clone(stables), func(stable engine.Tag) bool {
		return slices.ContainsFunc(field, func(r Runner) bool { return r.Owner == stable })
	})
}

// ByHope returns runners with the best first.
func ByHope(runners []Runner) []Runner {
	return slices.SortedStableFunc(slices.Values(runners), func(a, b Runner) int { return cmp.Compare(b.Hope, a.Hope) })
}
