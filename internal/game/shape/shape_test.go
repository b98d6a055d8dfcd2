package shape

import (
	"testing"

	"hhr/engine"
	"hhr/engine/race"
	"hhr/internal/dev/must"
)

func TestAShapeKeepsItsMeans(t *testing.T) {
	summary := engine.Summary{Start: 112, Middle: 101, Stretch: 93}
	for gate := -2; gate <= 2; gate++ {
		for turn := range 3 {
			for stays := engine.MinFurlongs; stays <= engine.MaxFurlongs; stays++ {
				s := Shape{gate, turn, stays}
				r := s.Ratings(summary)
				got := [...]int{sum(r[:8]), sum(r[8:16]), sum(r[16:])}
				if got != [...]int{8 * 1120, 8 * 1010, 2 * 930} {
					t.Errorf("%+v has sums of %v", s, got)
				}
			}
		}
	}
}

func sum(ratings []int16) (total int) {
	for _, tenths := range ratings {
		total += int(tenths)
	}
	return total
}

// meanPlace returns where a horse of the given shape stands after some moves, among seven that have none.
func meanPlace(s Shape, furlongs, moves int) float64 {
	const runnings = 2000
	summary := engine.Summary{Start: 100, Middle: 100, Stretch: 100}
	setup := race.Setup{Course: race.MileOval(), Sixteenths: 2 * furlongs}
	flat := engine.Horse{Class: 5000, Ratings: engine.NewRatings(summary)}
	for post := 1; post <= 8; post++ {
		setup.Runners = append(setup.Runners, flat.Runner(post))
	}
	setup.Runners[3] = engine.Horse{Class: 5000, Ratings: s.Ratings(summary)}.Runner(4)
	places := 0
	for seed := range uint64(runnings) {
		r := must.Get(race.New(setup, seed))
		for range moves {
			r.Move(nil)
		}
		at, _ := r.Frame().Horse(4)
		places += at.Place
	}
	return float64(places) / runnings
}

func TestShapesTellInARace(t *testing.T) {
	plain, sprinter := Shape{Stays: 9}, Shape{Stays: 6}
	quick, mover := Shape{Gate: 2, Stays: 9}, Shape{Turn: 2, Stays: 9}
	for name, places := range map[string][2]float64{
		"a quick break":          {meanPlace(quick, 8, 1), meanPlace(plain, 8, 1)},
		"a move on the turn":     {meanPlace(mover, 9, 14), meanPlace(mover, 9, 11)},
		"a sprinter, sprinting":  {meanPlace(sprinter, 6, 12), meanPlace(plain, 6, 12)},
		"a sprinter, going long": {meanPlace(plain, 9, 18), meanPlace(sprinter, 9, 18)},
	} {
		if places[0] > places[1]-0.3 {
			t.Errorf("%s: a mean place of %.2f is no better than %.2f", name, places[0], places[1])
		}
	}
}

func TestOfFindsTheShapeAgain(t *testing.T) {
	summaries := []engine.Summary{{Start: 112, Middle: 101, Stretch: 93}, {Start: 84, Middle: 90, Stretch: 99}}
	for _, summary := range summaries {
		for gate := -2; gate <= 2; gate++ {
			for turn := range 3 {
				for stays := engine.MinFurlongs; stays <= engine.MaxFurlongs; stays++ {
					s := Shape{gate, turn, stays}
					checkOf(t, s, s.Ratings(summary))
				}
			}
		}
	}
}

// checkOf also moves the ratings, as growing and racing do.
func checkOf(t *testing.T, want Shape, ratings engine.Ratings) {
	t.Helper()
	for _, tenths := range []int16{0, 4, -37} {
		moved := ratings
		for k := range moved {
			moved[k] += tenths
		}
		if got := Of(moved); got != want {
			t.Errorf("%+v, moved by %d tenths, is taken for %+v", want, tenths, got)
		}
	}
}
