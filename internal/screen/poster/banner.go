package poster

import (
	"strings"

	"hhr/crt"
)

// Banner writes some capitals in broad letters across the middle of the screen, on LineRows rows
// from y down. Unlike a picture it has the background of attr. In ASCII it spaces out small letters.
func Banner(c *crt.Console, y int, attr crt.Attr, capitals string) {
	lines := Spell(capitals).enlarged(size{2, 1}).Lines()
	if c.Look().ASCII {
		spaced := strings.Join(strings.Split(capitals, ""), "  ")
		rule := strings.Repeat("=", len(spaced))
		lines = []string{rule, spaced, rule}
	}
	for i, line := range lines {
		c.Center(y+i, attr, line)
	}
}

// Lines returns big letters as text, in half blocks.
func (p Picture) Lines() []string {
	blocks := []rune(" ▀▄█")
	dot := func(column, row int) int {
		if row < len(p) && p[row][column] == '#' {
			return 1
		}
		return 0
	}
	lines := make([]string, p.Rows())
	for row := range lines {
		for column := range p.Width() {
			lines[row] += string(blocks[dot(column, 2*row)+2*dot(column, 2*row+1)])
		}
	}
	return lines
}
