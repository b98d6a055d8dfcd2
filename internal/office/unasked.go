package office

import (
	"errors"
	"fmt"
	"time"

	"hhr/internal/game"
)

// This file has the commands that the office gives unasked: ticks, and morning lines.
//
// The rules are pure, so one that they refuse would be refused again. The office reports
// it, and waits: for any change of state before it ticks again, and for another field
// before it makes another line.

// stuck remembers how the last tick went, and the last line that the rules refused.
type stuck struct {
	deadline time.Time
	tickErr  error
	changed  bool // the state has changed since that tick
	line     game.LineID
	lineErr  error
}

// tick returns the refusal of the tick that the state is waiting for, if it was refused.
func (s stuck) tick(state *game.State) error {
	if s.deadline.IsZero() || !state.Deadline().Equal(s.deadline) {
		return nil
	}
	return s.tickErr
}

// morningLine is the same for the line that the state wants.
func (s stuck) morningLine(state *game.State) error {
	if id, _ := state.LineWanted(); id != s.line {
		return nil
	}
	return s.lineErr
}

// give carries out a command of the office's, and returns an ErrStuck if the rules refuse it.
func (w *worker) give(command game.Command) error {
	r := own(command)
	w.serve(r)
	if _, refused := errors.AsType[game.Refusal](r.err); refused {
		return fmt.Errorf("%w: %w", ErrStuck, r.err)
	}
	return nil // a failed write has been reported, and will be tried again
}

// deadline is when to tick next, or zero for never.
func (w *worker) deadline() time.Time {
	if w.stopped != nil || !w.stuck.changed && w.stuck.tick(w.state) != nil {
		return w.retryAt
	}
	return w.state.Deadline()
}

func (w *worker) tick() {
	var due time.Time
	if w.state != nil {
		due = w.state.Deadline()
	}
	w.stuck.changed = false
	err := w.give(game.Tick{})
	w.stuck.deadline, w.stuck.tickErr = due, err
	w.publishTroubles()
}

type madeLine struct {
	id   game.LineID
	post game.Command
}

// startLine has the morning line made on another goroutine, if one is wanted.
func (w *worker) startLine() {
	if w.stopped != nil || w.stuck.morningLine(w.state) != nil {
		return
	}
	id, wanted := w.state.LineWanted()
	if !wanted || id == w.lineFor {
		return
	}
	w.lineFor = id
	job := w.state.LineJob(w.env())
	w.Go(func() {
		select {
		case w.lines <- madeLine{id, job.Run()}:
		case <-w.done:
		}
	})
}

// postLine posts a line. One that a scratch has outdated is refused too, but is no longer wanted.
func (w *worker) postLine(line madeLine) {
	if line.id == w.lineFor {
		w.lineFor = game.LineID{}
	}
	if err := w.give(line.post); err != nil {
		w.stuck.line, w.stuck.lineErr = line.id, err
		w.publishTroubles()
	}
}
