package raceview

import (
	"cmp"
	"slices"

	"hhr/crt"
	"hhr/engine/race"
	"hhr/internal/report/commentary"
)

// The race screen, from the top: the title, the map beside the running order,
// the close-up, and the call.
const (
	mapRow     = 1
	mapRows    = 8
	mapWidth   = 33
	sceneryRow = mapRow + mapRows
	railRow    = sceneryRow + 1
	callRow    = 21

	// FreeRow is the first row that a Scene, the parade and the photograph
	// leave blank, for keys and prompts.
	FreeRow = 23
)

// A Scene is one moment of a race.
type Scene struct {
	Card *Card
	// Frames are those so far, from the gate on. With none, the horses are
	// shown in the gate.
	Frames []race.Frame
	// Lag is how far the picture is behind the last frame: from 0, at it, to 1,
	// at the one before. See Smoother.
	Lag float64
	// Lean draws simpler horses and scenery, so that a move is quick to send.
	Lean bool
	// Focus is the post of a horse to point out and keep in view, or 0.
	Focus int
	// Choices are those open to the rider of Focus. They are drawn on the
	// track, and listed in place of the call.
	Choices []race.Choice
}

// Draw draws the scene on the rows above FreeRow, and clears that row.
func (sc Scene) Draw(s *crt.Screen, look crt.Look) { sc.draw(s, look) }

// draw is Draw, and returns the place of each choice's flag.
func (sc Scene) draw(s *crt.Screen, look crt.Look) []crt.Rect {
	sc.Card = sc.Card.withColors()
	if len(sc.Frames) == 0 {
		sc.Frames = []race.Frame{sc.Card.gate()}
	}
	m := sc.moment(look)
	sc.Card.begin(s, look, FreeRow+1, m.clock.String())
	sc.drawMap(s, look, m)
	sc.drawOrder(s, look, m)
	flagPlaces := sc.drawCloseUp(s, look, m)
	if len(sc.Choices) > 0 {
		sc.drawMenu(s, look, m)
	} else {
		sc.drawCall(s, m)
	}
	return flagPlaces
}

// gate returns the frame before the off.
func (c *Card) gate() race.Frame {
	f := race.Frame{Moves: c.Sixteenths}
	for i, r := range c.starters() {
		f.Horses = append(f.Horses, race.Position{Post: r.Post, Place: i + 1, Lane: i})
	}
	return f
}

// A moment is the race at some time between two frames.
type moment struct {
	*horseSize
	known     []race.Frame // the frames that the picture has reached
	run       float64      // sixteenths that the leader has run
	toGo      float64
	clock     race.Time
	fractions []race.Time // at the quarter miles that have been passed
	horses    []horse     // the leader first
	rider     int         // the index in horses of the one that has choices, or -1
	photo     bool        // the finish is near, and too close to call
}

// A horse is a runner, and how it stands at a moment.
type horse struct {
	Runner
	behind float64 // inches behind the leader
	placement
	signs race.Signs
}

func (sc Scene) moment(look crt.Look) moment {
	n := len(sc.Frames)
	to, from, t := sc.Frames[n-1], sc.Frames[n-1], 1.0
	m := moment{horseSize: sc.horseSize(to, look), known: sc.Frames, photo: commentary.IsPhoto(to)}
	if sc.Lag > 0 && n > 1 {
		from, t = sc.Frames[n-2], max(1-sc.Lag, 0)
		if from.Move > 0 { // the order out of the gate shows at once
			m.known = sc.Frames[:n-1]
		}
		m.photo = m.photo && t > 0.5
	}
	laneT := min(2*t, 1) // lanes change first, so that no horse passes through another
	if to.Move == to.Moves {
		t = 1 - (1-t)*(1-t)*(1-t) // the finish is in slow motion
	}
	m.fractions = m.known[len(m.known)-1].Fractions
	m.run = mix(float64(from.Move), float64(to.Move), t)
	m.toGo = float64(to.Moves) - m.run
	m.clock = race.Time(mix(float64(from.Clock), float64(to.Clock), t))
	ends := sc.layOut(to, m.horseSize)
	starts := ends // the field comes out of the gate in its order
	if from.Move > 0 && from.Move != to.Move {
		starts = sc.layOut(from, m.horseSize)
	}
	m.horses = make([]horse, 0, len(to.Horses))
	for _, h := range to.Horses {
		was, _ := from.Horse(h.Post)
		start, end := starts[h.Post], ends[h.Post]
		m.horses = append(m.horses, horse{
			Runner: sc.Card.runner(h.Post), signs: was.Signs,
			behind:    mix(float64(was.Behind), float64(h.Behind), t),
			placement: placement{mix(start.back, end.back, t), mix(start.row, end.row, laneT)},
		})
	}
	slices.SortStableFunc(m.horses, func(a, b horse) int { return cmp.Compare(a.behind, b.behind) })
	for i := range slices.Backward(m.horses) {
		m.horses[i].behind -= m.horses[0].behind
	}
	if m.photo && m.horses[0].Post > m.horses[1].Post {
		m.horses[0], m.horses[1] = m.horses[1], m.horses[0]
	}
	m.rider = slices.IndexFunc(m.horses, func(h horse) bool { return h.Post == sc.Focus && len(sc.Choices) > 0 })
	return m
}

// drawCall shows the latest remark. Remarks take the two rows in turn, so that
// each stays put long enough to be read.
func (sc Scene) drawCall(s *crt.Screen, m moment) {
	said := slices.DeleteFunc(sc.Card.call(m.known), func(line string) bool { return line == "" })
	if len(said) == 0 {
		return
	}
	const room = crt.Width - 3
	latest, row := said[len(said)-1], (len(said)-1)%2
	older := crt.LightGray
	if sc.Lean {
		older = crt.White // a change of colour would send the line again
	}
	if width(latest) > room {
		row = 0
	} else if len(said) > 1 && width(said[len(said)-2]) <= room {
		s.Print(2, callRow+1-row, older, said[len(said)-2])
	}
	s.Put(0, callRow+row, crt.Yellow, '►')
	a := crt.White
	if m.toGo == 0 {
		a = crt.Yellow
	}
	s.Paragraph(crt.Area(2, callRow+row, room, 2-row), a, latest)
}
