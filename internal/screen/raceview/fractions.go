package raceview

import (
	"hhr/crt"
	"hhr/engine/race"
	"hhr/internal/game/notation"
)

// A fraction is the time at a quarter-mile mark, as it is written.
type fraction struct{ mark, time string }

// latestFractions returns the last three of the times at each quarter mile.
func latestFractions(times []race.Time) []fraction {
	var latest []fraction
	for i := max(len(times)-3, 0); i < len(times); i++ {
		latest = append(latest, fraction{" " + quarter(i) + " ", times[i].String() + " "})
	}
	return latest
}

// quarter names the ith quarter-mile mark, counting from 0.
func quarter(i int) string { return notation.Pole(4 * (i + 1)) }

func fractionsWidth(fractions []fraction) int {
	total := 0
	for _, f := range fractions {
		total += width(f.mark + f.time)
	}
	return total
}

func drawFractions(s *crt.Screen, x, y int, fractions []fraction) {
	for _, f := range fractions {
		x = s.Print(x, y, crt.Cyan, f.mark)
		x = s.Print(x, y, crt.LightCyan, f.time)
	}
}
