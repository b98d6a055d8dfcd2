package raceview

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"hhr/crt"
	"hhr/engine/race"
	"hhr/engine/tote"
	"hhr/internal/report/commentary"
)

// drawCall shows the caller's newest remark, and under it the one before.
func (sc Scene) drawCall(s *crt.Screen, m moment) {
	call := sc.caption(m)
	row, newer, older := 0, crt.White, crt.LightGray
	if sc.Lean { // a line that moved, or changed colour, would be sent again
		row, older = max(call.Count-1, 0)%2, crt.White
	}
	if m.toGo == 0 || sc.Slow {
		newer = crt.Yellow
	}
	if call.Newest != "" {
		s.Put(0, callRow+row, crt.Yellow, '►')
	}
	s.Print(2, callRow+row, newer, call.Newest)
	s.Print(2, callRow+1-row, older, call.Older)
}

func (sc Scene) caption(m moment) commentary.Caption {
	picture := commentary.Picture{Lag: sc.Lag, MoveTime: cmp.Or(sc.MoveTime, time.Second), Order: sc.order(m.move)}
	if sc.Slow { // the race has been called to the wire already
		picture.Lag = 0
	}
	return sc.Card.Caller().Caption(sc.Frames, picture)
}

// order returns a function that gives the running order at any time in the scene's move.
// What it returns is good until its next call.
func (sc Scene) order(mv move) func(t float64) []race.Position {
	mv.from = sc.Frames[max(len(sc.Frames)-2, 0)] // at a Lag of 0, the moment has no other frame than the last
	var horses []horse
	var order []race.Position
	return func(t float64) []race.Position {
		horses, order = mv.at(t, horses), order[:0]
		for _, h := range horses {
			order = append(order, race.Position{Post: h.Post, Behind: race.Distance(h.behind)})
		}
		return order
	}
}

// Caller returns what the caller knows of the race.
func (c *Card) Caller() commentary.Race {
	r := commentary.Race{Course: c.Course.shape(), Horses: map[int]commentary.Horse{}, Seed: c.Seed, Number: c.Number}
	for _, h := range c.starters() {
		price := strings.TrimSpace(h.Odds)
		r.Horses[h.Post] = commentary.Horse{
			Name: h.Name, Odds: parseOdds(price), Price: price, Owner: h.Owner,
			Start: h.St, Stretch: h.Str, LastPlace: int(h.Last[0]),
		}
	}
	return r
}

// parseOdds reads odds as they are shown, or returns 0.
func parseOdds(text string) tote.Odds {
	if strings.HasPrefix(strings.ToUpper(text), "EV") {
		return 100
	}
	against, on, _ := strings.Cut(strings.ReplaceAll(text, "/", "-"), "-")
	a, errA := strconv.ParseUint(against, 10, 16)
	b, errB := strconv.ParseUint(on, 10, 16)
	if errA != nil || errB != nil || b == 0 {
		return 0
	}
	return tote.Odds(100 * a / b)
}
