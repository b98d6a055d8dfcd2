package raceview

import (
	"cmp"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/internal/screen/widgets"
)

// A sprite is a horse as the close-up draws it: x is the column of its tail,
// and y the row of its number.
type sprite struct {
	horse
	x, y   int
	pose   pose
	shaded bool // all in one dark colour, so that a rider who must choose stands out
}

// inView reports whether the horse's number is clear of the edges.
func (cam camera) inView(h sprite) bool {
	return h.x+cam.clothX > edgeWidth && h.x+cam.clothX+clothWidth < crt.Width-edgeWidth
}

// drawHorses draws the nearest horse last, and then the numbers over them all.
func (cam camera) drawHorses(sprites []sprite) {
	sprites = slices.Clone(sprites)
	slices.SortStableFunc(sprites, func(a, b sprite) int { return cmp.Compare(a.y, b.y) })
	var pixels layer
	for _, h := range sprites {
		if h.shaded && slices.Contains(paleCoats, h.coat) {
			h.coat = cam.dullColor()
		}
		switch {
		case cam.lean && !cam.inView(h):
		case cam.outlined(h):
			cam.sketch(h.Runner, h.x, h.y-1, outlines[h.pose][:]...)
		case cam.look.ASCII:
			cam.sketch(h.Runner, h.x, h.y-1, sketches[h.pose][:]...)
		default:
			b := cam.poses[h.pose]
			pixels.draw(b, h.x, 2*h.y+2+cam.below-len(b), cam.palette(h.Runner, h.shaded))
		}
	}
	cam.drawLayer(&pixels)
	for _, h := range sprites {
		if cam.inView(h) {
			a := h.cloth(cam.look)
			if cam.look.Mono && cam.outlined(h) {
				a = crt.White
			}
			cam.label(h.x+cam.clothX, h.y, a, h.number())
			cam.reserve(h.x+cam.clothX, h.y, clothWidth)
		}
	}
}

// outlined reports whether a horse is drawn in lines, so that a player's, which
// is solid, stands out where there is only one colour to draw in.
func (cam camera) outlined(h sprite) bool {
	return (cam.look.Mono || cam.look.ASCII && cam.lean) && cam.sketched && (h.shaded || !h.owned())
}

// palette returns the colours of a horse's bitmap. In one colour, the breeches
// are left out, to separate the jockey from the horse.
func (cam camera) palette(r Runner, plain bool) palette {
	if plain || cam.look.Mono || cam.lean {
		color := cam.soleColor(r)
		return palette{{'H', color}, {'S', color}, {'c', color}, {'f', color}}
	}
	breeches, blaze := crt.White, crt.White
	if slices.Contains(paleCoats, r.coat) {
		breeches, blaze = r.Silks.Body, crt.DarkGray
	}
	return palette{
		{'H', r.coat}, {'S', r.Silks.Body}, {'c', r.Silks.Trim}, {'W', breeches},
		{'f', crt.LightRed}, {'b', blaze},
	}
}

// soleColor returns the colour of a horse that is drawn in only one.
func (cam camera) soleColor(r Runner) crt.Attr {
	switch {
	case cam.look.Mono:
		return crt.LightGray
	case !cam.lean:
		return r.coat
	case r.owned():
		return r.Silks.Body
	}
	return cam.dullColor()
}

// dullColor returns the dullest colour that shows against the ground.
func (cam camera) dullColor() crt.Attr {
	if cam.Dirt == crt.Black || cam.Dirt == crt.Blue || cam.Dirt == crt.DarkGray {
		return crt.LightGray
	}
	return crt.Black
}

// sketch draws a horse from rows of text in which spaces are clear.
func (cam camera) sketch(r Runner, x, y int, rows ...string) {
	color := cam.soleColor(r)
	for dy, row := range rows {
		for dx, glyph := range row {
			at := cam.left(x+dx, 1)
			a := color.On(cam.Cell(at, y+dy).Attr().Bg())
			switch {
			case glyph == ' ':
				continue
			case glyph == '#':
				a, glyph = widgets.Legible(color), ' '
			case glyph == 'e':
				a, glyph = widgets.Legible(color), '\''
			case cam.look.Mono:
				a = crt.LightGray
			case dy == 0 && dx < cam.clothX+clothWidth && !cam.lean:
				a = r.Silks.Body.On(a.Bg())
			}
			if other, ok := mirrorImage[glyph]; ok && cam.mirrored {
				glyph = other
			}
			cam.Put(at, y+dy, a, glyph)
		}
	}
}

var mirrorImage = map[rune]rune{'(': ')', ')': '(', '/': '\\', '\\': '/'}

// pointing turns the arrow in a tag towards a horse's number, which is dx and dy away.
func pointing(tag string, dx, dy int) string {
	switch {
	case dy < 0:
		return strings.Replace(tag, "▼", "▲", 1)
	case dy == 0 && dx > 0:
		return strings.Replace(tag, "▼", "►", 1)
	}
	return tag
}

// drawTags puts the owner's tag by each player's horse, wherever it hides no
// number, and points out the horse in focus.
func (cam camera) drawTags(sprites []sprite, focus int) {
	for _, h := range sprites {
		tag := h.Owner
		if h.Post == focus {
			tag += "▼"
		}
		if tag == "" || h.shaded || !cam.inView(h) {
			continue
		}
		a := h.cloth(cam.look)
		if cam.look.Mono {
			a = crt.White // or it would be one shape with the horse
		} else if !cam.lean {
			tag = " " + tag + " "
		}
		w := width(tag)
		over, behind, ahead := h.x+cam.clothX-1-w, h.x+cam.clothX-w, h.x+cam.clothX+clothWidth
		places := [...][2]int{{over, 1 - cam.below}, {over - 1, -1}, {behind, 0}, {ahead, 0}, {behind + 2, 1}}
		for _, at := range places {
			x, y := max(at[0], 0), h.y+at[1]
			apart := y == h.y || cam.free(max(x-1, 0), y, w+2) // from another horse's number
			if y > sceneryRow && apart && cam.free(x, y, w) {
				cam.label(x, y, a, pointing(tag, h.x+cam.clothX-x, h.y-y))
				cam.reserve(x, y, w)
				break
			}
		}
	}
}
