package raceview

import "hhr/crt"

// Parade draws the post parade on the rows above FreeRow, and clears that row.
// The field walks by as progress goes from 0 to 1; at 0.5 it is in the middle.
// Lean is as in a Scene.
func (c *Card) Parade(s *crt.Screen, look crt.Look, progress float64, lean bool) {
	c = c.withColors()
	c.begin(s, FreeRow+1, c.Meet)
	const bigField = 10 // the most that can walk large
	size := large
	if c.sketched(look) || len(c.Runners) > bigField {
		size = small
	}
	cam, field := c.camera(s, look, size, lean), c.starters()
	cam.drawGround(tempo{}, seated)
	s.Center(sceneryRow, crt.White.On(crt.Red), "  P O S T   P A R A D E  ")

	sprites := make([]sprite, len(field))
	for i, r := range field {
		x, y := 20, mapRow+i
		if len(field) > orderRows {
			half := (len(field) + 1) / 2
			x, y = i/half*crt.Width/2, mapRow+i%half
		}
		x = r.badge(s, look, x, y)
		x = s.Print(x, y, r.lineColors(look, crt.White), " "+r.nameAndOwner(28)+" ")
		s.Right(x+5, y, crt.Yellow, r.Odds)

		sprites[i] = sprite{horse: horse{Runner: r}, pose: standing, pale: r.coat == paleCoat}
		sprites[i].x, sprites[i].y = size.paradePlace(i, len(field), progress)
		if (sprites[i].x/2+i)%2 == 0 {
			sprites[i].pose = walking
		}
	}
	cam.drawHorses(sprites)
	s.Center(callRow, crt.White, "The horses are on the track.")
	s.Center(callRow+1, crt.LightGray, c.Course.Name)
}

// paradePlace returns the column and row of the ith of n horses. They walk in
// up to three lines.
func (size *horseSize) paradePlace(i, n int, progress float64) (x, y int) {
	lines := min((n+3)/4, 2) + n/11
	each := (n + lines - 1) / lines
	pitch := min(size.width+2, crt.Width/each)
	front := (crt.Width+pitch*each)/2 + round((progress-0.5)*float64(size.width))
	rows := [...][]int{{4}, {2, 7}, {1, 4, 7}}[lines-1]
	return front - pitch*(1+i%each), laneRow + rows[i/each]
}
