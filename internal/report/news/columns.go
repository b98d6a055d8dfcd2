package news

import "hhr/internal/text/paper"

// twoColumns are the left and the right of the page.
type twoColumns [2][]columnLine

type columnLine struct {
	paper.Span
	continues bool // it must be on the same sheet as the line above
}

// add adds a piece and a blank line to the shorter column. The first so many lines stay together.
func (c *twoColumns) add(piece []paper.Span, together int) {
	short := &c[0]
	if len(c[1]) < len(c[0]) {
		short = &c[1]
	}
	for i, span := range piece {
		*short = append(*short, columnLine{span, 0 < i && i < together})
	}
	*short = append(*short, columnLine{})
}

// blocks sets the columns side by side, and divides them wherever both allow it.
func (c *twoColumns) blocks() (blocks [][]paper.Line) {
	for i := range max(len(c[0]), len(c[1])) {
		left, right := c.at(0, i), c.at(1, i)
		blank := left.Text == "" && right.Text == ""
		if !left.continues && !right.continues && !blank {
			blocks = append(blocks, nil)
		}
		between := paper.Span{Text: paper.Left("", column+gutter-left.Width())}
		last := &blocks[len(blocks)-1]
		*last = append(*last, paper.Mixed(left.Span, between, right.Span))
	}
	return blocks
}

func (c *twoColumns) at(side, i int) columnLine {
	if i >= len(c[side]) {
		return columnLine{}
	}
	return c[side][i]
}
