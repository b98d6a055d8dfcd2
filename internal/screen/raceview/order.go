package raceview

import (
	"hhr/crt"
	"hhr/engine/race"
	"hhr/internal/game/notation"
)

const (
	orderX    = mapWidth + 1
	orderRows = mapRows
)

// drawOrder lists the running order in one column or two. A player's horse is a
// bar of its owner's colour.
func (sc Scene) drawOrder(s *crt.Screen, look crt.Look, m moment) {
	w, twoColumns := crt.Width-orderX, len(m.horses) > orderRows
	if twoColumns {
		w /= 2
		// Without colour, a margin would run into the number beside it.
		s.Fill(crt.Area(orderX+w-1, mapRow, 1, orderRows), crt.DarkGray, '│')
	}
	for i, h := range m.horses[:min(len(m.horses), 2*orderRows)] {
		x, y := orderX+i/orderRows*w, mapRow+i%orderRows
		a := h.lineColors(look, crt.LightGray)
		s.Fill(crt.Area(x, y, w-1, 1), a, ' ')
		if h.Post == sc.Focus {
			s.Put(x-1, y, crt.Yellow, '►')
		}
		s.Print(x, y, h.listCloth(look), h.number())
		if twoColumns {
			s.Print(x+3, y, a, h.nameAndOwner(w-5-notation.MarginWidth))
		} else {
			s.Print(x+3, y, a, h.nameAndOwner(30))
			s.Right(x+39, y, a, h.Odds)
		}
		s.Right(x+w-1, y, a, m.gap(i))
	}
}

// gap writes how far the ith horse is behind the leader.
func (m moment) gap(i int) string {
	switch {
	case m.photo && i < 2:
		return "?"
	case i == 0 || m.run == 0:
		return ""
	}
	return notation.Margin(race.Distance(m.horses[i].behind))
}

// drawFractions shows the last n of the times at each quarter mile.
func drawFractions(s *crt.Screen, x, y int, times []race.Time, n int) {
	for i := max(len(times)-n, 0); i < len(times); i++ {
		x = s.Print(x, y, crt.Cyan, " "+quarter(i)+" ")
		x = s.Print(x, y, crt.LightCyan, times[i].String()+" ")
	}
}

// quarter names the ith quarter-mile mark, counting from 0.
func quarter(i int) string { return notation.Pole(4 * (i + 1)) }
