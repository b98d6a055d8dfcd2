// Package plot draws column charts in text, for a screen or a printer.
package plot

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// A Chart is a run of values, drawn as columns that rise or hang from a base line.
type Chart struct {
	Values []int64
	Names  []string // one for each value; those that have room go below the columns
	Base   int64
	Label  func(int64) string // writes a value for the scale
}

// Add adds a value at the right.
func (c *Chart) Add(name string, value int64) {
	c.Names = append(c.Names, name)
	c.Values = append(c.Values, value)
}

// A Style is the glyphs of a medium.
type Style struct{ Full, Upper, Lower, Base, Grid, Axis, Tick rune }

// Blocks shows half a row. Plain is for what has only ASCII.
var (
	Blocks = Style{'█', '▀', '▄', '─', '·', '│', '┤'}
	Plain  = Style{'#', '#', '#', '-', '.', '|', '+'}
)

// A Row is one line of a drawn chart.
type Row struct {
	Scale string // the label and the axis, as wide in every row
	Cells string
	Level int // rows above the base line; negative below it
}

const maxColumn = 6 // the widest, with the gap after it

// Draw draws the chart in height rows, of at least 3, and a row of names. If
// the values are too many for the width, it shows the last of them.
func (c Chart) Draw(width, height int, style Style) (rows []Row, names string) {
	step, top := c.scale(height)
	labels, margin := make([]string, height), 0
	for i := range labels {
		if level := top - i; level%2 == 0 && (c.Base+int64(level)*step >= 0 || c.least() < 0) {
			labels[i] = c.Label(c.Base + int64(level)*step)
			margin = max(margin, utf8.RuneCountInString(labels[i]))
		}
	}
	room := max(width-margin-2, 1)
	first := max(len(c.Values)-room, 0)
	pitch := min(room/max(len(c.Values)-first, 1), maxColumn)
	for i, label := range labels {
		level, axis := top-i, style.Axis
		cells := []rune(strings.Repeat(" ", room))
		if label != "" {
			axis = style.Tick
		}
		for x := range cells {
			if level == 0 {
				cells[x] = style.Base
			} else if label != "" && x%2 == 1 {
				cells[x] = style.Grid
			}
		}
		for n, v := range c.Values[first:] {
			if glyph, ok := style.part(halves(v-c.Base, step), level); ok {
				copy(cells[n*pitch:], slices.Repeat([]rune{glyph}, max(pitch-1, 1)))
			}
		}
		rows = append(rows, Row{fmt.Sprintf("%*s %c", margin, label, axis), string(cells), level})
	}
	return rows, strings.Repeat(" ", margin+2) + spread(c.Names[first:], pitch, room)
}

func (c Chart) least() int64 { return slices.Min(append([]int64{c.Base}, c.Values...)) }

// scale returns the smallest round step for a row that shows every value, and the level of the top row.
func (c Chart) scale(height int) (step int64, top int) {
	most := slices.Max(append([]int64{c.Base}, c.Values...))
	for unit := int64(1); ; unit *= 10 {
		for _, step := range []int64{unit, unit * 3 / 2, 2 * unit, unit * 5 / 2, 4 * unit, 5 * unit} {
			up, down := halves(most-c.Base, step)/2, halves(c.Base-c.least(), step)/2
			spare := int64(height-1) - up - down
			switch {
			case spare < 0:
			case down == 0 && up > 0:
				return step, int(up + spare)
			case up == 0 && down > 0:
				return step, min(int(spare), 1)
			default:
				return step, int(up + (spare+1)/2)
			}
		}
	}
}

// halves is the length of a column in half rows, from the middle of the base row.
// Any change at all shows.
func halves(change, step int64) int64 {
	switch {
	case change < 0:
		return -halves(-change, step)
	case change == 0:
		return 0
	}
	return max((4*change+step)/(2*step), 1)
}

// part returns what a column of so many half rows shows at a level, if it gets there.
func (s Style) part(halves int64, level int) (rune, bool) {
	inner, outer, reach := s.Lower, s.Upper, 2*int64(level)
	if halves < 0 {
		inner, outer, halves, reach = outer, inner, -halves, -reach
	}
	switch {
	case halves == 0 || reach < 0 || reach > halves:
		return 0, false
	case reach == 0:
		return outer, true
	case reach == halves:
		return inner, true
	}
	return s.Full, true
}

// spread sets names below their columns, working back from the last and leaving out those that would touch.
func spread(names []string, pitch, room int) string {
	line, free := []rune(strings.Repeat(" ", room)), room
	for i, name := range slices.Backward(names) {
		text := []rune(name)
		x := min(i*pitch+max(pitch-1-len(text), 0)/2, room-len(text))
		if x >= 0 && x+len(text) <= free {
			copy(line[x:], text)
			free = x - 1 - min(1, 2/pitch)*2
		}
	}
	return strings.TrimRight(string(line), " ")
}
