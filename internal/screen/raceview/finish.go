package raceview

import (
	"strings"

	"hhr/crt"
	"hhr/engine/race"
	"hhr/internal/game/notation"
	"hhr/internal/report/commentary"
	"hhr/internal/screen/sound"
)

// ShowFinish holds the picture at the wire. A close finish is then shown again slowly, and
// the photograph is developed. A key goes on to the next of these, and Esc to the last.
// ShowFinish leaves that on the screen, and drops keys that were pressed meanwhile.
func ShowFinish(c *crt.Console, f Film) error {
	defer c.Drain()
	sound.Stop(c)
	f.offer(c, "Space Go on")
	k, err := f.playAfresh(c, f.wire(c), crt.Key.Pressed)
	if err != nil || !commentary.IsPhoto(f.finish()) {
		return err
	}
	f.offer(c, "Space Go on", "Esc Who won?")
	if k != crt.Esc {
		k, err = f.playAfresh(c, f.slowMotion(c), hurries)
	}
	if k != crt.Esc && err == nil {
		sound.Play(c, sound.Shutter)
		_, err = f.playAfresh(c, f.developing(c), hurries)
	}
	if err != nil {
		return err
	}
	f.offer(c, "Space Go on")
	_, err = f.playAfresh(c, f.photograph(c), crt.Key.Pressed)
	return err
}

// offer shows the keys that hurry the finish, if any do.
func (f Film) offer(c *crt.Console, keys ...string) {
	if f.Steady {
		keys = nil
	}
	c.Strip(append(keys, "F1 Help")...)
}

// playAfresh is Play, but no key that was typed ahead cuts the clip.
func (f Film) playAfresh(c *crt.Console, clip Clip, cuts func(crt.Key) bool) (crt.Key, error) {
	if f.Steady {
		cuts = func(crt.Key) bool { return false }
	}
	c.Drain()
	return f.Play(c, clip, cuts)
}

// AskRow is the row that DrawWinner leaves blank, for a question.
const AskRow = callRow + 1

// ShowWinner is DrawWinner on a console.
func (f Film) ShowWinner(c *crt.Console) {
	f.share(c, Shot{kind: verdictShot, focus: f.Focus}, f.DrawWinner)
}

// DrawWinner draws the last picture of ShowFinish, with the winner's name in place of the call.
func (f Film) DrawWinner(s *crt.Screen, look crt.Look) {
	if f.quality().Lanes() {
		f.drawLanesAtWire(s, look, true)
		return
	}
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
