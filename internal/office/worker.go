package office

import (
	"errors"
	"fmt"
	"time"

	"hhr/internal/game"
)

// maxBatch keeps a batch to a few milliseconds, which is the longest that the Marshall waits.
const maxBatch = 1024

// maxSleep is how soon the office finds out that the computer has been suspended, or its clock set.
const maxSleep = 15 * time.Minute

// sleepFor returns how long to sleep when a deadline is so far off. A timer
// misses a change of the clock, so the office looks more often as the time comes nearer.
func sleepFor(left time.Duration) time.Duration {
	return min(left, max(left/4, time.Minute), maxSleep)
}

// The worker is the office's goroutine, with all that it alone may touch.
type worker struct {
	*Office
	state    *game.State // nil if it could not be read back after a failure
	unfolded bool        // the journal has something in it
	folded   lastFold
	stuck    stuck

	stopped *stoppage     // nil while the journal can be written
	retryAt time.Time     // when to try to end the stoppage
	unsaved []game.Result // whose files are not written yet
	behind  error         // why they are not, or why the last fold failed

	lines   chan madeLine
	lineFor game.LineID // the line being made, if any
}

func (w *worker) env() game.Env { return game.Env{Now: w.Now(), Key: w.key} }

func (w *worker) load() error {
	state, err := w.store.Load()
	if err != nil {
		w.state = nil
		return err
	}
	state.Mode = w.opts.Mode
	w.state = state
	w.view.Store(state.View())
	return nil
}

func (w *worker) run() {
	defer close(w.done)
	var alarm <-chan time.Time
	var alarmAt time.Time
	for {
		w.startLine()
		if at := w.deadline(); !at.Equal(alarmAt) {
			alarm, alarmAt = nil, at
			if !at.IsZero() {
				alarm = w.opts.Clock.After(sleepFor(at.Sub(w.Now())))
			}
		}
		select {
		case r := <-w.marshall:
			w.serve(r)
		case r := <-w.commands:
			w.serve(r)
		case r := <-w.looks:
			w.show(r)
		case line := <-w.lines:
			w.postLine(line)
		case <-alarm:
			alarm, alarmAt = nil, time.Time{}
			w.tick()
		case <-w.quit:
			w.catchUp()
			w.closeErr = w.behind
			return
		}
	}
}

// serve carries out a request, along with every command that is waiting.
func (w *worker) serve(first *request) {
	if first.look != nil {
		w.show(first)
		return
	}
	var batch, looks []*request
	if first.by == game.Marshall {
		batch = append(batch, first)
	}
	for _, r := range waiting(w.marshall, maxBatch) {
		if r.look != nil {
			looks = append(looks, r)
		} else {
			batch = append(batch, r)
		}
	}
	if first.by != game.Marshall {
		batch = append(batch, first)
	}
	w.carryOut(append(batch, waiting(w.commands, maxBatch-len(batch))...))
	for _, r := range looks {
		w.show(r)
	}
}

func waiting(queue <-chan *request, most int) (list []*request) {
	for len(list) < most {
		select {
		case r := <-queue:
			list = append(list, r)
		default:
			return list
		}
	}
	return list
}

func (w *worker) show(r *request) {
	r.err = w.ready()
	if r.err == nil {
		r.look(w.state.Query(r.by))
	}
	close(r.done)
}

// ready tries again to read the state, if a failure has left the office without one.
func (w *worker) ready() error {
	if w.state != nil {
		return nil
	}
	if err := w.load(); err != nil {
		return w.stop(err)
	}
	return nil
}

func (w *worker) carryOut(batch []*request) {
	var records [][]game.Event
	err := w.resume()
	if err == nil {
		records, err = w.commit(batch)
	}
	raceOver := w.saveResults(records)
	w.publishTroubles()
	for _, r := range batch {
		if err != nil {
			r.receipt, r.err = game.Receipt{}, fmt.Errorf("that was not done, because %w", err)
		}
		close(r.done)
	}
	if raceOver && !w.foldCanWait() {
		w.catchUp()
		w.publishTroubles()
	}
}

// decide applies a batch to the state, and returns the events of each command that had any.
func (w *worker) decide(batch []*request) (records [][]game.Event, err error) {
	env := w.env()
	for _, r := range batch {
		events, err := w.state.Do(r.by, r.command, env)
		if refusal, ok := errors.AsType[game.Refusal](err); ok {
			r.err = refusal
		} else if err != nil {
			return nil, err
		} else if len(events) > 0 {
			r.receipt = w.state.Receipt(r.by, events)
			records = append(records, events)
		}
	}
	return records, nil
}

// routine reports whether a batch is only of the kind that a crowd sends all the time.
func routine(batch []*request) bool {
	for _, r := range batch {
		switch r.command.(type) {
		case game.Bet, game.Join, game.Amend, game.Enter, game.Claim, game.Ride:
		case game.Bid, game.Propose, game.Answer, game.RequestAuction:
		case game.PlaceBet, game.LodgeBet, game.LodgeClaim, game.LodgeBid, game.Withdraw, game.GiveOrders:
		case game.Mate, game.NameFoal, game.Consign, game.YearlingBid:
		case game.Attend, game.ReadNews, game.SeeNews, game.SendMail, game.ReadMail:
		default:
			if r.err == nil {
				return false
			}
		}
	}
	return true
}
