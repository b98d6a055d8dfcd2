package engine

import (
	"fmt"
	"strconv"
	"strings"
)

// ParseOutings reads what [Outings.String] writes. Blanks, commas or slashes
// may stand for its dashes.
func ParseOutings(text string) (Outings, error) {
	const lastPlace = 16
	var o Outings
	for i, word := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune("- ,/", r) }) {
		place, err := strconv.Atoi(word)
		if err != nil || place < 1 || place > lastPlace || i >= len(o) {
			return Outings{}, fmt.Errorf("outings are up to %d places from 1 to %d, such as 3-1-12, not %.20q", len(o), lastPlace, text)
		}
		o[i] = uint8(place)
	}
	return o, nil
}
