package raceview

import (
	"slices"
	"strings"

	"hhr/crt"
)

// A sketch is a picture in text, for a display without half blocks or without
// colour. Spaces are clear, and # is a cell that is filled with the horse's coat.
type sketch []string

// sketches are the small horses.
var sketches = [...]sketch{
	stretched: {`    _o  ###\`, `~~#######   `, `__/     \__ `},
	landing:   {`    _o  ###\`, `-~#######   `, ` _/    |\   `},
	gathered:  {`    _o  ###\`, `~-#######   `, `  \_  _/    `},
	pushing:   {`    _o  ###\`, `~~#######   `, `  /|    '\  `},
	standing:  {`     o  ###\`, ` /#######   `, `  ||   ||   `},
	walking:   {`     o  ###\`, ` /#######   `, `  /\   |\   `},
}

// outlines are the same, unfilled.
var outlines = hollowSketches()

func hollowSketches() (all [len(sketches)]sketch) {
	hollow := strings.NewReplacer(`###\`, `,^-.`, `#######`, `(____)/`)
	for i, rows := range sketches {
		for _, row := range rows {
			all[i] = append(all[i], hollow.Replace(row))
		}
	}
	return all
}

var stallSketch = sketch{`  o  `, ` /|\ `, ` ^_^ `, ` ### `, `  #  `}

// sketched reports whether any horse is drawn in text, which has only one size.
func (c *Card) sketched(look crt.Look) bool { return look.ASCII || c.outlines(look) }

// outlines reports whether dark horses are drawn in lines, so that a player's,
// which is solid, stands out where there is only one colour to draw in.
func (c *Card) outlines(look crt.Look) bool {
	return look.Mono && slices.ContainsFunc(c.Runners, Runner.owned)
}

// filled returns the cells that are filled, as a bitmap.
func (s sketch) filled() bitmap {
	b := make(bitmap, 0, 2*len(s))
	for _, row := range s {
		pixels := strings.ReplaceAll(row, "#", "H")
		b = append(b, pixels, pixels)
	}
	return b
}

// sketch draws the lines of s, with its top left cell at x, y.
func (cam camera) sketch(s sketch, x, y int, color crt.Attr) {
	for dy, row := range s {
		for dx, glyph := range row {
			if glyph != ' ' && glyph != '#' {
				cam.mark(x+dx, y+dy, color.On(cam.Dirt), glyph)
			}
		}
	}
}
