package web

import (
	"context"
	"math/rand/v2"
	"sync"
	"time"

	"hhr/internal/game"
	"hhr/internal/office/presence"
	"hhr/internal/remote/auth"
	"hhr/internal/remote/shown"
)

// News costs each phone a page, and a bet would wait behind them all if they were asked for at once.
// So a crowd is told over a time: 200 phones within half a second, or of routine news about every two.
const (
	urgentEach   = 2500 * time.Microsecond
	routineEach  = 10 * time.Millisecond
	leastRoutine = time.Second
)

// streams are the phones that follow the events. The zero value is ready.
type streams struct {
	mu  sync.Mutex
	all map[stream]bool
}

// A stream's channels each hold one signal, so a slow phone skips some.
type stream struct{ urgent, routine chan struct{} }

func (ss *streams) open() stream {
	s := stream{urgent: make(chan struct{}, 1), routine: make(chan struct{}, 1)}
	ss.mu.Lock()
	defer ss.mu.Unlock()
	if ss.all == nil {
		ss.all = map[stream]bool{}
	}
	ss.all[s] = true
	return s
}

func (ss *streams) close(s stream) {
	ss.mu.Lock()
	defer ss.mu.Unlock()
	delete(ss.all, s)
}

// forEach multiplies a time by the number of open streams.
func (ss *streams) forEach(d time.Duration) time.Duration {
	ss.mu.Lock()
	defer ss.mu.Unlock()
	return time.Duration(len(ss.all)) * d
}

// urgentDelay is for an open stream to call.
func (ss *streams) urgentDelay() time.Duration { return rand.N(ss.forEach(urgentEach)) }

func (ss *streams) routineDelay() time.Duration {
	usual := max(leastRoutine, ss.forEach(routineEach))
	return usual/2 + rand.N(usual)
}

// announce wakes the streams whenever what a page shows has changed, until ctx ends.
// It compares before it does, since a phone's own request for a page counts as news at the office.
func (ss *streams) announce(ctx context.Context, track *auth.Service) {
	var lastStep step
	var lastDetail detail
	for m := range track.Shown.Follow(ctx) {
		step, detail := stepOf(m, track), detailOf(m, track.People)
		switch {
		case step != lastStep:
			ss.wake(func(s stream) chan<- struct{} { return s.urgent })
		case detail != lastDetail:
			ss.wake(func(s stream) chan<- struct{} { return s.routine })
		}
		lastStep, lastDetail = step, detail
	}
}

func (ss *streams) wake(channel func(stream) chan<- struct{}) {
	ss.mu.Lock()
	defer ss.mu.Unlock()
	for s := range ss.all {
		select {
		case channel(s) <- struct{}{}:
		default:
		}
	}
}

// A step is what a phone must hear of at once, for it may call for an answer.
type step struct {
	presence.Step
	night                *game.Night
	lot                  game.Auction
	calls, debts         int
	offers, seats        int
	finishing, prizesDue bool

	lineUp, asking  bool
	betsFrom, offAt time.Time
}

func stepOf(m *shown.Moment, track *auth.Service) step {
	s := step{
		Step: presence.StepOf(m.View), night: m.Night, calls: len(m.Call), debts: len(m.Debts),
		offers: m.OfferMark, seats: track.SeatMark(), finishing: m.Finishing, prizesDue: m.PrizesDue,
	}
	if m.Auction != nil {
		s.lot = *m.Auction
	}
	f := m.Field
	if f != nil {
		s.lineUp, s.asking, s.betsFrom, s.offAt = f.LineUp, len(f.Asks) > 0, f.BetsFrom, f.OffAt
	}
	return s
}

// A detail is all else that a page may show, such as the odds.
type detail struct {
	moment         *shown.Moment
	present, ready int
	lastSaid       *presence.Line
}

func detailOf(m *shown.Moment, people *presence.Tracker) detail {
	d := detail{moment: m}
	d.present, d.ready = people.Attendance()
	chat := people.Chat()
	if len(chat) > 0 {
		d.lastSaid = &chat[len(chat)-1]
	}
	return d
}
