package crt

import "strings"

// Abridge is like [Fit], for a name. One that is too long first loses a leading
// "The", and then ends at a whole word, or with a full stop after part of one.
func Abridge(name string, width int) string {
	const fewestLetters = 2 // of a word, to be worth showing
	if length(name) > width {
		name = strings.TrimPrefix(name, "The ")
	}
	runes := []rune(name)
	if len(runes) <= width || width < 2 || runes[width] == ' ' {
		return Fit(name, width)
	}
	kept := string(runes[:width-1])
	if runes[width-1] == ' ' {
		return Fit(kept, width)
	}
	if gap := strings.LastIndexByte(kept, ' '); gap > 0 && length(kept[gap+1:]) < fewestLetters {
		return Fit(kept[:gap], width)
	}
	return kept + "."
}
