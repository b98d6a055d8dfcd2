package raceview

import (
	"time"

	"hhr/crt"
	"hhr/engine/race"
	"hhr/internal/report/commentary"
)

// A Clip is one part of a film, such as the parade or a move. It makes no sound, and shows no keys.
type Clip struct {
	Length time.Duration
	Still  bool // it is one picture
	// Draw draws the clip with lag of it still to come, from nearly 1 down to 0.
	Draw func(lag float64)
}

// The lengths of clips, in units of a film's Pace.
const (
	paradeBeats  = 5 // with the wait in the gate, time for the bugle's whole call
	wireBeats    = 2
	slowBeats    = 4
	developBeats = 3
	printBeats   = 3
)

// slowPart is how much of the last move is shown again.
const slowPart = 0.4

// FinishTime is how long a film takes from its last frame to the naming of the winner.
func FinishTime(last race.Frame, pace time.Duration) time.Duration {
	if commentary.IsPhoto(last) {
		return (wireBeats + slowBeats + developBeats) * pace
	}
	return 0
}

// Clips returns the whole film, from the parade to the end of its finish, as Watch shows it.
func (f Film) Clips(c *crt.Console) []Clip {
	clips := []Clip{f.parade(c)}
	for i := range f.Frames {
		clips = append(clips, f.move(c, i+1))
	}
	clips = append(clips, f.wire(c))
	if commentary.IsPhoto(f.finish()) {
		clips = append(clips, f.slowMotion(c), f.developing(c), f.photograph(c))
	}
	return clips
}

// Play shows a clip at the film's quality. It returns the key that cut it short, or else crt.Timeout.
func (f Film) Play(c *crt.Console, clip Clip, cuts func(crt.Key) bool) (crt.Key, error) {
	end := c.Now().Add(clip.Length)
	for {
		lag, lasts := 0.0, end.Sub(c.Now())
		if !clip.Still {
			lag, lasts = f.quality().step(clip.Length, lasts)
		}
		clip.Draw(lag)
		ev, err := c.WaitFor(lasts)
		if err != nil || cuts(ev.Key) || ev.Key == crt.Timeout && lag == 0 {
			return ev.Key, err
		}
	}
}

// hurries reports whether a key cuts a moving clip short.
func hurries(k crt.Key) bool {
	return k == crt.Space || k == crt.Enter || k == crt.Esc || k == crt.Click
}

func (f Film) parade(c *crt.Console) Clip {
	return Clip{Length: paradeBeats * f.Pace, Draw: func(lag float64) {
		progress, q := 1-lag, f.quality()
		if q.Lanes() {
			Scene{Card: f.Card, Focus: f.Focus, Lean: true, Speed: q.Speed}.Draw(&c.Screen, c.Look())
			return
		}
		if q.Lean {
			progress = 0.5
		}
		f.Card.Parade(&c.Screen, c.Look(), progress, q.Lean)
	}}
}

// move is the move to the last of so many frames.
func (f Film) move(c *crt.Console, frames int) Clip {
	return Clip{Length: f.moveTime(frames), Draw: func(lag float64) { f.Show(c, f.scene(frames, lag)) }}
}

func (f Film) wire(c *crt.Console) Clip {
	return Clip{Length: wireBeats * f.Pace, Still: true, Draw: f.move(c, len(f.Frames)).Draw}
}

func (f Film) slowMotion(c *crt.Console) Clip {
	return Clip{Length: slowBeats * f.Pace, Draw: func(lag float64) {
		scene := f.scene(len(f.Frames), lag*slowPart)
		scene.Slow = true
		if scene.Speed > 0 { // the lanes stay at the wire
			scene.Lag = 0
		}
		f.Show(c, scene)
	}}
}

func (f Film) developing(c *crt.Console) Clip {
	return Clip{Length: developBeats * f.Pace, Draw: func(lag float64) {
		f.share(c, Shot{kind: photoShot, lag: lag}, func(s *crt.Screen, look crt.Look) {
			f.drawPhoto(s, look, 1-lag)
		})
	}}
}

// drawPhoto is Card.Photo, or what lanes show in its place.
func (f Film) drawPhoto(s *crt.Screen, look crt.Look, developed float64) {
	if f.quality().Lanes() {
		f.drawLanesAtWire(s, look, developed >= 1)
		return
	}
	f.Card.Photo(s, look, f.finish(), developed)
}

func (f Film) photograph(c *crt.Console) Clip {
	return Clip{Length: printBeats * f.Pace, Still: true, Draw: f.developing(c).Draw}
}
