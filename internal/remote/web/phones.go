package web

import (
	"cmp"
	"context"
	"sync"
	"time"

	"hhr/internal/game"
	"hhr/internal/office/presence"
	"hhr/internal/remote/auth"
	"hhr/internal/remote/logins"
)

// patience is how long a phone may take to ask for its page, before it is taken to be asleep.
const patience = 5 * time.Second

// phones are those of players that have a request under way.
type phones struct {
	auth     *auth.Service
	patience time.Duration

	mu   sync.Mutex
	open map[phoneID]*phone
}

type phoneID struct {
	key    string
	player logins.ID
}

// A phone is one session of a player's, however many requests it has under way. It counts as a screen
// while it follows the events. Asleep, it counts as a one-line command does, and no ride waits for it.
type phone struct {
	all   *phones
	id    phoneID
	grant *auth.Grant
	ctx   context.Context // ends if the Marshall removes the player
	end   context.CancelCauseFunc

	// The rest is guarded by the lock of all.
	requests, streams int
	overdue           *time.Timer // set from an event until the next request for a page
	asleep            bool
}

func newPhones(config Config) phones {
	return phones{auth: config.Auth, patience: cmp.Or(config.patience, patience), open: map[phoneID]*phone{}}
}

// hold admits a caller's phone, until release.
func (all *phones) hold(c auth.Caller, player game.Player) (*phone, error) {
	id := phoneID{c.Key, logins.IDOf(player)}
	all.mu.Lock()
	defer all.mu.Unlock()
	p := all.open[id]
	if p == nil || p.ctx.Err() != nil {
		p = &phone{all: all, id: id}
		p.ctx, p.end = context.WithCancelCause(context.Background())
		grant, err := all.auth.Admit(c, player, presence.Visitor{Phone: true, End: p.end})
		if err != nil {
			return nil, err
		}
		p.grant = grant
		all.open[id] = p
	}
	p.requests++
	return p, nil
}

func (p *phone) release() {
	p.all.mu.Lock()
	defer p.all.mu.Unlock()
	p.requests--
	if p.requests > 0 {
		return
	}
	p.grant.Visit.Leave()
	if p.all.open[p.id] == p {
		delete(p.all.open, p.id)
	}
}

// change edits the phone, and tells the track whether it is a screen.
func (p *phone) change(edit func()) {
	p.all.mu.Lock()
	defer p.all.mu.Unlock()
	edit()
	p.grant.Visit.SetScreen(p.streams > 0 && !p.asleep)
}

// follow counts one stream of events, until stop is called.
func (p *phone) follow() (stop func()) {
	p.change(func() { p.streams++ })
	return func() { p.change(func() { p.streams-- }) }
}

// expect notes that the phone has been told to ask for its page. A stream may stay
// open for minutes after a phone has gone to sleep, so only that shows it to be awake.
func (p *phone) expect() {
	p.change(func() {
		if p.overdue == nil {
			p.overdue = time.AfterFunc(p.all.patience, p.giveUp)
		}
	})
}

func (p *phone) giveUp() { p.change(func() { p.asleep = p.overdue != nil }) }

// hear notes that the phone has asked for a page.
func (p *phone) hear() {
	p.change(func() {
		if p.overdue != nil {
			p.overdue.Stop()
		}
		p.overdue, p.asleep = nil, false
	})
}
