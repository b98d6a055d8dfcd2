package raceview

import (
	"cmp"
	"slices"

	"hhr/crt"
	"hhr/engine/race"
	"hhr/internal/text/english"
)

// portrait is the front of a horse at full stretch: H is its coat, M its mane,
// e its eye, S the silks, c the cap, f the face and W the breeches.
var portrait = bitmap{
	"..................ccc.......................",
	"..........SSSSSSSSccccc.......H.H...........",
	".......WWSSSSSSSSSSff.....MMMMHHHH..........",
	"......WWWWWSSS..SSS...MMMMHHHHHHHHHH........",
	".......WWWWW......SSSMHHHHHHHHHHHeHHHH......",
	"HHHHHHHHHHWWWHHHHHHHHHHHHHHHHHHHHHHHHHHHH...",
	"HHSSSSSSHHWWHHHHHHHHHHHHHHHHH..HHHHHHHHHHHH.",
	"HHSSSSSSHMMHHHHHHHHHHHHHHH.......HHHHHHHHHHH",
	"HHSSSSSSHMMMHHHHHHHHHHHH..............HHHHH.",
	"HHSSSSSSHHHHHHHHHHHHHHHHHHHHHH..............",
	"HHHHHHHHHHHHHHHHHHHHHH.....HHHHHHHH.........",
	"..............HHHHHHHHHHHH.......HHHMM......",
}

const (
	wireX      = 66 // on the photograph
	printRow   = 2
	printRows  = 18
	printScale = 2 // inches to a column
)

// Photo draws the photograph of a race's last frame on the rows above FreeRow,
// and clears that row. The picture appears from left to right as developed goes
// from 0 to 1, and only then is the winner named.
func (c *Card) Photo(s *crt.Screen, look crt.Look, last race.Frame, developed float64) {
	c = c.withColors()
	c.begin(s, FreeRow+1, "PHOTO FINISH")
	paper := crt.LightGray
	if look.Mono {
		paper = crt.Black
	}
	s.Fill(crt.Rows(printRow, printRows), crt.Black.On(paper), ' ')
	for x := 1; x < crt.Width; x += 4 {
		s.Print(x, printRow-1, crt.DarkGray, "■■")
		s.Print(x, printRow+printRows, crt.DarkGray, "■■")
	}
	order := finishers(last)
	shown := slices.Clone(order[:min(len(order), 3)])
	slices.SortStableFunc(shown, func(a, b race.Position) int { return cmp.Or(a.Lane-b.Lane, a.Post-b.Post) })
	for i, h := range shown {
		nose := wireX - int((h.Behind+printScale-1)/printScale)
		c.runner(h.Post).drawPortrait(s, look, nose, printRow+i*len(portrait)/2)
	}
	s.Fill(crt.Area(wireX, printRow, 1, printRows), crt.Red.On(paper), '▌')

	if developed < 1 || len(order) < 2 {
		// The last inches are the slowest to come.
		edge := round(wireX * (1 - (1-developed)*(1-developed)))
		s.Fill(crt.Area(edge, printRow, crt.Width-edge, printRows), crt.DarkGray, '░')
		s.Center(callRow, crt.Yellow, "The judges are looking at the picture. Hold all tickets!")
		return
	}
	for i, h := range shown {
		s.Print(wireX+4, printRow+i*len(portrait)/2+3, crt.Black.On(crt.White), " "+english.Ordinal(h.Place)+" ")
	}
	c.drawVerdict(s, look, order)
	s.Center(callRow+1, crt.LightGray, c.runner(order[1].Post).Name+" is second.")
}

// drawPortrait draws the runner with its nose just short of column nose, and
// its top in row y.
func (r Runner) drawPortrait(s *crt.Screen, look crt.Look, nose, y int) {
	silks, x := r.Silks.against(crt.LightGray), nose-len(portrait[0])
	coat, points, breeches := r.coat, crt.Black, crt.White
	switch coat {
	case crt.Black:
		points = crt.DarkGray
	case crt.LightGray, crt.White: // the paper is grey
		coat, points, breeches = crt.White, crt.DarkGray, silks.Body
	}
	p := palette{
		{'H', coat}, {'M', points}, {'e', points},
		{'S', silks.Body}, {'c', silks.Trim}, {'f', crt.LightRed}, {'W', breeches},
	}
	if look.Mono {
		coat = crt.LightGray
		p = palette{{'H', coat}, {'M', coat}, {'S', coat}, {'c', coat}, {'f', coat}}
	}
	portrait.draw(s, x, 2*y, p)
	for behind := range x { // the rest of the horse is a blur
		for py := 5; py <= 10; py++ {
			if x-behind <= 4+py*py%7*2 {
				plot(s, behind, 2*y+py, coat)
			}
		}
	}
	a := r.cloth(look)
	if look.Mono {
		a = crt.White
	}
	s.Print(x+2, y+3, a, "  "+r.number()+"  ")
	if r.owned() {
		s.Right(x+6, y, r.cloth(look), " "+r.Owner+" ")
	}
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
