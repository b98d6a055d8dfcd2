package bots

import (
	"errors"
	"time"

	"hhr/internal/game"
)

const (
	// retryWait is how long the cast leaves a track that could not save a command.
	retryWait = 2 * time.Second

	// maxMisses is how often the Marshall waits for the rivals to catch up with the news.
	// A big crowd could make news for ever.
	maxMisses = 3
)

// The cast is the computer's players, taking turns on one goroutine. The Marshall
// moves on only when the rivals are content, so that none of them is ever too late.
type cast struct {
	track    track
	marshall marshall
	paddock  paddock
	misses   int
}

func newCast(t track, g *gallery, seed uint64) *cast {
	return &cast{track: t, marshall: marshall{gallery: g, seed: seed}, paddock: paddock{track: t, seed: seed}}
}

// play takes one turn, and returns when to take the next
// if there is no news before then. The zero time is never.
func (c *cast) play() (wake time.Time) {
	wake, err := c.turn()
	if err != nil && !refused(err) {
		return c.track.Now().Add(retryWait)
	}
	return wake
}

// refused reports whether a command was against the rules. For the computer,
// that means that a person got in first, so there is news on its way.
func refused(err error) bool {
	_, refused := errors.AsType[game.Refusal](err)
	return refused
}

func (c *cast) turn() (wake time.Time, err error) {
	var first game.Command
	unhurried := true
	v := c.consult(func(m *marshall) { first, unhurried = m.prepare(), m.unhurried() })
	if _, meet := game.SeasonOf(v.Meet); first == (game.Announce{}) && meet == 1 && v.Race == 1 {
		if err := replaceBankrupts(c.track); err != nil && !refused(err) {
			return time.Time{}, err
		}
	}
	if first != nil {
		return c.give(first)
	}

	if acted, err := c.paddock.play(v, unhurried); acted || err != nil {
		return c.track.Now(), err
	}
	wake = c.paddock.wake(v)

	var next order
	c.marshall.rivals = c.paddock.rivals
	if v = c.consult(func(m *marshall) { next = m.next() }); c.paddock.missed(v) && c.misses < maxMisses {
		c.misses++
		return c.track.Now(), nil
	}
	if c.misses = 0; c.paddock.bidding && next.command == (game.Gavel{}) {
		return wake, nil
	}
	if next.command != nil && !next.at.After(c.track.Now()) {
		return c.give(next.command)
	}
	if wake.IsZero() || !next.at.IsZero() && next.at.Before(wake) {
		wake = next.at
	}
	return wake, nil
}

// consult asks the computer Marshall, if it is on duty, and returns the view that it went by.
func (c *cast) consult(ask func(*marshall)) (v *game.View) {
	m := &c.marshall
	m.with(c.track, func(g *gallery) {
		if m.now, v = c.track.Now(), g.view; v.Automatic {
			m.watchRing()
			ask(m)
		}
	})
	return v
}

func (c *cast) give(command game.Command) (wake time.Time, err error) {
	if err := c.track.do(game.Marshall, command); err != nil {
		return time.Time{}, err
	}
	return c.track.Now(), nil
}
