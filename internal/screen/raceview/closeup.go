package raceview

import (
	"math"
	"slices"

	"hhr/crt"
	"hhr/engine/race"
	"hhr/internal/game/notation"
	"hhr/internal/screen/widgets"
)

// A camera looks across the track from the grandstand. It works as if horses
// ran from left to right, and mirrors the picture on a clockwise course.
type camera struct {
	*crt.Screen
	Course
	*horseSize
	look     crt.Look
	lean     bool
	sketched bool // see Card.sketched
	mirrored bool
	taken    *[callRow][crt.Width]bool // cells whose text must stay in sight
}

func (c *Card) camera(s *crt.Screen, look crt.Look, size *horseSize, lean bool) camera {
	return camera{
		Screen: s, Course: c.Course.colors(look), horseSize: size, look: look, lean: lean,
		sketched: c.sketched(look), mirrored: c.Course.Shape.Clockwise, taken: new([callRow][crt.Width]bool),
	}
}

// left returns the screen column of something w wide at x.
func (cam camera) left(x, w int) int {
	if cam.mirrored {
		return crt.Width - x - w
	}
	return x
}

// label draws text, which reads from left to right even if the picture is mirrored.
func (cam camera) label(x, y int, a crt.Attr, text string) {
	cam.Print(cam.left(x, width(text)), y, a, text)
}

// reserve keeps later labels off w cells from x, y.
func (cam camera) reserve(x, y, w int) {
	for at := max(x, 0); at < min(x+w, crt.Width); at++ {
		cam.taken[y][at] = true
	}
}

// free reports whether w cells from x, y are in the picture, and not reserved.
func (cam camera) free(x, y, w int) bool {
	return x >= 0 && x+w <= crt.Width && !slices.Contains(cam.taken[y][x:x+w], true)
}

// drawCloseUp returns the place of each choice's flag.
func (sc Scene) drawCloseUp(s *crt.Screen, look crt.Look, m moment) (flagPlaces []crt.Rect) {
	cam := sc.Card.camera(s, look, m.horseSize, sc.Lean)
	stretch := race.Distance(cam.shape().Finish) * race.Foot / race.Sixteenth
	cam.drawGround(m.run, m.toGo < float64(stretch)+0.5)
	if m.run == 0 {
		cam.drawStalls(m.horses, sc.Card.Course.Name)
		return nil
	}
	front := m.front()
	cam.drawPoles(m, front)
	if m.rider >= 0 {
		cam.drawLanes(sc.laneRowsFor(sc.Frames[len(sc.Frames)-1], m.horseSize), sc.Choices)
	}
	sprites := make([]sprite, len(m.horses))
	for i, h := range m.horses {
		x, y := front-cam.width-round(h.back), laneRow+round(h.row)
		sprites[i] = sprite{horse: h, x: x, y: y, pose: sc.gait(m, h), shaded: m.rider >= 0 && i != m.rider}
		if h.signs.Has(race.Surging) && !sc.Lean {
			cam.label(x-3, y, widgets.Legible(cam.Dirt), "≡≡")
		}
	}
	cam.drawHorses(sprites)
	drawFractions(s, cam.left(0, 0)*11/20, sceneryRow, m.fractions, 3)
	if sc.Slow {
		s.Print(cam.left(0, 8), railRow, flagColors, " REPLAY ")
	}
	if m.run >= 1 {
		cam.drawOffscreen(sprites)
	}
	if m.rider >= 0 {
		flagPlaces = sc.drawFlags(cam, sprites[m.rider])
	}
	cam.drawTags(sprites, sc.Focus)
	if m.run < 1 {
		cam.drawGate(m.run)
	}
	return flagPlaces
}

// front returns the column just ahead of the leader's nose. The camera lets the
// field run away from the gate, looks ahead for the wire, and leaves room for
// flags on both sides of a rider who must choose.
func (m moment) front() int {
	front := round(mix(gateX, leadX, min(m.run, 1)))
	if m.toGo < 1 {
		front = round(mix(finishX, leadX, m.toGo))
	}
	if m.rider >= 0 {
		back := round(m.horses[m.rider].back)
		front = back + min(max(front-back, 2*m.width), crt.Width-large.width)
	}
	return front
}

// gait returns where in its stride a horse is.
func (sc Scene) gait(m moment, h horse) pose {
	const posesPerMove = 11
	onTheWire := m.toGo == 0 && h.back < 1
	if sc.Lean || onTheWire {
		return stretched
	}
	return pose((round(m.run*posesPerMove) + h.Post) % strideLength)
}

// drawPoles draws the pole just passed and the next one, or the wire. They go
// by with the rail, far slower than to scale, so that they can be read.
func (cam camera) drawPoles(m moment, front int) {
	for pole := int(m.toGo); pole <= int(math.Ceil(m.toGo)); pole++ {
		x := front + round((m.toGo-float64(pole))*railSpeed)
		switch {
		case pole == 0:
			cam.Fill(crt.Area(cam.left(x, 1), railRow, 1, callRow-railRow), widgets.Legible(cam.Dirt), '║')
			cam.label(x-4, sceneryRow, crt.White.On(crt.Red), " FINISH ")
		case float64(pole) < m.toGo+m.run-0.5: // the gate takes the place of the first pole
			// Quarter poles are red, eighths green and sixteenths black, as at the track.
			color := [...]crt.Attr{crt.Red, crt.Black, crt.Green, crt.Black}[pole&3]
			text := " " + notation.Pole(pole) + " "
			at := x - width(text)/2
			if x < crt.Width {
				at = min(at, crt.Width-width(text))
			}
			cam.label(at, sceneryRow, color.On(crt.White), text)
			cam.label(x, railRow, cam.Rail.On(cam.Dirt), "╬")
		}
	}
}

// The scenery repeats, and scrolls by a whole number of repeats in a move. So it
// moves in an animated picture, and costs nothing to send in a lean one.
const (
	trees     = "  ♣    ♠♣   ,     ♣   .  ♣♣♠    ,   ♣   "
	treeSpeed = 40
	railPosts = 12
	railSpeed = 6 * railPosts
	dirtSpeed = crt.Width
)

var crowdColors = [...]crt.Attr{
	crt.White, crt.Yellow, crt.LightRed, crt.LightCyan, crt.LightGray, crt.LightMagenta, crt.LightGreen,
}

// drawGround draws the close-up without its horses, run sixteenths into the
// race. Near the wire the trees give way to people.
func (cam camera) drawGround(run float64, crowd bool) {
	cam.Fill(crt.Rows(railRow, callRow-railRow), crt.White.On(cam.Dirt), ' ')
	backdrop, rail := []rune(trees), cam.Rail.On(cam.Dirt)
	if cam.Rail == cam.Dirt {
		rail = widgets.Legible(cam.Dirt)
	}
	for x := range crt.Width {
		at, far := cam.left(x, 1), (x+round(run*treeSpeed))%len(backdrop)
		a, glyph := cam.foliage(), backdrop[far]
		if crowd {
			a, glyph = cam.spectator(far)
		} else if cam.look.ASCII && glyph > '~' {
			glyph = 'Y'
		}
		cam.Put(at, sceneryRow, a, glyph)
		glyph = '═'
		if (x+round(run*railSpeed))%railPosts == 0 {
			glyph = '╤'
		}
		cam.Put(at, railRow, rail, glyph)
	}
	if cam.lean || cam.look.Mono || cam.look.ASCII {
		return
	}
	clod := crt.DarkGray.On(cam.Dirt)
	for i := range 2 * laneRows {
		x := (i*i*37 + i*11 + crt.Width - round(run*dirtSpeed)%crt.Width) % crt.Width
		cam.Put(cam.left(x, 1), laneRow+i%(callRow-laneRow), clod, '·')
	}
}

func (cam camera) foliage() crt.Attr {
	switch {
	case cam.look.Mono:
		return crt.LightGray
	case cam.Infield == crt.LightGreen:
		return crt.Green.On(cam.Infield)
	}
	return crt.LightGreen.On(cam.Infield)
}

// spectator returns the nth person along the rail.
func (cam camera) spectator(n int) (crt.Attr, rune) {
	glyph := []rune("☺☻ ☺☺☻☺ ☻☺☻")[n%11]
	if cam.look.ASCII || cam.lean {
		glyph = rune(`o \o/ oo o/ `[n%12])
	}
	if cam.lean {
		return crt.Yellow, glyph
	}
	return crowdColors[n*n%13%len(crowdColors)], glyph
}
