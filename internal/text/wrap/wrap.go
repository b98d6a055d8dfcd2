// Package wrap breaks text into lines, for the screen and for paper.
package wrap

import (
	"strings"
	"unicode/utf8"

	"hhr/internal/text/cp437"
)

// Words fills the words of text, one space apart, into lines of at most width
// columns. A longer word, such as a path, has a line to itself.
func Words(text string, width int) []string { return Measured(text, width, cp437.Width) }

// Measured is [Words] for text whose columns are counted in some other way.
func Measured(text string, width int, measure func(string) int) []string {
	var lines []string
	for rest := strings.Join(strings.Fields(text), " "); rest != ""; {
		line := firstLine(rest, width, measure)
		lines = append(lines, line)
		rest = strings.TrimLeft(rest[len(line):], " ")
	}
	return lines
}

// Lines breaks text into lines of at most width runes, cutting a longer word.
// It keeps the text's own line breaks and spacing, and an indented line's
// continuations are indented to match.
func Lines(text string, width int) []string {
	width = max(width, 1)
	var lines []string
	for given := range strings.Lines(text) {
		rest := string([]rune(strings.TrimRight(given, " \r\n"))) // valid UTF-8, so that a cut is a prefix
		indent := min(len(given)-len(strings.TrimLeft(given, " ")), width/2)
		margin := ""
		for room := width; utf8.RuneCountInString(rest) > room; room = width - indent {
			line := firstLine(rest, room, utf8.RuneCountInString)
			if runes := []rune(line); len(runes) > room {
				line = string(runes[:room])
			}
			lines = append(lines, margin+strings.TrimRight(line, " "))
			rest = strings.TrimLeft(rest[len(line):], " ")
			margin = strings.Repeat(" ", indent)
		}
		lines = append(lines, margin+rest)
	}
	return lines
}

// firstLine returns as many whole words of text as fit in room, and at least one.
func firstLine(text string, room int, measure func(string) int) string {
	line := ""
	for end := 1; end <= len(text); end++ {
		if endsWord := text[end-1] != ' ' && (end == len(text) || text[end] == ' '); !endsWord {
			continue
		}
		if line != "" && measure(text[:end]) > room {
			break
		}
		line = text[:end]
	}
	return line
}
