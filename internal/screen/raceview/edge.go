package raceview

import (
	"slices"

	"hhr/crt"
)

// drawAbsent lists, at the edges, the horses that are out of the picture.
func (cam camera) drawAbsent(marks []mark) {
	var behind, ahead []mark
	for _, h := range marks {
		switch {
		case cam.inView(h):
		case h.x < crt.Width/2:
			behind = append(behind, h)
		default:
			ahead = append(ahead, h)
		}
	}
	cam.drawEdge(behind, !cam.mirrored)
	cam.drawEdge(ahead, cam.mirrored)
}

// drawEdge lists horses at the foot of the screen's left or right edge. If there
// are too many, the last of the Track's are left out.
func (cam camera) drawEdge(absent []mark, left bool) {
	const rows = callRow - railRow
	for i := len(absent) - 1; i >= 0 && len(absent) > rows; i-- {
		if !absent[i].owned() {
			absent = slices.Delete(absent, i, i+1)
		}
	}
	absent = absent[:min(len(absent), rows)]
	top := callRow - len(absent)
	// place returns a label, and its column before any mirroring.
	place := func(h mark, tagged bool) (x int, text string) {
		before, after := "", ""
		if tagged && h.owned() {
			before, after = h.Owner+" ", " "+h.Owner
		}
		if left {
			text = "◄" + h.number() + after
			return cam.left(0, width(text)), text
		}
		text = before + h.number() + "►"
		return cam.left(crt.Width-width(text), width(text)), text
	}
	fits := func(h mark, i int) bool {
		x, text := place(h, true)
		return cam.free(x, top+i, width(text))
	}
	// An owner's tag that would hide a number moves down the list until it does not.
	for i := range len(absent) - 1 {
		if !fits(absent[i], i) {
			absent[i], absent[i+1] = absent[i+1], absent[i]
		}
	}
	for i, h := range absent {
		x, text := place(h, fits(h, i))
		cam.sign(x, top+i, h.chip(cam.look), text)
		cam.reserve(x, top+i, width(text))
	}
}
