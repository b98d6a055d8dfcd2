package raceview

import (
	"cmp"
	"slices"
	"strconv"

	"hhr/crt"
)

// A sprite is a horse as the close-up draws it: x is the column of its tail,
// and y the row of its number.
type sprite struct {
	horse
	x, y   int
	pose   pose
	pale   bool
	listed bool // at the edge of the picture, so its cloth is not drawn
	hidden bool // by that list, so none of it is drawn
}

// blanketWidth is the most that a saddle cloth takes: a post, a space and a tag.
const blanketWidth = 8

// cloth returns a horse's saddle cloth. A player's covers the whole body, and has the owner's tag.
func (cam camera) cloth(h sprite) sign {
	if !h.owned() {
		return sign{h.x + cam.clothX, h.y, h.number()}
	}
	text := cut(strconv.Itoa(h.Post)+" "+h.Owner, blanketWidth)
	return sign{h.x + min(cam.clothX-1, cam.chest-width(text)), h.y, text}
}

// area returns the cells that a horse may fill.
func (size *horseSize) area(h sprite) crt.Rect {
	rows := (size.above + 1) / 2
	return crt.Area(h.x, h.y-rows, size.width, 2*rows+1)
}

// drawHorses draws the nearest horse last, and then the cloths over them all.
func (cam camera) drawHorses(sprites []sprite) {
	sprites = slices.DeleteFunc(slices.Clone(sprites), func(h sprite) bool { return h.hidden })
	slices.SortStableFunc(sprites, func(a, b sprite) int { return cmp.Compare(a.y, b.y) })
	var pixels layer
	for _, h := range sprites {
		coat, top := cam.coat(h.pale), 2*h.y-cam.above
		switch {
		case cam.outlines && !h.pale:
			cam.sketch(outlines[h.pose], h.x, h.y-1, coat)
		case cam.look.ASCII:
			cam.sketch(sketches[h.pose], h.x, h.y-1, coat)
			pixels.draw(sketches[h.pose].filled(), h.x, top, solid(coat), h.Post)
		default:
			pixels.draw(cam.poses[h.pose], h.x, top, cam.palette(h.Runner, coat), h.Post)
		}
	}
	sprites = slices.DeleteFunc(sprites, func(h sprite) bool { return h.listed })
	for _, h := range sprites {
		pixels.clearRound(cam.cloth(h).area(), h.Post)
	}
	cam.drawLayer(&pixels)
	for _, h := range sprites {
		cloth, a := cam.cloth(h), apart(h.cloth(cam.look), cam.Dirt, cam.look)
		if cam.outlines && !h.pale {
			a = crt.White
		}
		cam.label(cloth.x, cloth.y, a, cloth.text)
	}
}
