package engine

import (
	"fmt"
	"strconv"
	"strings"
)

// Outings are a horse's last five finishing positions, latest first.
// Zero stands for a start not yet made.
type Outings [5]uint8

// After returns the outings with one more finish at their head.
func (o Outings) After(place int) Outings {
	copy(o[1:], o[:])
	o[0] = uint8(place)
	return o
}

// String writes the outings as 3-1-12, or nothing for an unraced horse.
func (o Outings) String() string {
	var places []string
	for _, place := range o {
		if place != 0 {
			places = append(places, strconv.Itoa(int(place)))
		}
	}
	return strings.Join(places, "-")
}

// ParseOutings reads what [Outings.String] writes. Blanks, commas or slashes
// may stand for its dashes.
func ParseOutings(text string) (Outings, error) {
	var o Outings
	for i, word := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune("- ,/", r) }) {
		place, err := strconv.Atoi(word)
		if err != nil || place < 1 || place > MaxField || i >= len(o) {
			const want = "outings are up to %d places from 1 to %d, such as 3-1-12, not %.20q"
			return Outings{}, fmt.Errorf(want, len(o), MaxField, text)
		}
		o[i] = uint8(place)
	}
	return o, nil
}
