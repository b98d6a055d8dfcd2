package night

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"hhr/engine"
	"hhr/internal/game/handicap"
)

// A grade says which horses a race draws on.
type grade struct {
	among  int            // the best runner is one of so many that are best at the distance
	spread handicap.Merit // and the others are no further below it
}

// The runners are names that a room may know, and near enough for every owner to hope. In an early race
// the best has up to five times the chance of the worst, and in the last, which should be anybody's, three.
var (
	earlyGrade = grade{among: 40, spread: 2300}
	lastGrade  = grade{among: 10, spread: 1500}
)

// Fields draws the runners for each race of a card, in order of post.
func Fields(horses engine.Register, card []engine.Conditions, size int, chance *rand.Rand) ([][]engine.ID, error) {
	if len(horses) < len(card)*size {
		return nil, fmt.Errorf("%d races of %d runners need %d horses, and the Register has %d",
			len(card), size, len(card)*size, len(horses))
	}
	fields := make([][]engine.ID, len(card))
	g := lastGrade
	for race, c := range slices.Backward(card) {
		fields[race] = g.draw(rate(horses, c.Furlongs), size, chance)
		horses = horses.Select(func(h engine.Horse) bool { return !slices.Contains(fields[race], h.ID) })
		g = earlyGrade
	}
	return fields, nil
}

// A rated horse has its merit at one distance.
type rated struct {
	id    engine.ID
	merit handicap.Merit
}

// rate returns horses with the best at a distance first, by their printed figures.
func rate(horses engine.Register, furlongs int) []rated {
	list := make([]rated, len(horses))
	for i, h := range horses {
		merit := handicap.ClassMerit(h.Class, furlongs) + handicap.RatingsMerit(h.Ratings.Summary(), furlongs)
		list[i] = rated{h.ID, merit}
	}
	slices.SortStableFunc(list, func(a, b rated) int { return cmp.Compare(b.merit, a.merit) })
	return list
}

// draw picks a field. If too few horses are near enough to its best, it takes the nearest.
func (g grade) draw(horses []rated, size int, chance *rand.Rand) []engine.ID {
	horses = horses[chance.IntN(min(g.among, len(horses)-size+1)):]
	near := size
	for near < len(horses) && horses[0].merit-horses[near].merit <= g.spread {
		near++
	}
	shuffle(horses[1:near], chance)
	field := make([]engine.ID, size)
	for i := range field {
		field[i] = horses[i].id
	}
	shuffle(field, chance)
	return field
}

func shuffle[T any](list []T, chance *rand.Rand) {
	chance.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
}
