// Package bots plays the computer's part at a track: the rival owners, and the
// computer Marshall. Both are clients of the office, who give the same commands
// as people and know no more.
//
// Packages owner and marshall decide what each does. This one gives them their turns.
package bots

import (
	"context"
	"time"

	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/office/presence"
)

// Play sets the rivals and the computer Marshall to work, from whatever state the track is in,
// until the office closes or stop is called. Stop returns once they have given their last command.
// The seed varies the programs and the rivals' choices, and need be no secret.
func Play(o *office.Office, people *presence.Readiness, seed uint64) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan struct{})
	o.Go(func() {
		defer close(done)
		run(ctx, o, people, seed)
	})
	return func() {
		cancel()
		<-done
	}
}

func run(ctx context.Context, o *office.Office, people *presence.Readiness, seed uint64) {
	news, unsubscribe := o.Subscribe()
	defer unsubscribe()
	players := newPlayers(liveTrack{o}, people, seed)
	for {
		var alarm <-chan time.Time
		if wake := players.play(); !wake.IsZero() {
			alarm = time.After(wake.Sub(o.Now()))
		}
		select {
		case <-alarm:
		case <-news:
		case <-people.Changed():
		case <-ctx.Done():
			return
		case <-o.Done():
			return
		}
	}
}

// A track is where the computer's commands go.
type track interface {
	presence.Track
	look(by game.Actor, look func(game.Query)) error
	do(by game.Actor, c game.Command) error
}

type liveTrack struct{ *office.Office }

func (t liveTrack) look(by game.Actor, look func(game.Query)) error { return t.Client(by).Look(look) }

func (t liveTrack) do(by game.Actor, c game.Command) error {
	_, err := t.Client(by).Do(c)
	return err
}
