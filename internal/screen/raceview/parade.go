package raceview

import (
	"hhr/crt"
)

// Parade draws the post parade on the rows above FreeRow, and clears that row.
// The field walks by as progress goes from 0 to 1; at 0.5 it is in the middle.
// Lean is as in a Scene.
func (c *Card) Parade(s *crt.Screen, look crt.Look, progress float64, lean bool) {
	c = c.dressed()
	s.Fill(crt.Rows(0, FreeRow+1), crt.LightGray, ' ')
	c.title(s, look, c.Meet)
	lens := closeShot
	if c.sketched(look) || len(c.Runners) > bigField {
		lens = wideShot
	}
	cam, field := c.camera(s, look, lens, lean), c.starters()
	cam.drawGround(0, true)
	s.Center(sceneryRow, crt.White.On(crt.Red), "  P O S T   P A R A D E  ")

	marks := make([]mark, len(field))
	for i, r := range field {
		x, y := 20, mapRow+i
		if half := (len(field) + 1) / 2; len(field) > orderRows {
			x, y = i/half*crt.Width/2, mapRow+i%half
		}
		x = s.Print(r.Badge(s, look, x, y), y, r.bar(look, crt.White), " "+r.billing(28)+" ")
		s.Right(x+5, y, crt.Yellow, r.Odds)

		marks[i] = mark{figure: figure{Runner: r}, pose: standing}
		marks[i].x, marks[i].y = lens.paradePlace(i, len(field), progress)
		if (marks[i].x/2+i)%2 == 0 {
			marks[i].pose = walking
		}
	}
	cam.drawHorses(marks)
	cam.drawTags(marks, 0)
	s.Center(callRow, crt.White, "The horses are on the track.")
	s.Center(callRow+1, crt.LightGray, c.Course.Name)
}

// paradePlace returns the column and row of the ith of n horses. They walk in
// up to three files.
func (lens *shot) paradePlace(i, n int, progress float64) (x, y int) {
	files := min((n+3)/4, 2) + n/11
	each := (n + files - 1) / files
	pitch := min(lens.width+2, crt.Width/each)
	head := (crt.Width+pitch*each)/2 + round((progress-0.5)*float64(lens.width))
	rows := [...][]int{{4}, {2, 7}, {1, 4, 7}}[files-1]
	return head - pitch*(1+i%each), laneRow + rows[i/each]
}
