package rivals

import (
	"errors"
	"time"

	"hhr/internal/game"
)

// retryWait is how long the cast leaves a track that could not save a command.
const retryWait = 2 * time.Second

// The cast is the computer's players, taking turns on one goroutine.
type cast struct {
	track    track
	marshall marshall
}

func newCast(t track, g *gallery, seed uint64) *cast {
	return &cast{track: t, marshall: marshall{gallery: g, seed: seed}}
}

// play gives at most one command, and returns when to play again
// if there is no news before then. The zero time is never.
func (c *cast) play() (wake time.Time) {
	if command := c.consult(func(m *marshall) order { return order{command: m.prepare()} }).command; command != nil {
		return c.give(game.Marshall, command)
	}
	next := c.consult((*marshall).next)
	if next.command == nil || next.at.After(c.track.Now()) {
		return next.at
	}
	return c.give(game.Marshall, next.command)
}

// consult asks the computer Marshall, if it is on duty.
func (c *cast) consult(ask func(*marshall) order) (o order) {
	m := &c.marshall
	m.with(c.track, func(g *gallery) {
		if m.now = c.track.Now(); g.view.Automatic {
			m.watchRing()
			o = ask(m)
		}
	})
	return o
}

// give carries out a command. A refusal means that a person got in first, so there is news on its way.
func (c *cast) give(by game.Actor, command game.Command) (wake time.Time) {
	err := c.track.do(by, command)
	if _, refused := errors.AsType[game.Refusal](err); refused {
		return time.Time{}
	} else if err != nil {
		return c.track.Now().Add(retryWait)
	}
	return c.track.Now()
}
