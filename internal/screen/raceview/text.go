package raceview

import (
	"slices"
	"strings"

	"hhr/crt"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/cp437"
)

func width(text string) int { return cp437.Width(text) }

// linkWords say nothing without the word that follows.
var linkWords = strings.Fields("a an and 'n 'n' n' at by de du for from in la le o' of on or the to with")

// abridge returns a name in at most n columns. One that is cut is marked, and does not end in a link word.
func abridge(name string, n int) string {
	short := strings.TrimRight(widgets.Abridge(name, n), " ")
	if short == name {
		return name
	}
	words, kept := strings.Fields(strings.TrimPrefix(name, "The ")), strings.Fields(short)
	for len(kept) > 1 && len(kept) < len(words) && slices.Contains(linkWords, strings.ToLower(words[len(kept)-1])) {
		kept = kept[:len(kept)-1]
		short = strings.TrimRight(strings.Join(kept, " "), ".,") + "."
	}
	return short
}

// cut returns as much of text as fits in n columns.
func cut(text string, n int) string { return strings.TrimRight(crt.Fit(text, n), " ") }
