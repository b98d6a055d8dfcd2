package web

import (
	"context"
	"io"
	"net/http"
	"time"
)

// An event holds nothing of the track's. It only tells a phone to ask for its page again.
const (
	retryEvent = "retry: 1000\n\n"
	staleEvent = "data: stale\n\n"
	beatEvent  = "event: beat\ndata: on\n\n"

	beatTime = 10 * time.Second // so that a phone can tell a quiet track from a dead line
)

// stream sends server-sent events, until the phone goes or turns out to be somebody else's.
func (r *request) stream() {
	ctx, cancel := context.WithCancel(r.Context())
	defer cancel()
	expect := func() {}
	if r.known {
		p, err := r.server.phones.hold(r.caller, r.player)
		if err != nil {
			r.refuse(http.StatusForbidden, err)
			return
		}
		defer p.release()
		if err := p.grant.CountPage(); err != nil {
			r.refuse(http.StatusTooManyRequests, err)
			return
		}
		defer p.follow()()
		defer context.AfterFunc(p.ctx, cancel)()
		expect = p.expect
	} else if err := r.checkGate(); err != nil {
		r.refuse(http.StatusForbidden, err)
		return
	}
	r.w.Header().Set("Content-Type", "text/event-stream")
	r.w.Header().Set("X-Accel-Buffering", "no") // or nginx would hold the events back
	r.sendEvents(ctx, expect)
}

// sendEvents calls expect before each one that calls for an answer.
func (r *request) sendEvents(ctx context.Context, expect func()) {
	sendStale := func() bool {
		expect()
		return r.sendEvent(staleEvent)
	}
	s := r.server.streams.open()
	defer r.server.streams.close(s)
	beats := time.Tick(beatTime)
	var next alarm
	for sent := r.sendEvent(retryEvent) && sendStale(); sent; {
		select {
		case <-s.routine:
			next.setWithin(r.server.streams.routineDelay())
		case <-s.urgent:
			next.setWithin(r.server.streams.urgentDelay())
		case <-next.ring:
			next = alarm{}
			sent = sendStale() && (r.known || r.isUnchanged())
		case <-beats:
			sent = r.sendEvent(beatEvent) && r.isUnchanged()
		case <-ctx.Done():
			return
		}
	}
}

// An alarm rings at the earliest time that it has been set for. The zero alarm is not set.
type alarm struct {
	at   time.Time
	ring <-chan time.Time
}

func (a *alarm) setWithin(d time.Duration) {
	at := time.Now().Add(d)
	if a.ring == nil || at.Before(a.at) {
		*a = alarm{at, time.After(d)}
	}
}

// isUnchanged reports whether the caller is still the player, or the watcher, who opened the stream.
func (r *request) isUnchanged() bool {
	player, known := r.auth.ByKey(r.caller)
	if known || r.known {
		return known == r.known && player.Serial == r.player.Serial
	}
	return r.auth.MayWatch(r.caller, r.cookie(gateCookie)) == nil
}

func (r *request) sendEvent(event string) (sent bool) {
	line := http.NewResponseController(r.w)
	if line.SetWriteDeadline(time.Now().Add(writeTime)) != nil {
		return false
	}
	_, err := io.WriteString(r.w, event)
	return err == nil && line.Flush() == nil
}
