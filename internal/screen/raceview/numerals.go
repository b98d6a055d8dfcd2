package raceview

import (
	"strconv"

	"hhr/crt"
	"hhr/internal/screen/poster"
)

// segments holds the digits for a display without half blocks, side by side.
var segments = [...]string{
	` __        __   __        __   __   __   __   __  `,
	`|  |   |   __|  __| |__| |__  |__     | |__| |__| `,
	`|__|   |  |__   __|    |  __| |__|    | |__|  __| `,
}

// drawLargeNumber fills an area of four rows with a colour, and writes a number in the middle of it.
func drawLargeNumber(s *crt.Screen, look crt.Look, area crt.Rect, a crt.Attr, number int) {
	const pitch = 5 // of the segments
	s.Fill(area, a, ' ')
	text := strconv.Itoa(number)
	if !look.ASCII {
		p := poster.Spell(text)
		bitmap(p).draw(s, area.X+(area.W-p.Width())/2, 2*area.Y+1, palette{{'#', a.Fg()}})
		return
	}
	x := area.X + (area.W+1-pitch*len(text))/2
	for i, digit := range text {
		from := pitch * int(digit-'0')
		for y, row := range segments {
			s.Print(x+pitch*i, area.Y+y, a, row[from:from+pitch-1])
		}
	}
}
