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
	last := sc.Frames[len(sc.Frames)-1]
	var front int
	var flags []sign
	m.horses, front = m.framed(last)
	if m.rider >= 0 {
		m.horses, flags = m.withRoomFor(sc.Choices, last)
		front = m.riderFront(front)
	}
	if m.run < 1 {
		cam.drawGate(m.tempo.taken(railPosts))
	}
	caption := sc.drawCaption(cam, m)
	cam.drawPoles(m, front, caption)
	if m.inLastFurlong() {
		cam.drawWire(m, front)
	}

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

// drawCaption shows the times at the quarter miles, or says that this is a replay. It returns the area that it took.
func (sc Scene) drawCaption(cam camera, m moment) crt.Rect {
	if sc.Slow {
		replay := sign{1, sceneryRow, "  REPLAY  "}
		cam.label(replay.x, replay.y, crt.Black.On(crt.White), replay.text)
		return replay.area()
	}
	fractions := latestFractions(m.fractions)
	w := fractionsWidth(fractions)
	drawFractions(cam.Screen, cam.left(0, w), sceneryRow, fractions)
	return crt.Area(0, sceneryRow, w, 1)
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
			staysPale := h.owned() && (h.Owner == focus.Owner || !focus.owned())
			pale = h.Post == sc.Focus || staysPale && m.rider < 0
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
	onTheWire := m.toGo == 0 && h.back == 0
	switch {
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
	case m.inLastFurlong() && h.signs.Has(race.Driving) && !cam.lean:
		cam.mark(overRump, h.y-1, ink, [...]rune{'\\', '_'}[(m.tempo.taken(whip)+h.Post)%2])
	}
}
