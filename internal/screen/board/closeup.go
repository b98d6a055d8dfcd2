package board

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"hhr/crt"
	"hhr/engine/race"
)

const (
	laneRow  = railRow + 1 // where the horse on the rail has its body
	laneRows = callRow - laneRow - 1
	leadX    = 72 // the column just ahead of the leader's nose
	// perInch is the close-up's scale: a length is as long as a horse is drawn.
	perInch = float64(horseWidth) / float64(race.Length)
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

// A spread is the widest lane in use, which decides how lanes share the rows.
type spread int

func (sc Scene) lanes(f race.Frame) spread {
	widest := 4
	for _, h := range f.Horses {
		widest = max(widest, h.Lane)
	}
	for _, c := range sc.Choices {
		widest = max(widest, c.Lane)
	}
	return spread(widest)
}

// row returns a lane's row. The inner lanes, where the racing is, get two each
// while there are rows to spare.
func (widest spread) row(lane int) float64 {
	if spare := laneRows - 1 - int(widest); spare >= 0 {
		return float64(lane + min(lane, spare))
	}
	return float64(lane * laneRows / int(widest+1))
}

// A mark is a horse's place in the close-up: its tail's column, and its row.
type mark struct {
	figure
	x, y int
}

func (sc Scene) drawCloseUp(s *crt.Screen, look crt.Look, m moment) {
	cam := newCamera(s, look, sc.Card.Course, sc.Lean)
	front := leadX
	if i := m.find(sc.Focus); i >= 0 && len(sc.Choices) > 0 {
		const roomAhead, roomBehind = 2 * horseWidth, 4 * horseWidth
		back := round(m.horses[i].behind * perInch)
		front = min(max(front, back+roomBehind), back+crt.Width-roomAhead)
	}
	cam.drawGround(m.run, m.toGo < float64(cam.shape().Finish)/330+0.5)
	cam.drawPoles(m, front)
	marks := arrange(m, front)
	if m.run < 1 {
		cam.drawGate(front-round(m.run*float64(race.Sixteenth)*perInch), marks)
	}
	// The nearest horse is drawn last, and then every number over them all.
	nearLast := slices.SortedStableFunc(slices.Values(marks), func(a, b mark) int { return cmp.Compare(a.y, b.y) })
	for _, h := range nearLast {
		if h.inView() {
			cam.drawHorse(h.Runner, h.x, h.y, gait(m, h.figure))
		}
	}
	for _, h := range nearLast {
		if h.inView() {
			cam.drawCloth(h.Runner, h.x, h.y, h.Post == sc.Focus)
		}
	}
	cam.drawAbsent(marks)
	sc.drawChoices(cam, m, marks)
}

func (h mark) inView() bool { return h.x >= 2 && h.x+clothX+2 <= crt.Width }

// arrange places the horses. Where lanes have to share a row, the one behind is
// set back until it can be seen.
func arrange(m moment, front int) []mark {
	marks := make([]mark, len(m.horses))
	tails := map[int]int{}
	for i, h := range m.horses {
		x, y := front-horseWidth-round(h.behind*perInch), laneRow+round(h.row)
		if m.photo && i < 2 {
			x = front - horseWidth
		}
		if tail, shared := tails[y]; shared {
			x = min(x, tail-horseWidth+1)
		}
		marks[i], tails[y] = mark{h, x, y}, x
	}
	return marks
}

// gait returns which way a horse has its legs.
func gait(m moment, h figure) stride {
	const beats = 7 // in a move; odd, so that the legs differ from one frame to the next
	if m.run == 0 {
		return standing
	}
	return stride((round(m.run*beats) + h.Post) % 2)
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

// drawPoles draws the nearest pole, or the wire, at the leader's true speed.
func (cam camera) drawPoles(m moment, front int) {
	pole := int(math.Round(m.toGo))
	x := front + round((m.toGo-float64(pole))*float64(race.Sixteenth)*perInch)
	switch {
	case pole == 0:
		cam.Fill(crt.Area(cam.left(x, 1), railRow, 1, callRow-railRow), legible(cam.Dirt), '║')
		cam.sign(x-4, sceneryRow, crt.White.On(crt.Red), " FINISH ")
	case m.run >= 0.5:
		// Quarter poles are red, eighths green and sixteenths black, as at the track.
		color, n, d := [...]crt.Attr{crt.Red, crt.Black, crt.Green, crt.Black}[pole&3], pole, 16
		for n%2 == 0 && d > 1 {
			n, d = n/2, d/2
		}
		label := strconv.Itoa(n) + "/" + strconv.Itoa(d)
		if d == 1 {
			label = strconv.Itoa(n) + " MILE"
		}
		cam.sign(x-3, sceneryRow, color.On(crt.White), crt.Fit(" "+label, 7))
		cam.sign(x, railRow, cam.Rail.On(cam.Dirt), "╬")
	}
}

// drawGate draws the starting gate with its front at column x.
func (cam camera) drawGate(x int, marks []mark) {
	w := horseWidth + 2
	if len(marks) > laneRows {
		w += horseWidth - 1
	}
	frame := crt.White.On(cam.Dirt)
	cam.Fill(crt.Area(cam.left(x, 1), railRow, 1, callRow-railRow), frame, '╫')
	cam.Fill(crt.Area(cam.left(x-w, 1), railRow, 1, callRow-railRow), frame, '║')
	cam.Fill(crt.Area(cam.left(x-w, w+1), sceneryRow, w+1, 1), crt.Black.On(crt.White), ' ')
	cam.sign(x-w/2-2, sceneryRow, crt.Black.On(crt.White), "START")
}
