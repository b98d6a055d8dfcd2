// Package shown follows a track as far as the room has seen it, for those who have no picture of the race.
//
// The office makes each move at once, and settles a race as its last move begins to show. A phone or
// a one-line command that went by the office's view would give the winner away, so they go by a [Moment].
package shown

import (
	"context"
	"iter"
	"sync"
	"time"

	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/office/presence"
)

// A Moment is a track as the room knows it. Like a view, it is shared and never changed.
type Moment struct {
	// View has only the frames that have been shown whole, and the riders' choices only once all have been.
	*game.View
	// Call is what the caller has said of the race that is being run, and otherwise of the last.
	// It only grows during a race.
	Call []string
	// Ran is when the last race ended. It is zero during a race, and if the last was not seen.
	Ran time.Time

	// Finishing is set from the start of a race's last move until the room has seen who won. View is then
	// still that of the race, but the office has moved on: any Query would give the result away.
	Finishing bool
	// PrizesDue is set from the close of a meet until its prize-giving has named the winner.
	// The standings, and the prizes in View, would give that away.
	PrizesDue bool
	// Scene is the number of the prize-giving's scene that is on show while PrizesDue, or 0 before the first.
	Scene int

	until time.Time // when the next is due, if nothing happens first; zero for never
}

// For returns the moment in an actor's time zone.
func (m *Moment) For(by game.Actor) *Moment {
	v := m.View.For(by)
	if v == m.View {
		return m
	}
	own := *m
	own.View = v
	return &own
}

// A Track gives the moments of a live track. It is safe for concurrent use.
type Track struct {
	office *office.Office
	room   *presence.Room

	mu     sync.Mutex
	now    *Moment
	source source
	race   watched
}

// A source is all that a moment is made from, but for the time.
type source struct {
	view                         *game.View
	raceTold, raceDue, prizesDue bool
	scene                        int
}

// New returns the track of an office. Unless it is Run, it sees only the races that it is asked about.
func New(o *office.Office, room *presence.Room) *Track { return &Track{office: o, room: room} }

// Run follows every race until ctx ends, so that none is over before it has been seen.
func (t *Track) Run(ctx context.Context) {
	for range t.Follow(ctx) {
		continue // to ask for each moment is all that it takes
	}
}

// Now returns the present moment. It has every command that has been confirmed, unless it is Finishing.
// It is the same pointer for as long as nothing has changed.
func (t *Track) Now() *Moment {
	t.mu.Lock()
	defer t.mu.Unlock()
	v, now := t.office.View(), t.office.Now()
	t.race.follow(v, now)
	from := source{view: v, raceTold: t.room.Told(t.race.id), raceDue: t.room.Awaits(t.race.id)}
	from.prizesDue = v.HasPrizes() && t.room.Awaits(presence.Outcome{Meet: v.LastMeet.Number})
	if from.prizesDue {
		from.scene = t.room.Scene(v.LastMeet.Number)
	}
	if from == t.source && (t.now.until.IsZero() || now.Before(t.now.until)) {
		return t.now
	}
	t.source, t.now = from, t.race.moment(from, now)
	return t.now
}

// Follow yields the present moment, and again whenever anything at the track may have changed, such as
// who is ready. A slow reader skips moments. It ends with ctx, or when the office closes.
func (t *Track) Follow(ctx context.Context) iter.Seq[*Moment] {
	return func(yield func(*Moment) bool) {
		news, cancel := t.office.Subscribe()
		defer cancel()
		for {
			m := t.Now()
			if !yield(m) {
				return
			}
			var due <-chan time.Time
			if !m.until.IsZero() {
				due = time.After(m.until.Sub(t.office.Now()))
			}
			select {
			case <-news:
			case <-due:
			case <-ctx.Done():
				return
			case <-t.office.Done():
				return
			}
		}
	}
}

// Settled returns the first moment that is not Finishing.
func (t *Track) Settled(ctx context.Context) (*Moment, error) {
	m := t.Now()
	if !m.Finishing {
		return m, nil
	}
	for m := range t.Follow(ctx) {
		if !m.Finishing {
			return m, nil
		}
	}
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	return nil, office.ErrClosed
}
