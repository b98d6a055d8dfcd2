package leaders

import (
	"time"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/screen/poster"
	"hhr/internal/screen/session"
)

// DrawHorse draws a garlanded winner in the middle of an area, with its jockey in some silks.
func DrawHorse(c *crt.Console, area crt.Rect, silks game.Silks) { centre(c, area, horsePicture, silks) }

// DrawCup is DrawHorse for the cup.
func DrawCup(c *crt.Console, area crt.Rect, silks game.Silks) { centre(c, area, cupPicture, silks) }

// DrawRosette is DrawHorse for a rosette.
func DrawRosette(c *crt.Console, area crt.Rect, silks game.Silks) {
	centre(c, area, rosettePicture, silks)
}

func centre(c *crt.Console, area crt.Rect, p poster.Picture, silks game.Silks) {
	p.Draw(c, area.X+(area.W-p.Width())/2, area.Y+(area.H-p.Rows())/2, palette(silks))
}

// DrawConfetti adds what has fallen since a scene began, and has the screen woken for more.
// It leaves the lower right of the screen clear for words.
func DrawConfetti(s *session.Session, began time.Time) {
	if s.Quality().Lanes() {
		return
	}
	c := s.C
	fallen, next := confetti.Page(began, c.Now())
	drawConfetti(c, fallen)
	if !next.IsZero() {
		c.WakeIn(max(next.Sub(c.Now()), min(s.Quality().Interval, leanFrame)))
	}
}
