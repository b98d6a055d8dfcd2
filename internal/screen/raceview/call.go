package raceview

import (
	"slices"

	"hhr/crt"
)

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
