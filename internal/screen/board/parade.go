package board

import (
	"hhr/crt"
)

// Parade draws the post parade on the rows above FreeRow, and clears that row.
// The field walks by as progress goes from 0 to 1; at 0.5 it is in the middle.
// Lean is as in a Scene.
func (c *Card) Parade(s *crt.Screen, look crt.Look, progress float64, lean bool) {
	s.Fill(crt.Rows(0, FreeRow+1), crt.LightGray, ' ')
	c.title(s, look, c.Meet)
	s.Center(mapRow, crt.Yellow, "P O S T   P A R A D E")
	cam, field := newCamera(s, look, c.Course, lean), c.starters()
	cam.drawGround(0, true)

	const file, pitch = 8, horseWidth + 2
	for i, r := range field {
		x, y := 20, mapRow+1+i%file
		if len(field) > file {
			x = i / file * crt.Width / 2
		}
		x = r.Badge(s, look, x, y)
		x = s.Print(x+1, y, crt.White, crt.Fit(r.Name, 23))
		s.Right(s.Print(x+1, y, crt.LightCyan, crt.Fit(r.Owner, 5))+5, y, crt.Yellow, r.Odds)

		head := (crt.Width+pitch*min(len(field), file))/2 + round((progress-0.5)*crt.Width/2)
		x, y = head-pitch*(1+i%file)+1, laneRow+3
		if len(field) > file {
			y += 4*(i/file) - 2
		}
		legs := standing
		if (x+i)%2 == 0 && progress != 0.5 {
			legs = walking
		}
		cam.drawHorse(r, x, y, legs)
		cam.drawCloth(r, x, y, false)
	}
	s.Center(callRow, crt.White, "The horses are on the track.")
	s.Center(callRow+1, crt.LightGray, c.Course.Name)
}
