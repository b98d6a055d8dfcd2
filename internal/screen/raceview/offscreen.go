package raceview

import (
	"slices"

	"hhr/crt"
)

const (
	edgeRows  = callRow - railRow
	edgeWidth = len("<16") // of an entry without a tag
)

// An entry is a horse in the list at an edge of the picture.
type entry struct {
	sign
	Runner
}

// listOffscreen returns the entries for the horses whose cloths are out of the picture, and
// marks those horses as listed. One that the list would cover is hidden, and joins it.
func (cam camera) listOffscreen(sprites []sprite) []entry {
	for i, h := range sprites {
		cloth := cam.cloth(h).area()
		sprites[i].listed = cloth.X < 0 || cloth.X+cloth.W > crt.Width
	}
	for {
		entries := slices.Concat(cam.edge(sprites, false), cam.edge(sprites, true))
		grown := false
		for i, h := range sprites {
			// A column of ground is kept between the list and a horse.
			covers := func(e entry) bool { return overlap(e.area().Inset(-1, 0), cam.area(h)) }
			if slices.ContainsFunc(entries, covers) {
				grown = grown || !h.listed
				sprites[i].listed, sprites[i].hidden = true, true
			}
		}
		if !grown {
			return entries
		}
	}
}

// edge returns the entries for the listed horses that are ahead of the picture,
// or behind it. They stand at its foot, in order, with a second column if they need one.
func (cam camera) edge(sprites []sprite, ahead bool) []entry {
	var horses []horse
	for _, h := range sprites {
		if h.listed && ahead == (h.x > crt.Width/2) {
			horses = append(horses, h.horse)
		}
	}
	var entries []entry
	inset := 0
	for column := range slices.Chunk(horses, edgeRows) {
		for i, h := range column {
			e := entry{sign{inset, callRow - len(column) + i, entryText(h, ahead == cam.mirrored)}, h.Runner}
			if ahead {
				e.x = crt.Width - inset - width(e.text)
			}
			entries = append(entries, e)
		}
		inset += listWidth(column)
	}
	return entries
}

// entryText returns a horse's entry at the left of the screen, or at the right.
func entryText(h horse, left bool) string {
	tag := cut(h.Owner, blanketWidth-edgeWidth)
	switch {
	case left && h.owned():
		return "◄" + h.number() + " " + tag
	case left:
		return "◄" + h.number()
	case h.owned():
		return tag + " " + h.number() + "►"
	}
	return h.number() + "►"
}

// listWidth returns the columns that a list of the horses takes, with a gap after it.
func listWidth(horses []horse) int {
	total := 0
	for column := range slices.Chunk(horses, edgeRows) {
		total += widestEntry(column) + 1
	}
	return total
}

func widestEntry(horses []horse) int {
	widest := 0
	for _, h := range horses {
		widest = max(widest, width(entryText(h, true)))
	}
	return widest
}

func (cam camera) drawEdges(entries []entry) {
	for _, e := range entries {
		cam.label(e.x, e.y, apart(e.listCloth(cam.look), cam.Dirt, cam.look), e.text)
	}
}
