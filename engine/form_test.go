package engine_test

import (
	"slices"
	"testing"

	"hhr/engine"
	"hhr/engine/race"
)

// equals returns n horses that differ only in their ID#.
func equals(n int, class engine.Class, rating, starts int) []engine.Horse {
	horses := make([]engine.Horse, n)
	for i := range horses {
		horses[i] = engine.Horse{
			ID: engine.ID(i + 1), Name: "Dobbin", Sex: engine.Gelding, Owner: "TRACK", Class: class, Starts: starts,
			Ratings: engine.NewRatings(engine.Summary{Start: rating, Middle: rating, Stretch: rating}),
		}
	}
	return horses
}

func TestRerateSplitsTheField(t *testing.T) {
	for n := 2; n <= engine.MaxField; n++ {
		for _, starts := range []int{0, 5000} {
			before := equals(n, 5000, 100, starts)
			after := engine.Rerate(before)
			for i, h := range after {
				if (h.Class > 5000) != (i < n/2) || h.Class == 5000 {
					t.Errorf("place %d of %d has class %d", i+1, n, h.Class)
				}
				if i > 0 && (h.Class > after[i-1].Class || starts == 0 && h.Class == after[i-1].Class) {
					t.Errorf("place %d of %d did as well as the one before", i+1, n)
				}
				if h.ID != before[i].ID || h.Starts != starts+1 || h.Outings[0] != uint8(i+1) ||
					before[i].Starts != starts {
					t.Errorf("place %d of %d: %+v became %+v", i+1, n, before[i], h)
				}
			}
		}
	}
	after := engine.Rerate(equals(8, 5000, 100, 0))
	won, lost := after[0], after[7]
	if won.Class != 5600 || lost.Class != 4400 || won.Ratings[0] != 1007 || lost.Ratings[0] != 997 {
		t.Errorf("first and last of eight newcomers: %+v, %+v", won, lost)
	}
}

func TestBeatingCheapHorsesProvesLittle(t *testing.T) {
	field := equals(8, 1000, 100, 0)
	field[0].Class = 5000
	if got := engine.Rerate(field)[0].Class; got <= 5000 || got > 5050 {
		t.Errorf("class 5000 became %d", got)
	}
}

func TestHorsesStayValidAtTheLimits(t *testing.T) {
	worst, best := equals(4, engine.MinClass, engine.MinRating, 0), equals(4, engine.MaxClass, engine.MaxRating, 0)
	for _, field := range [][]engine.Horse{worst, best} {
		for range 300 {
			field = engine.Rerate(field)
			setup := race.Setup{Course: race.MileOval(), Sixteenths: 18}
			for i, h := range field {
				if err := h.Validate(); err != nil {
					t.Fatal(err)
				}
				setup.Runners = append(setup.Runners, h.Runner(i+1))
			}
			if err := setup.Validate(); err != nil {
				t.Fatal(err)
			}
		}
	}
}

// A walkover has no result to speak of, so it shows experience alone.
func TestExperienceComesInSpells(t *testing.T) {
	alone := equals(1, 5000, 100, 0)
	var gains []int16
	for range 14 {
		was := alone[0].Ratings[0]
		alone = engine.Rerate(alone)
		gains = append(gains, alone[0].Ratings[0]-was)
	}
	if want := []int16{2, 2, 2, 2, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1}; !slices.Equal(gains, want) {
		t.Errorf("gains are %v, want %v", gains, want)
	}
}

func TestFormComesAndGoes(t *testing.T) {
	for _, h := range equals(14, 5000, 100, 100) {
		lo, hi := h.Ratings[0], h.Ratings[0]
		for range 1000 {
			h = engine.Rerate([]engine.Horse{h})[0]
			lo, hi = min(lo, h.Ratings[0]), max(hi, h.Ratings[0])
		}
		if hi-lo < 50 || hi-lo > 90 {
			t.Errorf("horse %d ranged from %d to %d tenths", h.ID, lo, hi)
		}
	}
}

func TestRunnerRisesWithClassAndFollowsRatings(t *testing.T) {
	h := equals(1, engine.MinClass, 100, 0)[0]
	h.Ratings = engine.NewRatings(engine.Summary{Start: 110, Middle: 100, Stretch: 85})
	last := 0
	for ; h.Class <= engine.MaxClass; h.Class *= 2 {
		r := h.Runner(3)
		if r.Post != 3 || r.Stretch <= last || r.Ability[7]-r.Ability[8] != 100 || r.Ability[15]-r.Stretch != 150 {
			t.Errorf("class %d gives %+v", h.Class, r)
		}
		last = r.Stretch
	}
}
