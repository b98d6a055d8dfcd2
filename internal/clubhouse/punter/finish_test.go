package punter

import (
	"fmt"
	"slices"
	"testing"

	"hhr/engine/race"
	"hhr/internal/dev/must"
)

// margins are winning margins, in lengths.
type margins []float64

// percentWithin returns how many in a hundred are no wider than the given lengths.
func (m margins) percentWithin(lengths float64) float64 {
	near := slices.DeleteFunc(slices.Clone(m), func(margin float64) bool { return margin > lengths })
	return 100 * float64(len(near)) / float64(len(m))
}

// check holds the margins to those of real races, give or take slack percentage points.
func (m margins) check(t *testing.T, name string, slack float64) {
	t.Helper()
	neck, length, median := m.percentWithin(0.3), m.percentWithin(1), slices.Sorted(slices.Values(m))[len(m)/2]
	t.Logf("%-11s %6d races: a neck or less %.1f%%, a length or less %.1f%%, median %.2f lengths",
		name, len(m), neck, length, median)
	if neck < 21-slack || neck > 29+slack || length < 39-slack || length > 45+slack || median < 1.2 || median > 2.4 {
		t.Errorf("%s: the finishes are not like real ones", name)
	}
}

// watch runs the current race and goes on to the next. It returns the winning
// margin in the last frame, which is the one that the player is shown.
func watch(t *testing.T, g *Game) float64 {
	t.Helper()
	show, err := g.Run()
	must.Do(t, err)
	g.Continue()
	if g.Phase == SeasonOver {
		g.Continue()
	}
	return float64(show.Frames[len(show.Frames)-1].Horses[1].Behind) / float64(race.Length)
}

func TestFinishesAreAsCloseAsRealOnes(t *testing.T) {
	const lastSeason = 10 // by when every horse has been replaced
	games, slack := 20, 2.0
	if *full {
		games, slack = 100, 0
	}
	var byDistance [MaxFurlongs + 1]margins
	for level := Easy; level <= Pro; level++ {
		var early, late margins
		for i := range games {
			g := newGame(t, uint64(int(level)*games+i), level, Seasons, "Ann")
			for g.Season() <= lastSeason {
				season, furlongs := g.Season(), g.Race().Furlongs
				margin := watch(t, g)
				byDistance[furlongs] = append(byDistance[furlongs], margin)
				switch {
				case season <= 3:
					early = append(early, margin)
				case season > lastSeason-3:
					late = append(late, margin)
				}
			}
		}
		early.check(t, level.String()+", early", 0)
		late.check(t, level.String()+", late", 0)
	}
	for furlongs := MinFurlongs; furlongs <= MaxFurlongs; furlongs++ {
		byDistance[furlongs].check(t, fmt.Sprint(furlongs, " furlongs"), slack)
	}
}
