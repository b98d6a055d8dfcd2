package board

import (
	"fmt"

	"hhr/crt"
	"hhr/engine/race"
)

const (
	orderX    = mapWidth + 1
	orderRows = mapRows - 1
)

// drawOrder lists the running order in one column or two, and the fractions.
func (sc Scene) drawOrder(s *crt.Screen, look crt.Look, m moment) {
	for i, h := range m.horses[:min(len(m.horses), 2*orderRows)] {
		x, y, w := orderX, mapRow+i%orderRows, crt.Width-orderX
		if len(m.horses) > orderRows {
			w /= 2
			x += i / orderRows * w
		}
		gap := margin(race.Distance(h.behind), look)
		switch {
		case m.photo && i < 2:
			gap = "?"
		case i == 0 || m.run == 0:
			gap = ""
		}
		a := crt.LightGray
		if h.Owner != "" && !sc.Lean || h.Post == sc.Focus {
			a = crt.White
		}
		if h.Post == sc.Focus {
			s.Put(x-1, y, crt.Yellow, '►')
		}
		s.Print(x, y, h.cloth(look), h.number())
		if len(m.horses) > orderRows {
			s.Print(x+3, y, a, cut(h.Name, w-5-width(gap)))
		} else {
			s.Printf(x+3, y, a, "%s %-5s %5s", crt.Fit(h.Name, 24), h.Owner, h.Odds)
		}
		s.Right(x+w-1, y, a, gap)
	}
	drawFractions(s, orderX, mapRow+orderRows, m.known[len(m.known)-1].Fractions, 4)
}

// drawFractions shows the last n of the times at each quarter mile.
func drawFractions(s *crt.Screen, x, y int, times []race.Time, n int) {
	for i := max(len(times)-n, 0); i < len(times); i++ {
		label := fmt.Sprintf("%df", 2*(i+1))
		if i < 4 {
			label = [...]string{"1/4", "1/2", "3/4", "1m"}[i]
		}
		x = s.Print(s.Print(x, y, crt.Cyan, label+" "), y, crt.LightCyan, times[i].String()) + 2
	}
}
