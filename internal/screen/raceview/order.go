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
	for i, h := range m.horses[:min(len(m.horses), 2*orderRows)] {
		x, y, w := orderX, mapRow+i%orderRows, crt.Width-orderX
		if len(m.horses) > orderRows {
			w /= 2
			x += i / orderRows * w
		}
		gap := notation.Margin(race.Distance(h.behind))
		switch {
		case m.photo && i < 2:
			gap = "?"
		case i == 0 || m.run == 0:
			gap = ""
		}
		a := h.lineColors(look, crt.LightGray)
		s.Fill(crt.Area(x, y, w-1, 1), a, ' ')
		if h.Post == sc.Focus {
			s.Put(x-1, y, crt.Yellow, '►')
		}
		s.Print(x, y, h.listCloth(look), h.number())
		if len(m.horses) > orderRows {
			s.Print(x+3, y, a, h.nameAndOwner(w-5-notation.MarginWidth))
		} else {
			s.Print(x+3, y, a, h.nameAndOwner(30))
			s.Right(x+39, y, a, h.Odds)
		}
		s.Right(x+w-1, y, a, gap)
	}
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
