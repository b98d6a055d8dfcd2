package sim

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/studbook"
)

func classesOf(horses engine.Register) (s sample) {
	for _, h := range horses {
		s.add(float64(h.Class))
	}
	return s
}

// TestYearsLeaveTheRegisterAsItWas holds every year to the first, and not only the last.
func TestYearsLeaveTheRegisterAsItWas(t *testing.T) {
	h, first := longHistory(t), classesOf(start().Register)
	for _, figure := range []struct {
		name   string
		of     func(sample) float64
		lo, hi float64
	}{
		{"size", func(s sample) float64 { return float64(len(s)) }, 0.95, 1.05},
		{"mean class", sample.mean, 0.85, 1.15},
		{"median class", sample.median, 0.75, 1.3},
		{"class at the 10th percentile", func(s sample) float64 { return s.percentile(10) }, 0.5, 2},
		{"class at the 90th percentile", func(s sample) float64 { return s.percentile(90) }, 0.8, 1.2},
		{"top class", slices.Max[sample], 0.8, 1.7},
	} {
		var ratios sample
		for _, horses := range h.registers {
			ratios.add(figure.of(classesOf(horses)) / figure.of(first))
		}
		within(t, figure.name+" against its start, lowest year", slices.Min(ratios), figure.lo, figure.hi)
		within(t, figure.name+" against its start, highest year", slices.Max(ratios), figure.lo, figure.hi)
		later := ratios[len(ratios)/2:].mean()
		within(t, "and over the later half of the years", later, (1+2*figure.lo)/3, (1+2*figure.hi)/3)
	}
	within(t, "most records in the stud book, for each horse in the Register",
		float64(slices.Max(h.books))/float64(len(first)), 1, 4)
}

func TestYearsFillEveryRace(t *testing.T) {
	h, c := longHistory(t), start()
	within(t, "races that did not fill", float64(h.unfilled), 0, 0)
	for i, conditions := range c.Program.Races {
		eligible := func(horses engine.Register) float64 {
			admits := func(h engine.Horse) bool { return conditions.Eligibility(h) == engine.Eligible }
			return float64(len(horses.Select(admits)))
		}
		var counts sample
		for _, horses := range h.registers {
			counts.add(eligible(horses))
		}
		name := fmt.Sprintf("race %d: eligible against the first %.0f", i+1, eligible(c.Register))
		within(t, name, counts.mean()/eligible(c.Register), 0.6, 1.5)
		within(t, "and the fewest in any year", slices.Min(counts), 24, float64(len(c.Register)))
	}
}

// TestYearsKeepTheRacingTargets runs the last year's Register as any other is run, with time stopped.
func TestYearsKeepTheRacingTargets(t *testing.T) {
	c := start()
	c.Register = longHistory(t).Horses
	checkRunning(t, c, true)
	if *full {
		checkBetting(t, c, true)
	}
}

func TestYearsSeldomRepeatAName(t *testing.T) {
	uses, words := map[string]int{}, map[string]int{}
	var repeated, numbered sample
	for _, l := range longHistory(t).lives[len(start().Register):] {
		repeated.count(uses[l.Name] > 0)
		numbered.count(strings.ContainsAny(l.Name, "0123456789"))
		uses[l.Name]++
		words[strings.Fields(l.Name)[0]]++
	}
	within(t, fmt.Sprintf("of %d names, given before, %%", len(repeated)), repeated.mean(), 0, 30)
	within(t, "with a number, %", numbered.mean(), 0, 0)
	commonest := slices.Max(slices.Collect(maps.Values(words)))
	within(t, "with the commonest first word, %", 100*float64(commonest)/float64(len(repeated)), 0, 3)
}

func TestYearsDoNotEndAnOddRegister(t *testing.T) {
	first := start().Register
	for name, odd := range map[string]struct {
		size  int
		alter func(*engine.Horse)
	}{
		"the smallest":      {game.MinTimedHorses, func(*engine.Horse) {}},
		"the largest":       {game.MaxTimedHorses, func(*engine.Horse) {}},
		"geldings":          {game.MinTimedHorses, func(h *engine.Horse) { h.Sex = engine.Gelding }},
		"mares":             {game.MinTimedHorses, func(h *engine.Horse) { h.Sex = engine.Mare }},
		"one class":         {game.MinTimedHorses, func(h *engine.Horse) { h.Class = 5_000 }},
		"the lowest class":  {game.MinTimedHorses, func(h *engine.Horse) { h.Class = engine.MinClass }},
		"the highest class": {game.MinTimedHorses, func(h *engine.Horse) { h.Class = engine.MaxClass }},
	} {
		t.Run(name, func(t *testing.T) {
			horses := make(engine.Register, odd.size)
			for i := range horses {
				horses[i] = first[i*len(first)/odd.size]
				horses[i].ID, horses[i].Name = engine.ID(i+1), fmt.Sprint("Horse ", i+1)
				odd.alter(&horses[i])
			}
			checkSurvival(t, newHistory(t, horses, *seed))
		})
	}
}

// checkSurvival runs one meet, and only closes the rest, since it is the breeding that might fail.
func checkSurvival(t *testing.T, h *history) {
	size := h.time().Size
	n := max(5_000/size, 2)
	if *full {
		n = *years
	}
	h.runMeet(t)
	var sizes sample
	for range n * game.SeasonMeets {
		h.do(t, game.CloseMeet{})
		sizes.add(float64(len(h.Horses)) / float64(size))
	}
	if err := h.Audit(); err != nil {
		t.Error(err)
	}
	within(t, "smallest size against the first", slices.Min(sizes), 0.5, 1.05)
	within(t, "last size against the first", sizes[len(sizes)-1], 0.9, 1.1)
	mares := h.time().Book.Select(func(r studbook.Record) bool { return r.Stage == studbook.Broodmare })
	above(t, "broodmares against a year's crop", float64(len(mares)), float64(h.time().Review.Crop))
	above(t, "sires at stud", float64(len(h.time().Sires())), 8)
}
