package raceview

import (
	"time"

	"hhr/crt"
	"hhr/engine/race"
	"hhr/internal/screen/sound"
)

// A Film is a race that has been run.
type Film struct {
	Card   *Card
	Frames []race.Frame // from the gate to the wire
	Focus  int          // a post to point out, or 0
	Why    string       // for the official board at the end of a Replay

	// Steady keeps keys from hurrying ShowFinish, which would put this screen ahead of the others.
	Steady bool

	// Pace is the time for a move, and the unit of the waits around the race. With 0 nothing is waited for.
	Pace time.Duration
	// MoveTime, if set, takes the place of Pace for the move to the last of some frames.
	MoveTime func([]race.Frame) time.Duration
	// Quality, if set, is asked before each picture. Otherwise all are of the best.
	Quality func() Quality
	// Shared, if set, keeps lean pictures for other consoles. It tells races apart by the card's Seed and Number.
	Shared *Shared[Shot]
}

// A Shot names one picture of a film.
type Shot struct {
	kind          shotKind
	seed          uint64
	number        int
	frames, focus int
	lag           float64
	moveTime      time.Duration
}

type shotKind int

const (
	liveShot shotKind = iota
	slowShot
	photoShot
	verdictShot
)

// Show shows a scene of the film's race.
func (f Film) Show(c *crt.Console, sc Scene) {
	if !sc.Lean || sc.Speed > 0 || sc.Choices != nil {
		sc.Show(c)
		return
	}
	shot := Shot{frames: len(sc.Frames), focus: sc.Focus, lag: sc.Lag, moveTime: sc.MoveTime}
	if sc.Slow {
		shot.kind = slowShot
	}
	f.share(c, shot, sc.Draw)
}

// share draws a picture, or on a lean line copies it from another console that has drawn it.
func (f Film) share(c *crt.Console, shot Shot, draw func(*crt.Screen, crt.Look)) {
	area := crt.Rows(0, FreeRow)
	c.Hot(area, 0)
	if f.Shared == nil || !f.quality().shared() {
		draw(&c.Screen, c.Look())
		return
	}
	shot.seed, shot.number = f.Card.Seed, f.Card.Number
	f.Shared.Copy(c, shot, area, draw)
}

func (f Film) finish() race.Frame { return f.Frames[len(f.Frames)-1] }

func (f Film) quality() Quality { return QualityOf(f.Quality, false) }

func (f Film) moveTime(frames int) time.Duration {
	if f.MoveTime == nil {
		return f.Pace
	}
	return f.MoveTime(f.Frames[:frames])
}

func (f Film) scene(frames int, lag float64) Scene {
	q := f.quality()
	return Scene{
		Card: f.Card, Frames: f.Frames[:frames], Focus: f.Focus,
		Lag: lag, MoveTime: f.moveTime(frames), Lean: q.Lean, Speed: q.Speed,
	}
}

// SoundMove plays what is heard during the move to a frame: the gate's bell for the first, and hoofbeats.
func SoundMove(c *crt.Console, to race.Frame, moveTime time.Duration) {
	if to.Move == 1 {
		sound.Play(c, sound.Gate)
	}
	sound.Hoofbeats(c, moveTime, float64(to.Move)/float64(to.Moves))
}
