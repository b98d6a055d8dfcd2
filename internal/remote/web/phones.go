package web

import (
	"context"
	"sync"

	"hhr/internal/game"
	"hhr/internal/office/presence"
	"hhr/internal/remote/auth"
	"hhr/internal/remote/logins"
)

// phones are those of players that have a request under way.
type phones struct {
	auth *auth.Service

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

	requests, streams int // guarded by the lock of all
}

func newPhones(a *auth.Service) phones { return phones{auth: a, open: map[phoneID]*phone{}} }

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

// follow counts the phone as a screen, until stop is called.
func (p *phone) follow() (stop func()) {
	count := func(n int) {
		p.all.mu.Lock()
		defer p.all.mu.Unlock()
		p.streams += n
		p.grant.Visit.SetScreen(p.streams > 0)
	}
	count(1)
	return func() { count(-1) }
}
