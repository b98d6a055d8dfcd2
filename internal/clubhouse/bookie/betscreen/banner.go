package betscreen

import (
	"strings"
	"unicode/utf8"

	"hhr/crt"
)

const letterRows = 3

var letters = map[rune][letterRows]string{
	' ':  {"  ", "  ", "  "},
	'\'': {"█", " ", " "},
	'A':  {"▄▀▀▄", "█▄▄█", "▀  ▀"},
	'D':  {"█▀▀▄", "█  █", "▀▀▀ "},
	'E':  {"█▀▀▀", "█▀▀ ", "▀▀▀▀"},
	'I':  {"▀█▀", " █ ", "▀▀▀"},
	'N':  {"█▄  █", "█ ▀▄█", "▀   ▀"},
	'P':  {"█▀▀▄", "█▀▀ ", "▀   "},
	'Q':  {"▄▀▀▄ ", "█ ▄█ ", " ▀▀ ▀"},
	'R':  {"█▀▀▄", "█▀█ ", "▀  ▀"},
	'S':  {"▄▀▀▀", " ▀▀▄", "▀▀▀ "},
	'T':  {"▀▀█▀▀", "  █  ", "  ▀  "},
	'U':  {"█  █", "█  █", " ▀▀ "},
	'W':  {"█   █", "█ █ █", " ▀ ▀ "},
	'Y':  {"▀▄ ▄▀", "  █  ", "  ▀  "},
}

// Banner draws a title in big letters across the middle of the screen, from row
// y down. It has only the letters that the games use. In ASCII, which has no
// half blocks, it spaces out small ones.
func Banner(c *crt.Console, y int, a crt.Attr, title string) {
	if c.Look().ASCII {
		spaced := strings.Join(strings.Split(title, ""), "  ")
		rule := strings.Repeat("=", utf8.RuneCountInString(spaced))
		for i, row := range []string{rule, spaced, rule} {
			c.Center(y+i, a, row)
		}
		return
	}
	for row := range letterRows {
		var parts []string
		for _, r := range title {
			parts = append(parts, letters[r][row])
		}
		c.Center(y+row, a, strings.Join(parts, " "))
	}
}
