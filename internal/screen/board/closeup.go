package board

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/engine/race"
)

// A camera looks across the track from the grandstand. It works as if horses
// ran from left to right, and mirrors the picture on a clockwise course.
type camera struct {
	*crt.Screen
	Course
	look     crt.Look
	lean     bool
	mirrored bool
}

func newCamera(s *crt.Screen, look crt.Look, c Course, lean bool) camera {
	return camera{s, c.colors(look), look, lean, c.Shape.Clockwise}
}

// left returns the screen column of something w wide at x.
func (cam camera) left(x, w int) int {
	if cam.mirrored {
		return crt.Width - x - w
	}
	return x
}

// sign draws text, which still reads from left to right in a mirror.
func (cam camera) sign(x, y int, a crt.Attr, text string) {
	cam.Print(cam.left(x, width(text)), y, a, text)
}

// A mark is a horse's place in the close-up: its tail's column, and its row.
type mark struct {
	figure
	x, y int
}

func (sc Scene) drawCloseUp(s *crt.Screen, look crt.Look, m moment) {
	cam := newCamera(s, look, sc.Card.Course, sc.Lean)
	front := m.front(sc)
	cam.drawGround(m.run, m.toGo < float64(race.Distance(cam.shape().Finish)*race.Foot/race.Sixteenth)+0.5)
	cam.drawPoles(m, front)
	marks := make([]mark, len(m.horses))
	for i, h := range m.horses {
		marks[i] = mark{h, front - horseWidth - round(h.back), laneRow + round(h.row)}
	}
	// The nearest horse is drawn last, and then every number over them all.
	nearLast := slices.SortedStableFunc(slices.Values(marks), func(a, b mark) int { return cmp.Compare(a.y, b.y) })
	for _, h := range nearLast {
		if h.inView() {
			cam.drawHorse(h.Runner, h.x, h.y, sc.gait(m, h.figure))
		}
	}
	for _, h := range nearLast {
		if h.inView() {
			cam.drawCloth(h.Runner, h.x, h.y, h.Post == sc.Focus)
		}
	}
	if m.run < 1 {
		cam.drawGate(m.run, marks)
	}
	cam.drawAbsent(marks)
	sc.drawChoices(cam, m, marks)
}

// inView reports whether the horse's number is clear of the edges.
func (h mark) inView() bool { return h.x >= 0 && h.x+clothX+clothWidth <= crt.Width-3 }

// front returns the column just ahead of the leader's nose. The camera lets the
// field run away from the gate, looks ahead for the wire, and drops back to a
// rider who must choose.
func (m moment) front(sc Scene) int {
	front := round(mix(gateX+3, leadX, min(m.run, 1)))
	if m.toGo < 1 {
		front = round(mix(finishX, leadX, m.toGo))
	}
	if i := m.find(sc.Focus); i >= 0 && len(sc.Choices) > 0 && m.run > 0 {
		front = max(front, round(m.horses[i].back)+3*horseWidth)
	}
	return front
}

// gait returns which way a horse has its legs.
func (sc Scene) gait(m moment, h figure) stride {
	const beats = 7 // in a move
	switch {
	case m.run == 0:
		return standing
	case sc.Lean:
		return stretched
	}
	return stride((round(m.run*beats) + h.Post) & 1)
}

// drawAbsent lists, at the edges, the horses that are out of the picture.
func (cam camera) drawAbsent(marks []mark) {
	behind, ahead := laneRow, laneRow
	back, on := "◄", "►"
	if cam.mirrored {
		back, on = on, back
	}
	for _, h := range marks {
		switch {
		case h.inView():
		case h.x < crt.Width/2 && behind < callRow:
			cam.sign(0, behind, h.cloth(cam.look), back)
			cam.sign(1, behind, h.cloth(cam.look), h.number())
			behind++
		case h.x >= crt.Width/2 && ahead < callRow:
			cam.sign(crt.Width-1, ahead, h.cloth(cam.look), on)
			cam.sign(crt.Width-3, ahead, h.cloth(cam.look), h.number())
			ahead++
		}
	}
}

// drawPoles draws the pole just passed and the next one, or the wire. They go
// by with the rail, far slower than to scale, so that they can be read.
func (cam camera) drawPoles(m moment, front int) {
	for pole := int(m.toGo); pole <= int(math.Ceil(m.toGo)); pole++ {
		x := front + round((m.toGo-float64(pole))*railSpeed)
		switch {
		case pole == 0:
			cam.Fill(crt.Area(cam.left(x, 1), railRow, 1, callRow-railRow), legible(cam.Dirt), '║')
			cam.sign(x-4, sceneryRow, crt.White.On(crt.Red), " FINISH ")
		case float64(pole) < m.toGo+m.run-0.5: // the gate stands at the first
			// Quarter poles are red, eighths green and sixteenths black, as at the track.
			color := [...]crt.Attr{crt.Red, crt.Black, crt.Green, crt.Black}[pole&3]
			label := " " + miles(pole) + " "
			cam.sign(x-width(label)/2, sceneryRow, color.On(crt.White), label)
			cam.sign(x, railRow, cam.Rail.On(cam.Dirt), "╬")
		}
	}
}

// miles writes sixteenths of a mile as a pole does: 3/8, 1 MILE, 1 1/16.
func miles(sixteenths int) string {
	whole, n, d := sixteenths/16, sixteenths%16, 16
	if n == 0 {
		return fmt.Sprint(whole, " MILE")
	}
	for n%2 == 0 {
		n, d = n/2, d/2
	}
	return strings.TrimPrefix(fmt.Sprintf("%d %d/%d", whole, n, d), "0 ")
}

// drawGate draws the starting gate over the horses in it, or falling behind
// them when they have run a part of the first move.
func (cam camera) drawGate(run float64, marks []mark) {
	const w = 14
	x, steel := gateX-w-round(run*crt.Width), crt.White
	for y := railRow; y < callRow; y++ {
		cam.Fill(crt.Area(cam.left(x, w), y, w, 1), steel, '─')
		cam.sign(x, y, steel, "╫")
		cam.sign(x+w-1, y, steel, "╫")
	}
	cam.sign(x, sceneryRow, crt.Red.On(crt.White), "  S T A R T   ")
	if run > 0 {
		return
	}
	for i, h := range marks {
		if len(marks) > laneRows { // a big field has two stalls to a row
			h.Badge(cam.Screen, cam.look, cam.left(x+2+5*(i%2), 4), laneRow+i/2)
		} else {
			h.Badge(cam.Screen, cam.look, cam.left(x+w-6, 4), h.y)
		}
	}
}
