// Package bots is the computer's part at a track: the rival owners, and the
// computer Marshall. Both are clients of the office, who give the same commands
// as people and know no more.
//
// One [Crew] plays them all. The rivals always play. The Marshall acts only
// while the view says that the track is automatic, and then goes at the pace of
// the people who are there, of whom the screens tell it.
package bots

import (
	"sync"
	"time"

	"hhr/internal/game"
	"hhr/internal/office"
)

// Options say how a Crew is to play.
type Options struct {
	// PostTime is the longest that the computer Marshall leaves between races.
	// With zero it waits, at every step, until all who are there are ready.
	PostTime time.Duration

	Seed uint64       // varies the programs and the rivals' whims; it need be no secret
	Go   func(func()) // starts a goroutine, so that the caller can see to a panic; may be nil
}

// A Crew is the computer players of one live track. It is safe for use by several goroutines.
type Crew struct {
	office  *office.Office
	gallery *gallery

	nudge    chan struct{}
	stopping sync.Once
	quit     chan struct{}
	done     chan struct{}
}

// Start sets the rivals and the computer Marshall to work, from whatever state
// the track is in, until Stop is called or the office closes.
func Start(o *office.Office, opts Options) *Crew {
	c := &Crew{
		office: o, gallery: newGallery(opts.PostTime),
		nudge: make(chan struct{}, 1), quit: make(chan struct{}), done: make(chan struct{}),
	}
	if opts.Go == nil {
		opts.Go = func(f func()) { go f() }
	}
	opts.Go(func() { c.run(newCast(liveTrack{o}, c.gallery, opts.Seed)) })
	return c
}

// Stop ends the crew's play, and returns once it has given its last command.
func (c *Crew) Stop() {
	c.stopping.Do(func() { close(c.quit) })
	<-c.done
}

func (c *Crew) run(cast *cast) {
	defer close(c.done)
	news, cancel := c.office.Subscribe()
	defer cancel()
	for {
		var alarm <-chan time.Time
		if wake := cast.play(); !wake.IsZero() {
			alarm = time.After(wake.Sub(c.office.Now()))
		}
		select {
		case <-alarm:
		case <-news:
		case <-c.nudge:
		case <-c.quit:
			return
		case <-c.office.Done():
			return
		}
	}
}

// tell changes the gallery, as of the present view, and has the Marshall look again.
func (c *Crew) tell(change func(*gallery)) {
	c.gallery.with(liveTrack{c.office}, change)
	select {
	case c.nudge <- struct{}{}:
	default:
	}
}

// A track is where the computer's commands go.
type track interface {
	View() *game.View
	Now() time.Time
	look(by game.Actor, look func(game.Query)) error
	do(by game.Actor, c game.Command) error
}

type liveTrack struct{ *office.Office }

func (t liveTrack) look(by game.Actor, look func(game.Query)) error { return t.Client(by).Look(look) }

func (t liveTrack) do(by game.Actor, c game.Command) error {
	_, err := t.Client(by).Do(c)
	return err
}
