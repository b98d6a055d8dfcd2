package commentary

import (
	"strconv"
	"strings"

	"hhr/engine/race"
)

var numbers = [...]string{
	"no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
	"eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty",
}

// number says n aloud.
func number(n int) string {
	if n >= 0 && n < len(numbers) {
		return numbers[n]
	}
	return strconv.Itoa(n)
}

// Lengths says a gap aloud: "a neck", "half a length", "three lengths". From two
// lengths on, it is to the nearest whole one.
func Lengths(d race.Distance) string {
	if d >= 2*race.Length {
		d = (d + race.Length/2) / race.Length * race.Length
	}
	return exactly(d)
}

var fractions = map[string]string{"1/4": "a quarter", "1/2": "a half", "3/4": "three-quarters"}

// exactly says a gap aloud just as the chart gives it.
func exactly(d race.Distance) string {
	margin := d.Margin()
	whole, part, _ := strings.Cut(margin, " ")
	if part != "" {
		part = " and " + fractions[part]
	}
	switch n, err := strconv.Atoi(whole); {
	case margin == "1/2":
		return "half a length"
	case margin == "3/4":
		return "three-quarters of a length"
	case err != nil:
		return "a " + margin
	case n == 1:
		return "a length" + part
	case n < len(numbers):
		return numbers[n] + strings.TrimSuffix(part, "s") + " lengths"
	}
	return margin + " lengths"
}
