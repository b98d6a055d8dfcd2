package raceview

import (
	"cmp"
	"fmt"

	"hhr/crt"
)

// Legs are the two races of a Daily Double.
type Legs [2]*Card

// Draw draws their runners side by side from row top, and returns the next free row.
func (l Legs) Draw(s *crt.Screen, look crt.Look, top int) (next int) {
	const half, nameEnd = crt.Width / 2, 33
	for i, card := range l {
		x, y := i*half, top
		head := crt.Fit(fmt.Sprintf(" RACE %d  %s", card.Number, card.Name), nameEnd) + [...]string{" ODDS", " LINE"}[i]
		s.Print(x, y, crt.Black.On(crt.Cyan), crt.Fit(head, half-1))
		for _, r := range card.withColors().Runners {
			y++
			if r.Scratched {
				s.Printf(x+1, y, crt.DarkGray, "%s  SCRATCHED", r.number())
				continue
			}
			nameX := r.badge(s, look, x, y) + 1
			s.Print(nameX, y, crt.White, abridge(r.Name, x+nameEnd-nameX-width(r.Owner)-2))
			s.Right(x+nameEnd-1, y, r.lineColors(look, crt.LightCyan), r.Owner)
			s.Printf(x+nameEnd, y, crt.Yellow.On(crt.Blue), "%5s ", cmp.Or(r.Odds, r.Line))
		}
		next = max(next, y+1)
	}
	return next
}
