package office

import (
	"cmp"
	"time"

	"hhr/internal/game"
)

// This file has the office's writes, and what it does when they fail.

const (
	// retryWait is how often a stopped office tries to go on.
	retryWait = time.Second

	// maxUnsaved is the most results that are kept until their files can be written.
	maxUnsaved = 100

	// foldGap is how soon after a fold a race must end to count as passed over.
	foldGap = 5 * time.Second
)

// commit applies a batch and writes it to the journal. If that
// fails it stops the track, and goes back to what is on disk.
func (w *worker) commit(batch []*request) (records [][]game.Event, err error) {
	records, err = w.decide(batch)
	if err == nil && len(records) > 0 {
		err = w.store.Append(records)
	}
	if err != nil {
		_ = w.load() // if this fails too, ready tries again and says why
		return nil, w.stop(err)
	}
	if len(records) > 0 {
		w.unfolded = true
		w.stuck.changed = true
		was := w.view.Swap(w.state.View())
		if w.opts.Saved != nil {
			w.opts.Saved(records, was, w.View())
		}
		w.notifier.announce(routine(batch))
	}
	return records, nil
}

// stop stops the track, or keeps it stopped, and returns the stoppage.
// That stays the same while its reason does, so that the log has it once.
func (w *worker) stop(cause error) error {
	s := &stoppage{cause, w.Now()}
	if w.stopped != nil {
		s.since = w.stopped.since
	}
	if w.stopped == nil || w.stopped.reason() != s.reason() {
		w.stopped = s
	}
	w.retryAt = w.Now().Add(retryWait)
	w.publishTroubles()
	return w.stopped
}

// resume ends a stoppage, if there is one and the journal can be written again. It writes a pause
// of no length, which starts every countdown afresh: nobody could bet, bid or ride meanwhile.
func (w *worker) resume() error {
	if w.stopped == nil {
		return nil
	}
	if err := w.opts.Probe(); err != nil {
		return w.stop(err)
	}
	if err := w.ready(); err != nil {
		return err
	}
	paused := w.View().Paused
	if _, err := w.commit([]*request{own(game.Pause{On: !paused}), own(game.Pause{On: paused})}); err != nil {
		return err
	}
	w.stopped, w.retryAt = nil, time.Time{}
	if w.behind != nil {
		w.catchUp()
	}
	w.publishTroubles()
	return nil
}

// saveResults writes the file of each race that the records end, and reports whether there was one.
func (w *worker) saveResults(records [][]game.Event) (raceOver bool) {
	for _, events := range records {
		for _, e := range events {
			if result, ok := game.ResultOf(e); ok {
				raceOver = true
				w.unsaved = append(w.unsaved, result)
			}
		}
	}
	if raceOver {
		w.unsaved = w.unsaved[max(0, len(w.unsaved)-maxUnsaved):]
		_ = w.saveUnsaved() // catchUp follows, tries again and says why
	}
	return raceOver
}

func (w *worker) saveUnsaved() (first error) {
	var left []game.Result
	for _, result := range w.unsaved {
		if err := w.store.SaveResult(result); err != nil {
			left = append(left, result)
			first = cmp.Or(first, err)
		}
	}
	w.unsaved = left
	return first
}

// catchUp writes what only the journal has so far: the result files, and then REGISTER and STATE.
func (w *worker) catchUp() {
	w.behind = cmp.Or(w.saveUnsaved(), w.fold())
}

// A lastFold is when the journal was last folded, and in which meet.
type lastFold struct {
	at   time.Time
	meet int
}

// foldCanWait reports whether a race's fold can be left to a later race of the meet. It can where
// a stud book makes STATE large, and the races are being passed over. The journal has them all.
func (w *worker) foldCanWait() bool {
	v := w.View()
	inOrder := w.behind == nil && len(w.unsaved) == 0
	return inOrder && v.Time != nil && v.Meet == w.folded.meet && w.Now().Sub(w.folded.at).Abs() < foldGap
}

func (w *worker) fold() error {
	if w.state == nil || !w.unfolded || !w.state.BetweenRaces() {
		return nil
	}
	err := w.store.Fold(w.state)
	w.unfolded = err != nil
	w.folded = lastFold{w.Now(), w.View().Meet}
	return err
}
