package raceview

import (
	"cmp"
	"slices"

	"hhr/crt"
	"hhr/engine/race"
	"hhr/internal/text/english"
)

const (
	wireX      = 66 // on the photograph
	printRow   = 2
	printRows  = paidPlaces * portraitRows
	printScale = 2 // inches to a column

	paper = crt.LightGray
)

// Photo draws the photograph of a race's last frame on the rows above FreeRow,
// and clears that row. The picture appears from left to right as developed goes
// from 0 to 1, and only then is the winner named.
func (c *Card) Photo(s *crt.Screen, look crt.Look, last race.Frame, developed float64) {
	c = c.withColors()
	c.begin(s, FreeRow+1, "PHOTO FINISH")
	ground := paper
	if look.Mono {
		ground = crt.Black
	}
	s.Fill(crt.Rows(printRow, printRows), crt.Black.On(ground), ' ')
	for x := 1; x < crt.Width; x += 4 {
		s.Print(x, printRow-1, crt.DarkGray, "■■")
		s.Print(x, printRow+printRows, crt.DarkGray, "■■")
	}
	order := finishers(last)
	shown := slices.Clone(order[:min(len(order), paidPlaces)])
	slices.SortStableFunc(shown, func(a, b race.Position) int { return cmp.Or(a.Lane-b.Lane, a.Post-b.Post) })
	for i, h := range shown {
		nose := wireX - int((h.Behind+printScale-1)/printScale)
		c.runner(h.Post).drawPortrait(s, look, nose, printRow+i*portraitRows)
	}
	s.Fill(crt.Area(wireX, printRow, 1, printRows), crt.Red.On(ground), '▌')

	if developed < 1 || len(order) < 2 {
		// The last inches are the slowest to come.
		edge := round(wireX * (1 - (1-developed)*(1-developed)))
		s.Fill(crt.Area(edge, printRow, crt.Width-edge, printRows), crt.DarkGray, '░')
		s.Center(callRow, crt.Yellow, "The judges are looking at the picture. Hold all tickets!")
		return
	}
	for i, h := range shown {
		s.Print(wireX+4, printRow+i*portraitRows+3, crt.Black.On(crt.White), " "+english.Ordinal(h.Place)+" ")
	}
	c.drawVerdict(s, look, order)
	s.Center(callRow+1, crt.LightGray, c.runner(order[1].Post).Name+" is second.")
}

// finishers returns the horses of a race's last frame, each at least an inch
// behind the one before, as the result has them.
func finishers(last race.Frame) []race.Position {
	order := slices.Clone(last.Horses)
	for i := 1; i < len(order); i++ {
		order[i].Behind = max(order[i].Behind, order[i-1].Behind+1)
	}
	return order
}
