package raceview

import (
	"cmp"
	"time"

	"hhr/crt"
	"hhr/internal/screen/sound"
	"hhr/internal/text/phrase"
)

var help = phrase.Help("raceview")

// RaceHelp explains the race screen.
var RaceHelp = help("race")

// LiveHelp adds the keys of a race that is being run.
var LiveHelp = help("race", "live")

// Watch shows a race from the parade to the end of its finish. Space hurries it, and Esc goes straight
// to the wire. It leaves the last picture on the screen, and drops keys that were pressed meanwhile.
func Watch(c *crt.Console, f Film) error {
	if len(f.Frames) == 0 {
		return nil
	}
	c.Clear(crt.LightGray)
	c.Help("The race", help("race", "watch"))
	c.Strip("Space Faster", "Esc To the finish", "F1 Help")
	k, err := f.playParade(c, hurries)
	for n := 1; n <= len(f.Frames) && k != crt.Esc && err == nil; n++ {
		if n > 1 {
			SoundMove(c, f.Frames[n-1], f.moveTime(n))
		}
		k, err = f.Play(c, f.move(c, n), hurries)
	}
	if err != nil {
		return err
	}
	return ShowFinish(c, f)
}

// slipWait is how soon after S another letter makes it part of a slip.
const slipWait = 400 * time.Millisecond

// A Speed lets S change the pace of a race during its parade. The zero Speed does not.
type Speed struct {
	Name func() string
	Next func()

	// Wire, if set, is called for a W, which also ends the parade.
	Wire func()
}

// CallToPost shows the post parade of a race that is still to be run, and
// reports whether the race is to start. The film needs no frames.
func CallToPost(c *crt.Console, f Film, speed Speed) (off bool, err error) {
	defer c.Save()()
	c.Clear(crt.LightGray)
	speed.drawKeys(c)
	var key crt.Key
	var failed error
	_, err = f.playParade(c, func(k crt.Key) bool {
		key, failed = speed.take(c, k)
		return failed != nil || hurries(key) || mistyped(key)
	})
	err = cmp.Or(err, failed)
	if err == nil && key != crt.Esc && !mistyped(key) {
		return true, nil
	}
	sound.Stop(c)
	if mistyped(key) {
		c.Bell()
		// A dialog drops the rest of a bet that is being typed.
		const text = "A key was typed during the parade, perhaps as part of a bet. To type one that begins with " +
			"a key of the menu, press Enter first, or Tab for a whole stack."
		_, err = c.Dialog("THE START IS CALLED OFF", text, "Enter Back to the betting")
	}
	return false, err
}

func (s Speed) drawKeys(c *crt.Console) {
	keys := []string{"Space Faster"}
	if s.Next != nil {
		keys = append(keys, "S Speed: "+s.Name())
	}
	if s.Wire != nil {
		keys = append(keys, "W Wire")
	}
	c.Strip(append(keys, "Esc Back to the betting", "F1 Help")...)
}

// take acts on a W, or on an S that is not part of a slip, and returns the key that is left to act on.
func (s Speed) take(c *crt.Console, key crt.Key) (crt.Key, error) {
	for s.Next != nil && key.Upper() == 'S' {
		next, err := c.Pause(slipWait)
		if err != nil || next.Printable() && next.Upper() != 'S' {
			return key, err
		}
		s.Next()
		s.drawKeys(c)
		key = next
	}
	if s.Wire != nil && key.Upper() == 'W' {
		s.Wire()
		return crt.Space, nil
	}
	return key, nil
}

// mistyped reports whether a key calls a start off. A bet for RON, typed at the
// menu without Enter first, would otherwise start the parade and skip it.
func mistyped(k crt.Key) bool { return k.Printable() && k != crt.Space && k.Upper() != 'R' }

// playParade is Play for the post parade, with its bugle.
func (f Film) playParade(c *crt.Console, cuts func(crt.Key) bool) (crt.Key, error) {
	if f.Pace > 0 {
		sound.Play(c, sound.FirstCall)
	}
	return f.Play(c, f.parade(c), cuts)
}
