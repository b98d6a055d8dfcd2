package sim

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"hhr/engine/race"
	"hhr/internal/dev/must"
	"hhr/internal/game/breeding"
)

// agesRaced is how many half years there are from a horse's first race until it is eight and a half.
const agesRaced = 14

func ageAt(i int) breeding.Age { return breeding.FirstRace + breeding.Age(i)*halfYear }

func inYears(age breeding.Age) float64 { return float64(age) / float64(breeding.Year) }

// againstItself races a horse against itself as it was at every age, and returns the mean lengths behind at each.
func againstItself(l *life, furlongs int, chance *rand.Rand) (behind [agesRaced]float64) {
	const runnings = 12
	for range runnings {
		setup, draw := race.Setup{Course: race.MileOval(), Sixteenths: 2 * furlongs}, chance.Perm(agesRaced)
		for i, at := range draw {
			setup.Runners = append(setup.Runners, l.ages[ageAt(at)].Runner(i+1))
		}
		r := must.Get(race.New(setup, chance.Uint64()))
		for !r.Done() {
			r.Move(nil)
		}
		for _, f := range r.Result().Order {
			behind[draw[f.Post-1]] += inLengths(f.Behind) / runnings
		}
	}
	return behind
}

// bestAge returns the age at which some horses have the most ability between them. The lengths are too noisy
// to tell it by. It is the top of a parabola through the best half year and those on each side.
func bestAge(horses []*life) float64 {
	ability := make([]float64, agesRaced)
	for _, l := range horses {
		for i := range ability {
			for _, a := range l.ages[ageAt(i)].Runner(1).Ability {
				ability[i] += float64(a)
			}
		}
	}
	i := min(max(slices.Index(ability, slices.Max(ability)), 1), agesRaced-2)
	before, at, after := ability[i-1], ability[i], ability[i+1]
	return inYears(ageAt(i)) + inYears(halfYear)*(before-after)/(2*(before-2*at+after))
}

// veterans returns the horses that were seen at every age. The Track retires its own by lot, so they are a fair sample.
func veterans(h *history) []*life {
	return slices.DeleteFunc(slices.Clone(h.lives), func(l *life) bool { return len(l.ages) < agesRaced })
}

// TestYearsBringAHorseToItsPeak compares the lengths with Gramm and Marksteiner's. Ours are about half of
// theirs, by design: class follows ability, and their ten lengths would multiply a horse's value by ten.
func TestYearsBringAHorseToItsPeak(t *testing.T) {
	horses, chance := veterans(longHistory(t)), rand.New(rand.NewPCG(*seed, 0))
	within(t, "the age of most ability", bestAge(horses), 4, 5)
	most := 100
	if *full {
		most = 500
	}
	horses = horses[:min(len(horses), most)]
	for _, trip := range []struct {
		furlongs   int
		gain, loss float64
	}{{6, 10, 6}, {9, 15, 9.5}} {
		behind := make([]float64, agesRaced)
		for _, l := range horses {
			for i, lengths := range againstItself(l, trip.furlongs, chance) {
				behind[i] += lengths / float64(len(horses))
			}
		}
		t.Logf("%d horses, lengths behind from two, by half years: %.1f", len(horses), behind)
		best, name := slices.Min(behind), fmt.Sprint(trip.furlongs, " furlongs: ")
		gain, loss := behind[0]-best, (behind[agesRaced-1]-best)*5/4 // at the rate of the first four years
		within(t, name+"lengths gained from two", gain, 0.33*trip.gain, 0.67*trip.gain)
		within(t, name+"lengths lost in five years", loss, 0.33*trip.loss, 0.67*trip.loss)
	}
}

func TestYearsShowEarlyAndLateHorses(t *testing.T) {
	var peaks, early, late sample
	for _, l := range veterans(longHistory(t)) {
		peak := ageAt(0)
		for i := range agesRaced {
			if l.ages[ageAt(i)].Class > l.ages[peak].Class {
				peak = ageAt(i)
			}
		}
		peaks.add(inYears(peak))
		early.count(inYears(peak) <= 4)
		late.count(inYears(peak) >= 5)
	}
	within(t, "mean age of a horse's best class", peaks.mean(), 4, 5)
	meanWithin(t, "at their best by four, %", early, 15, 45)
	meanWithin(t, "at their best at five or later, %", late, 15, 45)
}

func TestYearsShowThatATiredHorseWinsLess(t *testing.T) {
	var fresh, tired, spent, rested sample
	for _, r := range longHistory(t).runs {
		switch {
		case r.rested:
			rested.add(r.share)
		case r.tired == 0:
			fresh.add(r.share)
		case r.tired <= 2:
			tired.add(r.share)
		default:
			spent.add(r.share)
		}
	}
	meanWithin(t, "wins against a fair share: fresh", fresh, 1, 1.1)
	meanWithin(t, "one or two points tired", tired, 0.6, 0.9)
	meanWithin(t, "more tired than that", spent, 0.3, 0.75)
	meanWithin(t, "rested after running tired", rested, 0.95, 1.25)
}
