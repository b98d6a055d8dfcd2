package raceview

import (
	"cmp"
	"fmt"
	"math"
	"strings"
	"time"

	"hhr/crt"
	"hhr/engine/race"
	"hhr/internal/game/notation"
	"hhr/internal/report/commentary"
	"hhr/internal/text/english"
)

// The race for a line of a few hundred bytes a second: a lane for each horse, in which its number
// leaves a trail. It is nearly all ASCII in one colour, and a move changes a few cells of each lane.
const (
	firstLane    = 2
	laneRows     = race.MaxRunners
	standingRow  = callRow - 2
	leadersRow   = callRow - 1
	laneNameRoom = 16
	gateX, lineX = 27, 77 // the columns of the gate and the wire
)

// What one picture of the lanes takes to send, in bytes.
const (
	laneCost    = 15
	captionCost = 110 // the leaders, the call, and the packets
)

// drawLanes draws the scene as lanes, on the rows above FreeRow.
func (sc Scene) drawLanes(s *crt.Screen, look crt.Look) {
	sc = sc.affordable()
	m := sc.moment(look)
	sc.drawTrack(s, m)
	last := sc.Frames[len(sc.Frames)-1]
	switch {
	case len(sc.Choices) > 0:
		sc.drawPlainChoices(s)
		if m.rider >= 0 {
			who, how := m.ride()
			s.Print(1, standingRow, crt.Yellow, who+how)
		}
	case m.toGo > 0:
		drawLeaders(s, m)
		s.Print(1, callRow, crt.White, sc.caption(m).Newest)
	case commentary.IsPhoto(last):
		const text = "PHOTO FINISH between %d and %d. Hold all tickets!"
		s.Printf(1, callRow, crt.Yellow, text, m.horses[0].Post, m.horses[1].Post)
	default:
		sc.Card.drawPlacings(s, finishers(last))
	}
}

// affordable returns the scene at the latest of the few moments that its line has time for. Otherwise
// some lanes would be sent a move later than others, and show the horses in a false order.
func (sc Scene) affordable() Scene {
	last := sc.Frames[len(sc.Frames)-1]
	if len(sc.Choices) > 0 || sc.Lag == 0 && last.Move == last.Moves {
		return sc
	}
	bytesPerMove := float64(sc.Speed) * cmp.Or(sc.MoveTime, time.Second).Seconds()
	pictures := bytesPerMove / float64(captionCost+laneCost*len(last.Horses))
	if pictures >= 1 {
		steps := math.Floor(pictures)
		sc.Lag = math.Ceil(sc.Lag*steps) / steps
		return sc
	}
	reached := len(sc.Frames) - 1
	if sc.Lag > 0 {
		reached = max(reached-1, 0)
	}
	stride := int(math.Ceil(1 / pictures))
	sc.Frames, sc.Lag = sc.Frames[:reached-reached%stride+1], 0
	return sc
}

// drawTrack draws the title, the rails, and each horse in its lane.
func (sc Scene) drawTrack(s *crt.Screen, m moment) {
	sc.Card.begin(s, FreeRow+1, "")
	moves := m.move.to.Moves
	column := func(run float64) int { return gateX + round(run/float64(max(moves, 1))*(lineX-gateX)) }
	field := sc.Card.starters()
	pitch := min(laneRows/max(len(field), 1), 2)
	for _, y := range [...]int{firstLane - 1, firstLane + pitch*(len(field)-1) + 1} {
		s.Fill(crt.Area(gateX-2, y, lineX-gateX+4, 1), crt.Green, '=')
	}
	for furlongs := 1; 2*furlongs < moves; furlongs++ {
		s.Right(column(float64(moves-2*furlongs))+1, firstLane-1, crt.Green, fmt.Sprint(furlongs))
	}
	s.Right(crt.Width-1, firstLane-1, crt.LightRed, "W")
	s.Print(1, firstLane-1, crt.Green, "Furlongs to go")

	behind := map[int]float64{}
	for _, h := range m.horses {
		behind[h.Post] = h.behind
	}
	for i, r := range field {
		y, a := firstLane+i*pitch, crt.LightGray
		if r.Post == sc.Focus {
			a = crt.Yellow
			s.Put(0, y, a, '>')
		}
		s.Printf(1, y, a, "%s %s", r.number(), r.nameAndOwner(laneNameRoom))
		if pitch > 1 { // a large field has no time for them
			s.Right(gateX-2, y, a, r.Odds)
		}
		nose := max(column(m.run)-columnsBehind(behind[r.Post]), gateX)
		s.Fill(crt.Area(gateX-1, y, nose-gateX+1, 1), a, '.')
		s.Right(nose+1, y, a, fmt.Sprintf("%d>", r.Post))
		s.Put(lineX+1, y, a, '|')
	}
}

// columnsBehind shows any gap as a column, and a wide one as less than it is.
// Otherwise a horse that tired would seem to run backwards.
func columnsBehind(inches float64) int {
	const firstLength = 1.5 // columns
	return int(math.Ceil(firstLength * math.Sqrt(inches/float64(race.Length))))
}

func drawLeaders(s *crt.Screen, m moment) {
	if m.run == 0 {
		return
	}
	const listed = 4
	x := s.Print(1, leadersRow, crt.White, "In front:")
	for _, h := range m.horses[:min(len(m.horses), listed)] {
		x = s.Print(x+1, leadersRow, crt.White, h.number())
	}
}

// drawPlainChoices lists the choices where drawMenu does, in one colour.
func (sc Scene) drawPlainChoices(s *crt.Screen) {
	for i, c := range sc.Choices {
		r := menuPlace(i)
		s.Printf(r.X, r.Y, crt.White, "%v) %s%s", tacticKeys[c.Tactic], c.Tactic.Label(), commentary.Outcome(c))
	}
}

// drawPlacings names the winner, and under that the others that are paid.
func (c *Card) drawPlacings(s *crt.Screen, order []race.Position) {
	winner := c.runner(order[0].Post)
	text := fmt.Sprintf("#%d %s wins", winner.Post, strings.ToUpper(winner.Name))
	if len(order) > 1 {
		text += " by " + notation.Lengths(order[1].Behind)
	}
	s.Print(1, leadersRow, crt.Yellow, text+"!")
	var placed []string
	for i, h := range order[1:min(len(order), paidPlaces)] {
		placed = append(placed, fmt.Sprintf("%s #%d %s", english.Ordinal(i+2), h.Post, c.runner(h.Post).Name))
	}
	s.Print(1, callRow, crt.Yellow, strings.Join(placed, ", "))
}

// drawLanesAtWire draws the finish as lanes. A photo finish has no winner until it is decided.
func (f Film) drawLanesAtWire(s *crt.Screen, look crt.Look, decided bool) {
	f.scene(len(f.Frames), 0).Draw(s, look)
	if decided {
		s.Fill(crt.Rows(leadersRow, 2), crt.LightGray, ' ')
		f.Card.drawPlacings(s, finishers(f.finish()))
	}
}
