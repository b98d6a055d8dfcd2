package crt

import (
	"strings"
	"unicode/utf8"

	"hhr/internal/text/wrap"
)

// length returns the number of cells that Print fills with text.
func length(text string) int { return utf8.RuneCountInString(text) }

// Fit returns text cut or padded to exactly width cells.
func Fit(text string, width int) string {
	width = max(width, 0)
	for i := range text {
		if width == 0 {
			return text[:i]
		}
		width--
	}
	return text + strings.Repeat(" ", width)
}

// Abridge is like [Fit], for a name. One that is too long first loses a leading
// "The", and then ends at a whole word, or with a full stop after part of one.
func Abridge(name string, width int) string {
	const fewestLetters = 2 // of a word, to be worth showing
	if length(name) > width {
		name = strings.TrimPrefix(name, "The ")
	}
	runes := []rune(name)
	if len(runes) <= width || width < 2 || runes[width] == ' ' || runes[width-1] == ' ' {
		return Fit(name, width)
	}
	kept := string(runes[:width-1])
	if gap := strings.LastIndexByte(kept, ' '); gap > 0 && length(kept[gap+1:]) < fewestLetters {
		return Fit(kept[:gap], width)
	}
	return kept + "."
}

// Wrap breaks text into lines of at most width cells, at spaces where it can.
// It keeps the text's own line breaks and spacing, and an indented line's
// continuations are indented to match.
func Wrap(text string, width int) []string { return wrap.Lines(text, width) }
