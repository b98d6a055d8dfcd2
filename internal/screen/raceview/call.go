package raceview

import (
	"strconv"
	"strings"

	"hhr/crt"
	"hhr/engine/tote"
	"hhr/internal/report/commentary"
)

// drawCall shows the caller's remarks, and points to the newer.
func (sc Scene) drawCall(s *crt.Screen, m moment) {
	if sc.Slow { // the race has been called to the wire already
		sc.Lag = 0
	}
	call := sc.Card.caller().Caption(sc.Frames, sc.Lag, sc.MoveTime)
	if call.Rows[call.Latest] == "" {
		return
	}
	newer, older := crt.White, crt.LightGray
	if sc.Lean {
		older = crt.White // a change of colour would send the line again
	}
	if m.toGo == 0 || sc.Slow {
		newer = crt.Yellow
	}
	s.Put(0, callRow+call.Latest, crt.Yellow, '►')
	s.Print(2, callRow+call.Latest, newer, call.Rows[call.Latest])
	s.Print(2, callRow+1-call.Latest, older, call.Rows[1-call.Latest])
}

// caller returns what the caller knows of the race.
func (c *Card) caller() commentary.Race {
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
