package crt

import (
	"strings"
	"unicode/utf8"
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

// Wrap breaks text into lines of at most width cells, at spaces where it can.
// It keeps the text's own line breaks and spacing, and an indented line's
// continuations are indented to match.
func Wrap(text string, width int) []string {
	width = max(width, 1)
	var lines []string
	for line := range strings.Lines(text) {
		rest := []rune(strings.TrimRight(line, " \r\n"))
		indent := min(len(line)-len(strings.TrimLeft(line, " ")), width/2)
		margin := ""
		for room := width; len(rest) > room; room = width - indent {
			cut := breakAt(rest, room)
			lines = append(lines, margin+strings.TrimRight(string(rest[:cut]), " "))
			for rest = rest[cut:]; rest[0] == ' '; {
				rest = rest[1:]
			}
			margin = strings.Repeat(" ", indent)
		}
		lines = append(lines, margin+string(rest))
	}
	return lines
}

// breakAt returns the end of the last whole word within room cells, or room.
func breakAt(line []rune, room int) int {
	for i := room; i > 0; i-- {
		if line[i] == ' ' && line[i-1] != ' ' {
			return i
		}
	}
	return room
}
