package main

import (
	"cmp"
	_ "embed" // for the sheet
	"image"
	"slices"
	"strings"
)

//go:embed glyphs.txt
var sheet string

// Measures of a letter, in dots.
const (
	columns = 8
	rows    = 8
	ascent  = 7 // the rows above the baseline
)

// A glyph is a character's rows, from the top, with # for a dot.
type glyph struct {
	char rune
	rows []string
}

// parseSheet reads blocks in which glyphs stand side by side, below a line that names them.
// It adds the space, and returns them in order of character.
func parseSheet(text string) []glyph {
	glyphs := []glyph{{' ', []string{strings.Repeat(".", columns)}}}
	for block := range strings.SplitSeq(strings.TrimSpace(text), "\n\n") {
		lines := strings.Split(block, "\n")
		for i, name := range strings.Fields(lines[0]) {
			g := glyph{char: []rune(name)[0]}
			for _, line := range lines[1:] {
				g.rows = append(g.rows, strings.Fields(line)[i])
			}
			glyphs = append(glyphs, g)
		}
	}
	slices.SortFunc(glyphs, func(a, b glyph) int { return cmp.Compare(a.char, b.char) })
	return glyphs
}

func (g glyph) width() int { return len(g.rows[0]) }

// blocks covers the dots with rectangles that do not overlap, counting y up from the baseline.
func (g glyph) blocks() (all []image.Rectangle) {
	for row, dots := range g.rows {
		for x := 0; x < len(dots); x++ {
			length := len(dots[x:]) - len(strings.TrimLeft(dots[x:], "#"))
			if length > 0 {
				all = addRun(all, image.Rect(x, ascent-row-1, x+length, ascent-row))
				x += length
			}
		}
	}
	return all
}

// addRun adds a run of dots to the block just above it, if that is as wide, or else as a new block.
func addRun(blocks []image.Rectangle, run image.Rectangle) []image.Rectangle {
	for i, b := range blocks {
		if b.Min.X == run.Min.X && b.Max.X == run.Max.X && b.Min.Y == run.Max.Y {
			blocks[i] = b.Union(run)
			return blocks
		}
	}
	return append(blocks, run)
}
