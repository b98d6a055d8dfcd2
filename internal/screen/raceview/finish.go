package raceview

import (
	"strings"
	"time"

	"hhr/crt"
	"hhr/engine/race"
	"hhr/internal/game/notation"
	"hhr/internal/report/commentary"
	"hhr/internal/screen/sound"
)

// The parts of a finish, in units of a film's Pace.
const (
	wireBeats    = 2
	slowBeats    = 4
	developBeats = 3
	printBeats   = 3
)

// slowPart is how much of the last move is shown again.
const slowPart = 0.4

// ShowFinish holds the picture at the wire. A close finish is then shown again slowly, and
// the photograph is developed. A key goes on to the next of these, and Esc to the last.
// ShowFinish leaves that on the screen, and drops keys that were pressed meanwhile.
func ShowFinish(c *crt.Console, f Film) error {
	defer c.Drain()
	sound.Stop(c)
	c.Strip("Space Go on", "F1 Help")
	all := len(f.Frames)
	k, err := f.hold(c, wireBeats, func() { f.Show(c, f.scene(all, 0)) })
	if err != nil || !commentary.IsPhoto(f.finish()) {
		return err
	}
	c.Strip("Space Go on", "Esc Who won?", "F1 Help")
	if k != crt.Esc {
		c.Drain()
		k, err = f.animate(c, slowBeats*f.Pace, hurries, func(lag float64) {
			scene := f.scene(all, lag*slowPart)
			scene.Slow = true
			f.Show(c, scene)
		})
	}
	photo := func(lag float64) { f.showPhoto(c, lag) }
	if k != crt.Esc && err == nil {
		c.Drain()
		sound.Play(c, sound.Shutter)
		_, err = f.animate(c, developBeats*f.Pace, hurries, photo)
	}
	if err != nil {
		return err
	}
	c.Strip("Space Go on", "F1 Help")
	_, err = f.hold(c, printBeats, func() { photo(0) })
	return err
}

// showPhoto shows the photograph, with lag of it still to be developed.
func (f Film) showPhoto(c *crt.Console, lag float64) {
	f.share(c, Shot{kind: photoShot, lag: lag}, func(s *crt.Screen, look crt.Look) {
		f.Card.Photo(s, look, f.finish(), 1-lag)
	})
}

// hold shows one picture for some beats, or until a key that was not typed ahead.
func (f Film) hold(c *crt.Console, beats int, draw func()) (crt.Key, error) {
	c.Drain()
	draw()
	return c.Pause(time.Duration(beats) * f.Pace)
}

// AskRow is the row that DrawWinner leaves blank, for a question.
const AskRow = callRow + 1

// ShowWinner is DrawWinner on a console.
func (f Film) ShowWinner(c *crt.Console) {
	f.share(c, Shot{kind: verdictShot, focus: f.Focus}, f.DrawWinner)
}

// DrawWinner draws the last picture of ShowFinish, with the winner's name in place of the call.
func (f Film) DrawWinner(s *crt.Screen, look crt.Look) {
	if commentary.IsPhoto(f.finish()) {
		f.Card.Photo(s, look, f.finish(), 1)
	} else {
		f.scene(len(f.Frames), 0).Draw(s, look)
	}
	s.Fill(crt.Rows(callRow, 2), crt.LightGray, ' ')
	f.Card.withColors().drawVerdict(s, look, finishers(f.finish()))
}

// drawVerdict names the winner, the margin and the odds.
func (c *Card) drawVerdict(s *crt.Screen, look crt.Look, order []race.Position) {
	winner := c.runner(order[0].Post)
	text := " " + strings.ToUpper(winner.Name) + " wins by " + notation.Lengths(order[1].Behind)
	if winner.Odds != "" {
		text += ", at " + strings.TrimSpace(winner.Odds)
	}
	text += "!"
	x := winner.badge(s, look, (crt.Width-4-width(text))/2, callRow)
	s.Print(x, callRow, crt.Yellow, text)
}
