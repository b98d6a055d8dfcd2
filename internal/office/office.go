// Package office runs a live track. One goroutine owns the state and the
// clock, and everyone else, the Marshall included, is a [Client] of it.
//
// The office works in batches. It carries out all the commands that are
// waiting, writes their events with one sync, and only then replies and
// publishes a new view. So nothing that anyone has seen can be lost.
package office

import (
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"hhr/internal/game"
)

// A Store keeps a track on disk.
type Store interface {
	// Load reads the state as it was last written.
	Load() (*game.State, error)
	// Append writes the events of some commands, all or none, and syncs.
	Append(records [][]game.Event) error
	// Fold writes the state whole, so that the journal can start afresh.
	Fold(*game.State) error
	// SaveResult writes a race's chart and moves.
	SaveResult(game.Result) error
}

// A Clock tells the time.
type Clock interface {
	Now() time.Time
	After(time.Duration) <-chan time.Time
}

type systemClock struct{}

func (systemClock) Now() time.Time                         { return time.Now() }
func (systemClock) After(d time.Duration) <-chan time.Time { return time.After(d) }

// Options say how a track is to be run.
type Options struct {
	Mode  game.Mode
	Seed  uint64       // decides all chance
	Clock Clock        // nil for the system's
	Go    func(func()) // starts a goroutine, so that the caller can see to a panic; may be nil

	// Probe says why the disk is not fit to play on, if it is not; it may be nil. A stopped
	// track waits for it, so that the last few bytes do not start and stop the track again and again.
	Probe func() error

	// Saved is told of each batch once it is on disk, with the views before and after; it may be nil.
	// It runs on the office's goroutine, so it must be quick, and must not use a Client.
	Saved func(records [][]game.Event, was, now *game.View)
}

// ErrClosed is what a client gets once the office has closed.
var ErrClosed = errors.New("the track has closed")

// An Office is a live track.
type Office struct {
	opts  Options
	key   [32]byte
	store Store

	// The Marshall has a queue of their own, so that a crowd never holds the keyboard up.
	marshall, commands, looks chan *request

	view     atomic.Pointer[game.View]
	zoned    zonedViews
	troubles atomic.Pointer[troubles]
	log      atomic.Pointer[slog.Logger]
	notifier *notifier

	closing  sync.Once
	quit     chan struct{}
	done     chan struct{}
	closeErr error
}

// Open loads a track and starts its office. If the track was left with a
// countdown running, such as in the middle of a race, it opens paused.
func Open(store Store, opts Options) (*Office, error) {
	if opts.Clock == nil {
		opts.Clock = systemClock{}
	}
	if opts.Go == nil {
		opts.Go = func(f func()) { go f() }
	}
	if opts.Probe == nil {
		opts.Probe = func() error { return nil }
	}
	o := &Office{
		opts: opts, store: store, key: sha256.Sum256(binary.LittleEndian.AppendUint64(nil, opts.Seed)),
		marshall: make(chan *request), commands: make(chan *request), looks: make(chan *request),
		notifier: newNotifier(), quit: make(chan struct{}), done: make(chan struct{}),
	}
	o.troubles.Store(&troubles{})
	w := &worker{Office: o, lines: make(chan madeLine)}
	if err := w.load(); err != nil {
		return nil, err
	}
	if w.state.Counting() {
		w.carryOut([]*request{own(game.Pause{On: true})})
	}
	o.Go(func() { o.notifier.run(opts.Clock, o.done) })
	o.Go(w.run)
	return o, nil
}

// Close finishes the batch at hand, puts the files in order and stops. It leaves
// the store open. An error loses nothing: all that was confirmed is in the journal.
func (o *Office) Close() error {
	o.closing.Do(func() { close(o.quit) })
	<-o.done
	return o.closeErr
}

// Done is closed once the office has stopped.
func (o *Office) Done() <-chan struct{} { return o.done }

// View returns what everyone may know, as of the last batch. It never waits.
func (o *Office) View() *game.View { return o.view.Load() }

// Now returns the time by the office's clock, which the deadlines in a View go by.
func (o *Office) Now() time.Time { return o.opts.Clock.Now() }

// Go starts a goroutine in the way that the office starts its own.
func (o *Office) Go(f func()) { o.opts.Go(f) }

// Notify wakes the subscribers as a routine command does, for a change that the View does not hold.
func (o *Office) Notify() { o.notifier.announce(true) }

// Subscribe returns a channel that holds a signal whenever the View has
// changed since it was last emptied, and a function that ends the subscription.
func (o *Office) Subscribe() (news <-chan struct{}, cancel func()) { return o.notifier.subscribe() }
