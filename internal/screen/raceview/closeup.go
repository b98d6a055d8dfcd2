package raceview

import (
	"slices"

	"hhr/crt"
	"hhr/engine/race"
	"hhr/internal/screen/widgets"
)

// drawCloseUp returns the place of each choice's flag. Whatever
// might hide a horse is drawn before the horses, or has room made for it.
func (sc Scene) drawCloseUp(s *crt.Screen, look crt.Look, m moment) (flagPlaces []crt.Rect) {
	cam := sc.Card.camera(s, look, m.horseSize, sc.Lean)
	cam.drawGround(m.tempo, m.backdrop(cam.shape()))
	if m.run == 0 {
		cam.drawStalls(m.horses, sc.Card.Course.Name)
		return nil
	}
	var flags []sign
	if m.rider >= 0 {
		m.horses, flags = m.withRoomFor(sc.Choices, sc.Frames[len(sc.Frames)-1])
	}
	front := m.front()
	if m.run < 1 {
		cam.drawGate(m.tempo.taken(railPosts))
	}
	cam.drawPoles(m, front)
	sc.drawCaption(cam, m)

	sprites := sc.sprites(m, front)
	edges := cam.listOffscreen(sprites)
	for _, h := range sprites {
		cam.drawMarks(h, m, h.Post == sc.Focus)
	}
	cam.drawHorses(sprites)
	cam.drawEdges(edges)
	if m.rider >= 0 {
		return cam.drawFlags(flags, sprites[m.rider])
	}
	return nil
}

// drawCaption shows the times at the quarter miles, or says that this is a replay.
func (sc Scene) drawCaption(cam camera, m moment) {
	if sc.Slow {
		cam.label(1, sceneryRow, crt.Black.On(crt.White), "  REPLAY  ")
		return
	}
	drawFractions(cam.Screen, cam.left(0, 0)*11/20, sceneryRow, m.fractions, 3)
}

// front returns the column just ahead of the leader's nose. The camera lets the field run
// away from the gate, looks ahead for the wire, and keeps a rider who must choose in view.
func (m moment) front() int {
	front := leadX
	switch {
	case m.toGo < lastFurlong:
		front = round(mix(finishX, leadX, m.toGo/lastFurlong))
	case m.run < 1:
		front = round(mix(float64(min(m.depth+gateWidth/2, leadX)), leadX, m.run))
	}
	if m.rider >= 0 {
		back := m.horses[m.rider].back
		least := listWidth(m.horses[m.rider+1:]) + flagsBehind + m.length()
		front = back + min(max(front-back, least), crt.Width-flagsAhead)
	}
	return front
}

// sprites returns the horses as they are to be drawn, in the same order. A
// horse in focus is pale, and so is any other that its owner has, and the rest are dark.
func (sc Scene) sprites(m moment, front int) []sprite {
	focus := sc.Card.runner(sc.Focus)
	hasFocus := slices.ContainsFunc(m.horses, func(h horse) bool { return h.Post == sc.Focus })
	sprites := make([]sprite, len(m.horses))
	for i, h := range m.horses {
		pale := h.coat == paleCoat
		if hasFocus {
			pale = h.Post == sc.Focus || m.rider < 0 && h.owned() && (h.Owner == focus.Owner || !focus.owned())
		}
		sprites[i] = sprite{horse: h, x: front - m.width - h.back, y: h.row, pose: sc.gait(m, h), pale: pale}
	}
	return sprites
}

var (
	stride = cycle{strideLength, 2.5}
	whip   = cycle{2, 2.5}

	// A lean picture comes about once a second, and has two poses.
	leanStride = cycle{2, 0.5}
)

// gait returns where in its stride a horse is.
func (sc Scene) gait(m moment, h horse) pose {
	switch onTheWire := m.toGo == 0 && h.back == 0; {
	case onTheWire:
		return stretched
	case sc.Lean:
		return [...]pose{stretched, pushing}[(m.tempo.taken(leanStride)+h.Post)%2]
	}
	return pose((m.tempo.taken(stride) + h.Post) % strideLength)
}

// drawMarks draws what goes with a horse: an arrow if it is in focus, streaks
// if it is full of run, and the whip if it is being driven in the last furlong.
func (cam camera) drawMarks(h sprite, m moment, focus bool) {
	if h.listed {
		return
	}
	ink, overRump := widgets.Legible(cam.Dirt), h.x+cam.clothX-2
	if h.signs.Has(race.Surging) && !cam.lean {
		cam.label(h.x-3, h.y, ink, "≡≡")
	}
	switch {
	case focus:
		cam.label(overRump-1, h.y-1, ink, "▼▼")
	case m.toGo < lastFurlong && h.signs.Has(race.Driving) && !cam.lean:
		cam.mark(overRump, h.y-1, ink, [...]rune{'\\', '_'}[(m.tempo.taken(whip)+h.Post)%2])
	}
}
