package raceview

import (
	"strings"

	"hhr/crt"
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

// portraitSketch is the same in text, where # is the silks.
var portraitSketch = sketch{
	`           ______(_)_       /|/|            `,
	`         /########\    _,,,/    '-._        `,
	`_________\##_______\_-'          o  '--.__  `,
	`          \_\               __            '\`,
	`                       _.-''  ''--..______.'`,
	`______________________/\________,           `,
}

const portraitRows = 6

// drawPortrait draws the runner with its nose just short of column nose, and its top in row y.
func (r Runner) drawPortrait(s *crt.Screen, look crt.Look, nose, y int) {
	x := nose - len(portrait[0])
	if look.ASCII {
		r.sketchPortrait(s, look, x, y)
	} else {
		r.paintPortrait(s, look, x, y)
	}
	clothX := x + 2
	if clothX < 0 { // as in the close-up, what is out of the picture is listed at its edge
		s.Print(0, y, r.cloth(look), entryText(horse{Runner: r}, true)+" ")
		return
	}
	a := r.cloth(look)
	if look.Mono && !look.ASCII { // against a solid horse
		a = crt.White
	}
	s.Print(clothX, y+3, a, "  "+r.number()+"  ")
	if r.owned() {
		tag := " " + r.Owner + " "
		s.Print(max(x+6-width(tag), 0), y, r.cloth(look), tag)
	}
}

func (r Runner) paintPortrait(s *crt.Screen, look crt.Look, x, y int) {
	silks := r.Silks.against(paper)
	coat, points, breeches := r.coat, crt.DarkGray, crt.White
	if coat == paleCoat {
		breeches = silks.Body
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
	const backRow = 5 // of the portrait's pixels
	// The rest of the horse is a blur, in streaks of these lengths.
	for i, streak := range [...]int{12, 6, 4, 6, 12, 8} {
		for behind := 1; behind <= streak; behind++ {
			plot(s, x-behind, 2*y+backRow+i, coat)
		}
	}
}

func (r Runner) sketchPortrait(s *crt.Screen, look crt.Look, x, y int) {
	const blur = "_ __ ___"
	ink := crt.Black.On(paper)
	if look.Mono {
		ink = crt.White
	}
	for dy, row := range portraitSketch {
		s.Print(x, y+dy, ink, row)
		if strings.HasPrefix(row, "_") {
			s.Right(x, y+dy, ink, blur)
		}
		for dx, glyph := range row {
			if glyph == '#' {
				s.Put(x+dx, y+dy, r.cloth(look), ' ')
			}
		}
	}
}
