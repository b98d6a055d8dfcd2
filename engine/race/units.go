package race

import (
	"fmt"
	"strconv"
)

// A Distance is a number of inches.
type Distance int

// The units of distance.
const (
	Foot      Distance = 12
	Length             = 8 * Foot // of a horse
	Sixteenth          = 330 * Foot
	Furlong            = 2 * Sixteenth
	Mile               = 8 * Furlong
)

// Margins up to these have names instead of numbers.
const (
	nose = Length / 12
	head = Length / 5
	neck = Length * 3 / 8
)

// Margin writes the gap between two horses as a chart does: "nose", "head",
// "neck", "3/4", "2 1/4", and whole lengths from ten on.
func (d Distance) Margin() string {
	switch {
	case d <= nose:
		return "nose"
	case d <= head:
		return "head"
	case d <= neck:
		return "neck"
	case d >= 10*Length:
		return strconv.Itoa(d.count(Length))
	}
	quarters := d.count(Length / 4)
	whole, part := strconv.Itoa(quarters/4), [...]string{"", "1/4", "1/2", "3/4"}[quarters%4]
	switch {
	case quarters < 4:
		return part
	case part == "":
		return whole
	}
	return whole + " " + part
}

// Short is [Distance.Margin] for a narrow column: "no", "hd", "nk", "½", "2¼",
// "14". Code page 437 has no three quarters, so those round up or down.
func (d Distance) Short() string {
	switch {
	case d <= nose:
		return "no"
	case d <= head:
		return "hd"
	case d <= neck:
		return "nk"
	case d >= 10*Length:
		return strconv.Itoa(d.count(Length))
	}
	quarters := d.count(Length / 4)
	if quarters%4 == 3 {
		quarters = 2 * d.count(Length/2)
	}
	part := [...]string{"", "¼", "½"}[quarters%4]
	if quarters < 4 {
		return part
	}
	return strconv.Itoa(quarters/4) + part
}

// count gives d in the nearest whole number of units.
func (d Distance) count(unit Distance) int { return int((d + unit/2) / unit) }

// A Time is a number of milliseconds on the race clock.
type Time int

// Second is a second on the race clock, in which a horse runs six lengths.
const Second Time = 1000

const fifth = Second / 5

// String writes t as a teletimer does, cut to a fifth of a second: ":22.4",
// "1:10.8".
func (t Time) String() string { return fmt.Sprintf("%s.%d", t.whole(), t%Second/fifth*2) }

// Fifths writes t as a chart does: ":22 2/5", "1:10".
func (t Time) Fifths() string {
	if n := t % Second / fifth; n > 0 {
		return fmt.Sprintf("%s %d/5", t.whole(), n)
	}
	return t.whole()
}

func (t Time) whole() string {
	s := int(t / Second)
	if s < 60 {
		return fmt.Sprintf(":%02d", s)
	}
	return fmt.Sprintf("%d:%02d", s/60, s%60)
}

// micros is the simulation's own unit, a microsecond. A horse's place in the
// race is the time at which it passes the pole that the leader has reached.
type micros = int32

const (
	milli     micros = 1000
	perInch   micros = 1736 // a length in a sixth of a second
	oneLength        = perInch * micros(Length)
)

func toTime(t micros) Time         { return Time(t / milli) }
func toDistance(t micros) Distance { return Distance(t / perInch) }
