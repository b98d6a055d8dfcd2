package punter

import (
	"slices"
	"sync"

	"hhr/engine/money"
	"hhr/internal/clubhouse/bookie"
)

// A Venue is a racecourse.
type Venue struct {
	Name string

	clockwise  bool
	prize      money.Cents // of an average race
	fast, soft Bias        // the draw on firm or hard going, and on soft or heavy
}

// venues returns the season's racecourses, in order.
var venues = sync.OnceValue(func() (all []Venue) {
	for _, row := range bookie.Rows("punter/venues.csv") {
		prize, _ := bookie.ParseStake(row[1])
		fast, soft := Bias(slices.Index(biasNames, row[2])), Bias(slices.Index(biasNames, row[3]))
		if prize == 0 || fast < 0 || soft < 0 {
			panic("punter: the venue " + row[0] + " is miswritten")
		}
		all = append(all, Venue{Name: row[0], clockwise: row[4] == "right", prize: prize, fast: fast, soft: soft})
	}
	return all
})

// Venue returns where today's meeting is held.
func (g *Game) Venue() Venue { return venues()[g.meetingOfSeason()] }
