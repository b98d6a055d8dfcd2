package raceview

import (
	"time"

	"hhr/crt"
	"hhr/engine/race"
	"hhr/internal/report/commentary"
	"hhr/internal/text/phrase"
)

var help = phrase.Help("raceview")

// RaceHelp explains the race screen.
var RaceHelp = help("race")

// A Film is a race that has been run.
type Film struct {
	Card   *Card
	Frames []race.Frame  // from the gate to the wire
	Pace   time.Duration // of a move; with 0 nothing is waited for
	Lean   bool          // for a remote console: a lean Scene, and no animation
	Focus  int           // a post to point out, or 0
	Why    string        // for the official board at the end of a Replay

	live bool // it leads to a real start, which can be called off
}

func (f Film) finish() race.Frame { return f.Frames[len(f.Frames)-1] }

func (f Film) scene(frames int, lag float64) Scene {
	return Scene{Card: f.Card, Frames: f.Frames[:frames], Lag: lag, Lean: f.Lean, Focus: f.Focus}
}

// Watch shows a race from the parade to the wire, and the photograph if there
// is one. Space hurries it, and Esc goes straight to the finish. It leaves the
// last picture on the screen, and drops keys that were pressed meanwhile.
func Watch(c *crt.Console, f Film) error {
	if len(f.Frames) == 0 {
		return nil
	}
	defer c.Drain()
	c.Clear(crt.LightGray)
	c.Help("The race", help("race", "watch"))
	c.Strip("Space Faster", "Esc Finish", "F1 Help")
	k, err := f.parade(c)
	for n := 1; n <= len(f.Frames) && k != crt.Esc && err == nil; n++ {
		if f.Frames[n-1].Move == 1 {
			c.Bell()
		}
		k, err = f.animate(c, f.Pace, func(t float64) { f.scene(n, 1-t).Show(c) })
	}
	if err != nil {
		return err
	}
	if err := f.hold(c, 2*f.Pace, func() { f.scene(len(f.Frames), 0).Show(c) }); err != nil {
		return err
	}
	return ShowPhoto(c, f)
}

// CallToPost shows the post parade of a race that is still to be run, and
// reports whether the race is to start. The film needs no frames.
func CallToPost(c *crt.Console, f Film) (off bool, err error) {
	defer c.Save()()
	c.Clear(crt.LightGray)
	c.Strip("Space Faster", "Esc Back to the betting")
	f.live = true
	key, err := f.parade(c)
	if key == mistyped {
		c.Bell()
		// A dialog drops the rest of a bet that is being typed.
		const text = "A key was typed during the parade. Before a slip that begins with a key of the menu, " +
			"press Enter, or Tab for a whole stack."
		_, err = c.Dialog("THE START IS CALLED OFF", text, "Enter Back to the betting")
	}
	return err == nil && key != crt.Esc && key != mistyped, err
}

// mistyped stands for any character typed at a live parade. A bet for RON, typed
// at the menu without Enter first, would otherwise start the parade and skip it.
const mistyped crt.Key = '!'

// parade plays the post parade, and returns the key that cut it short, or crt.Timeout.
func (f Film) parade(c *crt.Console) (crt.Key, error) {
	return f.animate(c, 4*f.Pace, func(t float64) {
		if f.Lean {
			t = 0.5
		}
		f.Card.Parade(&c.Screen, c.Look(), t, f.Lean)
	})
}

// ShowPhoto develops the photograph, if the film's last frame calls for one.
func ShowPhoto(c *crt.Console, f Film) error {
	if len(f.Frames) == 0 || !commentary.IsPhoto(f.finish()) {
		return nil
	}
	draw := func(t float64) { f.Card.Photo(&c.Screen, c.Look(), f.finish(), t) }
	f.Lean = false // the picture appears a column at a time, which is little to send
	c.Drain()
	if _, err := f.animate(c, 3*f.Pace, draw); err != nil {
		return err
	}
	return f.hold(c, 3*f.Pace, func() { draw(1) })
}

// animate draws pictures for t from 0 to 1 over the time d, or only the last of
// them if the film is lean. Space, Enter, Esc or a click cuts it short, and is
// returned; otherwise crt.Timeout is.
func (f Film) animate(c *crt.Console, d time.Duration, draw func(t float64)) (crt.Key, error) {
	escape := "Esc Skip"
	if f.live {
		escape = "Esc Back to the betting"
	}
	for end := c.Now().Add(d); ; {
		left, t := end.Sub(c.Now()), 1.0
		wait := left
		if left > 0 && !f.Lean {
			t, wait = 1-float64(left)/float64(d), min(left, tick)
		}
		draw(t)
		c.Keys(1, FreeRow, "Space Faster", escape, "F1 Help")
		ev, err := c.WaitFor(wait)
		over := ev.Key == crt.Timeout && wait == left
		switch k := ev.Key; {
		case err != nil, over, k == crt.Space, k == crt.Enter, k == crt.Esc, k == crt.Click:
			return k, err
		case f.live && k.Printable() && k.Upper() != 'R':
			return mistyped, nil
		}
	}
}

// hold shows one picture for the time d, or until a key that was not typed ahead.
func (f Film) hold(c *crt.Console, d time.Duration, draw func()) error {
	f.Lean = true
	c.Drain()
	_, err := f.animate(c, d, func(float64) { draw() })
	return err
}
