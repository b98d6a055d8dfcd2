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

	for i, r := range field {
		x, y := 20, mapRow+1+i
		if half := (len(field) + 1) / 2; len(field) > orderRows {
			x, y = i/half*crt.Width/2, mapRow+1+i%half
		}
		x = r.Badge(s, look, x, y)
		x = s.Print(x+1, y, crt.White, crt.Fit(r.Name, 23))
		s.Right(s.Print(x+1, y, crt.LightCyan, crt.Fit(r.Owner, 5))+5, y, crt.Yellow, r.Odds)

		x, y = paradePlace(i, len(field), progress)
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

// paradePlace returns the column and row of the ith of n horses. They walk in
// up to three files.
func paradePlace(i, n int, progress float64) (x, y int) {
	const pitch = horseWidth + 2
	files := (n + 5) / 6
	each := (n + files - 1) / files
	head := (crt.Width+pitch*each)/2 + round((progress-0.5)*2*pitch)
	return head - pitch*(1+i%each) + 1, laneRow + [...]int{3, 2, 1}[files-1] + i/each*(6-files)
}
