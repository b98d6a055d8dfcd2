package raceview

import (
	"fmt"
	"time"

	"hhr/crt"
	"hhr/engine/tote"
	"hhr/internal/report/commentary"
	"hhr/internal/screen/sound"
)

// A speed is how a replay runs.
type speed int

const (
	normal speed = iota
	fast
	stepwise
)

const fastFactor = 4

// A replay is a Film being shown. Its pictures are the frames, then the
// photograph if there is one, and then the official board.
type replay struct {
	Film
	prices   tote.Prices
	at       int
	speed    speed
	smoother Smoother
	next     time.Time // when the picture changes by itself
}

// Replay shows a race again until Esc: at its own pace (a second a move if it
// has none), fast, or a step at a time. The prices are for the official board.
func Replay(c *crt.Console, f Film, prices tote.Prices) error {
	if len(f.Frames) == 0 {
		return c.Alert("REPLAY", "This race has no moves to show.")
	}
	defer c.Save()()
	defer sound.Stop(c)
	if f.Pace == 0 {
		f.Pace, f.MoveTime = time.Second, nil
	}
	r := replay{Film: f, prices: prices}
	c.Help("Replay", help("race", "replay"))
	r.goTo(c, 0)
	for {
		r.draw(c)
		ev, err := c.WaitUntil(r.next)
		if err != nil || ev.Key == crt.Esc || ev.Key.Upper() == 'Q' || ev.Key == crt.Enter && r.at == r.last() {
			return err
		}
		r.handle(c, ev.Key.Upper())
	}
}

// last returns the number of the last picture.
func (r *replay) last() int {
	if commentary.IsPhoto(r.finish()) {
		return len(r.Frames) + 1
	}
	return len(r.Frames)
}

// atSpeed returns what a time comes to at the replay's speed.
func (r *replay) atSpeed(d time.Duration) time.Duration {
	if r.speed == normal {
		return d
	}
	return d / fastFactor
}

func (r *replay) goTo(c *crt.Console, at int) {
	r.at, r.next = max(min(at, r.last()), 0), time.Time{}
	frames := min(r.at+1, len(r.Frames))
	moveTime := r.atSpeed(r.moveTime(frames))
	if r.smoother.Arrive(frames, c.Now(), moveTime) && r.speed == normal && r.at < len(r.Frames) {
		SoundMove(c, r.Frames[r.at], moveTime)
	} else {
		sound.Stop(c)
	}
	switch {
	case r.speed == stepwise || r.at == r.last():
	case r.at == len(r.Frames):
		r.next = c.Now().Add(r.atSpeed(printBeats * r.Pace))
	case r.at == len(r.Frames)-1:
		r.next = c.Now().Add(moveTime + r.atSpeed(wireBeats*r.Pace))
	default:
		r.next = c.Now().Add(moveTime)
	}
}

func (r *replay) handle(c *crt.Console, k crt.Key) {
	switch k {
	case crt.Timeout, crt.Space, crt.Enter:
		r.goTo(c, r.at+1)
	case 'N', 'F':
		r.speed = normal
		if k == 'F' {
			r.speed = fast
		}
		r.smoother.Skip()
		r.goTo(c, (r.at+1)%(r.last()+1))
	case 'S':
		r.step(c, r.at)
	case crt.Right, crt.WheelDown:
		r.step(c, r.at+1)
	case crt.Left, crt.WheelUp, crt.Backspace:
		r.step(c, r.at-1)
	case crt.Home:
		r.goTo(c, 0)
	case crt.End:
		r.goTo(c, r.last())
	case crt.Tab:
		r.Focus = r.Card.postAfter(r.Focus)
	}
}

func (r *replay) step(c *crt.Console, to int) {
	r.speed = stepwise
	r.smoother.Skip()
	r.goTo(c, to)
}

// postAfter returns the next starter's post, or 0 after the last.
func (c *Card) postAfter(post int) int {
	for _, r := range c.starters() {
		if r.Post > post {
			return r.Post
		}
	}
	return 0
}

func (r *replay) draw(c *crt.Console) {
	c.Clear(crt.LightGray)
	finish := r.finish()
	status := [...]string{normal: "PLAYING", fast: "FAST", stepwise: "STEP"}[r.speed]
	switch {
	case r.at < len(r.Frames):
		scene := r.scene(r.at+1, 0)
		r.smoother.Apply(c, r.quality(), &scene)
		scene.Show(c)
		status += fmt.Sprintf(" %d/%d", r.Frames[r.at].Move, finish.Moves)
	case r.at < r.last():
		r.drawPhoto(&c.Screen, c.Look(), 1)
	default:
		board := Official{Card: r.Card, Last: finish, Prices: r.prices, Why: r.Why, Plain: r.quality().Lanes()}
		board.Draw(&c.Screen, c.Look())
		status = "THE END"
	}
	c.Strip(append(r.keys(), "Esc Leave", "F1 Help")...)
	c.Status(status)
}

// keys are the ones that matter most just now. The help has them all.
func (r *replay) keys() []string {
	switch {
	case r.at == r.last():
		return []string{"N Again", "F Again, fast", "← Back"}
	case r.speed == stepwise:
		return []string{"N Normal", "F Fast", "← Back", "→ On", "Tab Follow"}
	}
	return []string{"N Normal", "F Fast", "S Stop", "Tab Follow"}
}
