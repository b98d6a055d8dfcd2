package bots

import (
	"errors"
	"time"

	"hhr/internal/bots/marshall"
	"hhr/internal/game"
	"hhr/internal/office/presence"
)

const (
	// retryWait is how long the computer waits after a command could not be saved.
	retryWait = 2 * time.Second

	// maxMisses is how often the Marshall waits for the rivals to catch up with the view.
	// A big crowd could change it for ever.
	maxMisses = 3
)

// The players are the Marshall, the trainers and the rivals, taking turns on one goroutine. The Marshall
// moves on only when the others have nothing more to do, so that none of them is ever too late.
type players struct {
	track    track
	marshall *marshall.Marshall
	rivals   rivals
	trainers trainers
	misses   int
}

func newPlayers(t track, people *presence.Readiness, seed uint64) *players {
	return &players{
		track: t, marshall: marshall.New(people, seed),
		rivals: rivals{track: t, seed: seed}, trainers: trainers{track: t, people: people},
	}
}

// play takes one turn, and returns when to take the next
// if nothing changes before then. The zero time is never.
func (p *players) play() (wake time.Time) {
	wake, err := p.turn()
	if err != nil && !refused(err) {
		return p.track.Now().Add(retryWait)
	}
	return wake
}

// refused reports whether a command was against the rules. For the computer,
// that means that a person got in first, so a new view is on its way.
func refused(err error) bool {
	_, refused := errors.AsType[game.Refusal](err)
	return refused
}

func (p *players) turn() (wake time.Time, err error) {
	v, first, followed := p.marshall.Prepare()
	if _, meet := game.SeasonOf(v.Meet); first == (game.Announce{}) && meet == 1 && v.Race == 1 {
		if err := replaceBankrupts(p.track); err != nil && !refused(err) {
			return time.Time{}, err
		}
	}
	if first != nil {
		return p.give(first)
	}

	if acted, err := p.trainers.play(v); acted || err != nil {
		return p.track.Now(), err
	}
	if acted, err := p.rivals.play(v, followed); acted || err != nil {
		return p.track.Now(), err
	}
	wake = p.rivals.wake(v)

	v, next := p.marshall.Next(p.rivals.list)
	if (p.rivals.missed(v) || p.trainers.missed(v)) && p.misses < maxMisses {
		p.misses++
		return p.track.Now(), nil
	}
	p.misses = 0
	if p.rivals.bidding && next.Command == (game.Gavel{}) {
		return wake, nil
	}
	if next.Command != nil && !next.At.After(p.track.Now()) {
		return p.give(next.Command)
	}
	if wake.IsZero() || !next.At.IsZero() && next.At.Before(wake) {
		wake = next.At
	}
	return wake, nil
}

func (p *players) give(command game.Command) (wake time.Time, err error) {
	if err := p.track.do(game.Marshall, command); err != nil {
		return time.Time{}, err
	}
	return p.track.Now(), nil
}
