package sim

import (
	"cmp"
	"fmt"
	"slices"
	"testing"

	"hhr/engine"
	"hhr/engine/race"
	"hhr/internal/dev/must"
	"hhr/internal/game/handicap"
)

// TestRunning holds the races of the sample program to what real ones look like.
func TestRunning(t *testing.T) {
	onBothRegisters(t, checkRunning)
}

func checkRunning(t *testing.T, c Config, _ bool) {
	size := 500
	if *full {
		size = *meets
	}
	races := unpriced(t, c, size)
	checkFinishes(t, races)
	checkPosts(t, races)
	checkForm(t, races)
	checkStyles(t, races)
	checkTimes(t, "sample program", races)
	checkRecord(t, races)

	middle := engine.Suggest(3000, 9000)
	middle.Name, middle.Claiming, c.Program.Races = "Middle class", 0, nil
	for _, middle.Furlongs = range []int{5, 6, 7, 8, 9} {
		c.Program.Races = append(c.Program.Races, middle)
	}
	checkTimes(t, "middle class", unpriced(t, c, 100))
}

func checkFinishes(t *testing.T, races []*Race) {
	var margin, spread, led, neck, length, handy sample
	for _, r := range races {
		margin.add(inLengths(r.Result.Order[1].Margin))
		led.count(r.Quarter.Horses[0].Post == r.winner())
		if r.ordinary() {
			spread.add(inLengths(r.Result.Order[len(r.Horses)-1].Behind))
			neck.count(inLengths(r.Result.Order[1].Margin) <= 0.3)
			length.count(r.Result.Order[1].Margin <= race.Length)
			quarter, _ := r.Quarter.Horse(r.winner())
			handy.count(quarter.Place <= 3)
		}
	}
	within(t, "winning margin, 10th percentile", margin.percentile(10), 0, 0.4)
	within(t, "winning margin, median", margin.median(), 1.2, 2.4)
	within(t, "winning margin, 90th percentile", margin.percentile(90), 4, 8)
	within(t, "first to last, 8-9 runners", spread.median(), 14, 26)
	within(t, "winner led after a quarter, %", led.mean(), 20, 35)
	within(t, "won by a neck or less, 8-9 runners, %", neck.mean(), 17, 30)
	within(t, "won by a length or less, 8-9 runners, %", length.mean(), 35, 50)
	within(t, "winner in the first three after a quarter, 8-9 runners, %", handy.mean(), 54, 70)
}

func checkPosts(t *testing.T, races []*Race) {
	var rail, outside sample
	for _, r := range races {
		rail.impact(r, 1)
		outside.impact(r, len(r.Horses))
	}
	within(t, "post 1's wins against its fair share", rail.mean(), 0.9, 1.4)
	above(t, "post 1 against the outside post", rail.mean(), outside.mean())
}

// checkForm compares the best in each field with the worst, by each figure that
// the Register prints.
func checkForm(t *testing.T, races []*Race) {
	for _, figure := range []struct {
		name string
		of   func(engine.Horse) int
	}{
		{"class", func(h engine.Horse) int { return int(h.Class) }},
		{"st", func(h engine.Horse) int { return h.Ratings.Summary().Start }},
		{"mid", func(h engine.Horse) int { return h.Ratings.Summary().Middle }},
		{"str", func(h engine.Horse) int { return h.Ratings.Summary().Stretch }},
	} {
		var best, worst sample
		order := func(a, b engine.Horse) int { return cmp.Compare(figure.of(a), figure.of(b)) }
		for _, r := range races {
			best.impact(r, 1+slices.Index(r.Horses, slices.MaxFunc(r.Horses, order)))
			worst.impact(r, 1+slices.Index(r.Horses, slices.MinFunc(r.Horses, order)))
		}
		above(t, "highest "+figure.name+" in the field against lowest", best.mean(), worst.mean())
	}
}

// A contrast holds how horses did in races of two kinds.
type contrast map[engine.ID]*[2]sample

func (c contrast) add(r *Race, post int, second bool) {
	id, kind := r.Horses[post-1].ID, 0
	if second {
		kind = 1
	}
	if c[id] == nil {
		c[id] = new([2]sample)
	}
	c[id][kind].impact(r, post)
}

// pooled returns the wins against a fair share in each kind of race.
func (c contrast) pooled() (first, second float64) {
	var all [2]sample
	for _, s := range c {
		all[0], all[1] = append(all[0], s[0]...), append(all[1], s[1]...)
	}
	return all[0].mean(), all[1].mean()
}

// paired is like pooled, but compares each horse only with itself.
func (c contrast) paired() (first, second float64) {
	var weights float64
	for _, s := range c {
		if w := float64(min(len(s[0]), len(s[1]))); w > 0 {
			first, second, weights = first+w*s[0].mean(), second+w*s[1].mean(), weights+w
		}
	}
	return first / weights, second / weights
}

func checkStyles(t *testing.T, races []*Race) {
	frontByTrip, closersByTrip, frontByPace, closersByPace := contrast{}, contrast{}, contrast{}, contrast{}
	for _, r := range races {
		var front, closers []int
		for i, h := range r.Horses {
			switch handicap.StyleOf(h.Ratings.Summary()) {
			case handicap.FrontRunner:
				front = append(front, i+1)
			case handicap.Closer:
				closers = append(closers, i+1)
			case handicap.Stalker:
			}
		}
		sprint := r.Conditions.Furlongs < 8
		for _, post := range front {
			frontByTrip.add(r, post, !sprint)
			frontByPace.add(r, post, len(front) > 1)
		}
		for _, post := range closers {
			closersByTrip.add(r, post, sprint)
			if !sprint {
				closersByPace.add(r, post, len(front) < 3)
			}
		}
	}
	check := func(name string, measure func() (float64, float64)) {
		more, less := measure()
		above(t, name, more, less)
	}
	check("front-runners in sprints against routes", frontByTrip.pooled)
	check("closers in routes against sprints", closersByTrip.pooled)
	check("front-runners alone against in company", frontByPace.paired)
	check("closers in routes with three front-runners against fewer", closersByPace.paired)
}

// realTimes are the median quarter, half and finish on a fast track, by furlongs.
var realTimes = [...][3]float64{
	5: {22.7, 46.3, 59.0}, 6: {21.8, 45.3, 70.3}, 7: {23.0, 46.3, 83.9}, 8: {23.0, 46.1, 96.4}, 9: {23.9, 48.2, 110.6},
}

func checkTimes(t *testing.T, who string, races []*Race) {
	var times [len(realTimes)][3]sample
	for _, r := range races {
		s := &times[r.Conditions.Furlongs]
		s[0].add(inSeconds(r.Result.Fractions[0]))
		s[1].add(inSeconds(r.Result.Fractions[1]))
		s[2].add(inSeconds(r.Result.Order[0].Time))
	}
	for furlongs := engine.MinFurlongs; furlongs <= engine.MaxFurlongs; furlongs++ {
		for i, call := range []string{"quarter", "half", "finish"} {
			want, slack := realTimes[furlongs][i], []float64{0.04, 0.04, 0.02}[i]
			name := fmt.Sprintf("%s, %d furlongs, %s", who, furlongs, call)
			within(t, name, times[furlongs][i].median(), want*(1-slack), want*(1+slack))
		}
	}
}

// checkRecord holds the best time of the best horses to the real record.
func checkRecord(t *testing.T, races []*Race) {
	var times sample
	for _, r := range races {
		if r.Conditions.Furlongs == 9 {
			times.add(inSeconds(r.Result.Order[0].Time))
		}
	}
	within(t, "fastest 9 furlongs", times.percentile(0), 105, 109)
}

// TestClassHoldsUp follows the Register through many meets.
func TestClassHoldsUp(t *testing.T) {
	c := start()
	first := c.Register
	c.Register = aged(t)
	checkClasses(t, "1,000 meets", c, first)
	if *full {
		c.Warm = 4000
		c.Register = must.Get(Run(t.Context(), c, nil))
		checkClasses(t, "5,000 meets", c, first)
	}
}

func checkClasses(t *testing.T, when string, c Config, first engine.Register) {
	var was, is, risen, fallen sample
	for i, h := range c.Register {
		was.add(float64(first[i].Class))
		is.add(float64(h.Class))
		switch from := first[i].Class; {
		case from <= 2000:
			risen.count(h.Class >= from*3/2)
		case from >= 30_000:
			fallen.count(h.Class <= from*3/4)
		}
	}
	within(t, when+": top class against its start", slices.Max(is)/slices.Max(was), 0.5, 2)
	within(t, when+": mean class against its start", is.mean()/was.mean(), 0.8, 1.25)
	within(t, when+": cheap horses up by half, %", risen.mean(), 3, 60)
	within(t, when+": champions down by a quarter, %", fallen.mean(), 3, 60)
	for i, conditions := range c.Program.Races {
		eligible := c.Register.Select(func(h engine.Horse) bool { return conditions.Eligibility(h) == engine.Eligible })
		name := fmt.Sprintf("%s: horses eligible for race %d", when, i+1)
		within(t, name, float64(len(eligible)), 24, float64(len(first)))
	}
	races := unpriced(t, c, 100)
	short := slices.ContainsFunc(races, func(r *Race) bool {
		return len(r.Horses) < engine.RoundField || r.Number == 2 && len(r.Horses) < engine.MaxField
	})
	if short || len(races) != 100*len(c.Program.Races) {
		t.Errorf("%s: a race did not fill", when)
	}
}
