// Package notation writes the measures of a race, each in one way. All of it is
// ASCII, and so the same on every screen, terminal and printer.
//
//	a time               :23.4, 1:10.8     race.Time.String
//	a margin             neck, 0.5, 2.3    Margin, and Lengths in a sentence
//	a distance           6 furlongs        Furlongs, Sixteenths
//	a point of the race  1/4, 1 MILE       Pole
package notation

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hhr/engine/race"
	"hhr/internal/text/english"
)

// MarginWidth is the most columns that a Margin takes.
const MarginWidth = 4

// Margin writes the gap between two horses for a column: "nose", "head", "neck",
// lengths to a tenth, and whole lengths from ten on. The point, even in 1.0, tells
// a margin from a place beside it.
func Margin(d race.Distance) string {
	name, ok := marginName(d)
	if ok {
		return name
	}
	n := Tenths(d)
	if n >= 100 {
		return strconv.Itoa((n + 5) / 10)
	}
	return fmt.Sprintf("%d.%d", n/10, n%10)
}

// Lengths is Margin for a sentence: "a neck", "2.3 lengths".
func Lengths(d race.Distance) string {
	name, ok := marginName(d)
	if ok {
		return "a " + name
	}
	return Margin(d) + " lengths"
}

// marginName returns the name of a gap that is too small to be given in lengths.
func marginName(d race.Distance) (name string, ok bool) {
	name = d.Margin()
	return name, slices.Contains([]string{"nose", "head", "neck"}, name)
}

// Tenths returns a gap to the nearest tenth of a length.
func Tenths(d race.Distance) int { return int((10*d + race.Length/2) / race.Length) }

// Furlongs writes a distance: "6 furlongs".
func Furlongs(n int) string { return english.Count(n, "furlong") }

// Sixteenths is Furlongs for a distance in sixteenths of a mile: "6.5 furlongs".
func Sixteenths(n int) string {
	if n%2 == 1 {
		return fmt.Sprintf("%d.5 furlongs", n/2)
	}
	return Furlongs(n / 2)
}

// Pole names a point of the race by sixteenths of a mile: "3/8", "1 MILE", "1 1/16".
func Pole(sixteenths int) string {
	whole, n, d := sixteenths/16, sixteenths%16, 16
	if n == 0 {
		return fmt.Sprint(whole, " MILE")
	}
	for n%2 == 0 {
		n, d = n/2, d/2
	}
	return strings.TrimPrefix(fmt.Sprintf("%d %d/%d", whole, n, d), "0 ")
}
