package raceview

import (
	"slices"

	"hhr/crt"
)

// drawOffscreen lists, at the edges, the horses that are out of the picture.
func (cam camera) drawOffscreen(sprites []sprite) {
	var behind, ahead []sprite
	for _, h := range sprites {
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
func (cam camera) drawEdge(horses []sprite, left bool) {
	const rows = callRow - railRow
	for i := len(horses) - 1; i >= 0 && len(horses) > rows; i-- {
		if !horses[i].owned() {
			horses = slices.Delete(horses, i, i+1)
		}
	}
	horses = horses[:min(len(horses), rows)]
	top := callRow - len(horses)
	// label returns the text for a horse, and its column before any mirroring.
	label := func(h sprite, tagged bool) (x int, text string) {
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
	fits := func(h sprite, i int) bool {
		x, text := label(h, true)
		return cam.free(x, top+i, width(text))
	}
	// An owner's tag that would hide a number moves down the list until it does not.
	for i := range len(horses) - 1 {
		if !fits(horses[i], i) {
			horses[i], horses[i+1] = horses[i+1], horses[i]
		}
	}
	for i, h := range horses {
		x, text := label(h, fits(h, i))
		cam.label(x, top+i, h.listCloth(cam.look), text)
		cam.reserve(x, top+i, width(text))
	}
}
