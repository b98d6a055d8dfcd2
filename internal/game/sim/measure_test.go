package sim

import (
	"flag"
	"fmt"
	"math"
	"slices"
	"testing"

	"hhr/engine"
	"hhr/engine/race"
	"hhr/internal/dev/must"
)

var (
	full   = flag.Bool("full", false, "measure the betting targets too, and everything at full size")
	meets  = flag.Int("meets", 2000, "the `number` of meets that -full measures")
	priced = flag.Int("priced", 8, "the `number` of meets with betting, without -full")
	course = flag.Int("course", 1, "the `number` of the ready-made course to run on")
	crowd  = flag.String("crowd", "normal", "normal or small")
	seed   = flag.Uint64("seed", 1, "the seed of the meets measured")
)

// onBothRegisters runs a test on the starting Register, and on what 1,000 meets make of it.
func onBothRegisters(t *testing.T, test func(t *testing.T, c Config, aged bool)) {
	t.Run("new", func(t *testing.T) { test(t, start(), false) })
	t.Run("aged", func(t *testing.T) {
		c := start()
		c.Register = aged(t)
		test(t, c, true)
	})
}

var agedRegister engine.Register

func aged(t testing.TB) engine.Register {
	if agedRegister == nil {
		c := start()
		c.Warm = 1000
		agedRegister = must.Get(Run(t.Context(), c, nil))
	}
	return agedRegister
}

// unpriced runs meets without the betting, which takes nearly all the time.
func unpriced(t testing.TB, c Config, meets int) (races []*Race) {
	track := newTrack(c)
	for i := range meets {
		meet, err := track.meet(i + 1)
		must.Do(t, err)
		races = append(races, meet...)
	}
	return races
}

// within logs a figure, and fails if it misses its target.
func within(t *testing.T, name string, got, lo, hi float64) {
	t.Helper()
	line := fmt.Sprintf("%-58s %8.2f   (%.4g to %.4g)", name, got, lo, hi)
	if got >= lo && got <= hi {
		t.Log(line)
	} else {
		t.Error(line, "MISSED")
	}
}

// meanWithin is within for a mean. Without -full the sample is small, so it is allowed three standard errors.
func meanWithin(t *testing.T, name string, s sample, lo, hi float64) {
	t.Helper()
	slack := 0.0
	if !*full {
		slack = 3 * s.standardError()
	}
	within(t, name, s.mean(), lo-slack, hi+slack)
}

// medianWithin is the same for a median, whose standard error is 50/√n percentiles.
func medianWithin(t *testing.T, name string, s sample, lo, hi float64) {
	t.Helper()
	if !*full {
		spread := int(3 * 50 / math.Sqrt(float64(len(s))))
		lo -= s.percentile(50+spread) - s.median()
		hi += s.median() - s.percentile(50-spread)
	}
	within(t, name, s.median(), lo, hi)
}

// above logs two figures, and fails unless the first is the greater.
func above(t *testing.T, name string, more, less float64) {
	t.Helper()
	line := fmt.Sprintf("%-58s %8.2f > %.2f", name, more, less)
	if more > less {
		t.Log(line)
	} else {
		t.Error(line, "MISSED")
	}
}

// A sample is a list of measurements.
type sample []float64

func (s *sample) add(x float64) { *s = append(*s, x) }

// count adds 100 for a hit and 0 for a miss, so that the mean is a percentage.
func (s *sample) count(hit bool) {
	s.add(0)
	if hit {
		(*s)[len(*s)-1] = 100
	}
}

// impact adds a runner, so that the mean is wins against a fair share of them.
func (s *sample) impact(r *Race, post int) {
	s.add(0)
	if r.winner() == post {
		(*s)[len(*s)-1] = float64(len(r.Horses))
	}
}

func (s sample) mean() (sum float64) {
	for _, x := range s {
		sum += x
	}
	return sum / float64(len(s))
}

func (s sample) standardError() float64 {
	mean, squares := s.mean(), 0.0
	for _, x := range s {
		squares += (x - mean) * (x - mean)
	}
	return math.Sqrt(squares) / float64(len(s))
}

func (s sample) percentile(p int) float64 {
	if len(s) == 0 {
		return math.NaN()
	}
	return slices.Sorted(slices.Values(s))[len(s)*p/100]
}

func (s sample) median() float64 { return s.percentile(50) }

func (r *Race) winner() int { return r.Result.Order[0].Post }

// ordinary reports whether the field is of the size that most targets are for.
func (r *Race) ordinary() bool { return len(r.Horses) == 8 || len(r.Horses) == 9 }

func inLengths(d race.Distance) float64 { return float64(d) / float64(race.Length) }
func inSeconds(t race.Time) float64     { return float64(t) / float64(race.Second) }
