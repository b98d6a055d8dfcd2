package office

import (
	"errors"
	"fmt"
	"time"

	"hhr/internal/game"
)

const (
	// maxBatch keeps a batch to a few milliseconds, which is the longest that the Marshall waits.
	maxBatch = 1024

	// retryWait is how long the office leaves its own commands after a write has failed.
	retryWait = time.Second
)

// The clerk is the office's goroutine, with all that it alone may touch.
type clerk struct {
	*Office
	state *game.State // nil if it could not be read back after a failure

	lines    chan madeLine
	lineFor  game.LineID // the line being made, if any
	unfolded bool        // the journal has something in it
	retryAt  time.Time
}

type madeLine struct {
	id   game.LineID
	post game.Command
}

func (c *clerk) env() game.Env { return game.Env{Now: c.Now(), Key: c.key} }

func (c *clerk) load() error {
	state, err := c.store.Load()
	if c.state = nil; err != nil {
		return err
	}
	c.state, state.Mode = state, c.opts.Mode
	c.view.Store(state.View())
	return nil
}

func (c *clerk) run() {
	defer close(c.done)
	var alarm <-chan time.Time
	var alarmAt time.Time
	for {
		c.startLine()
		if at := c.deadline(); !at.Equal(alarmAt) {
			if alarm, alarmAt = nil, at; !at.IsZero() {
				alarm = c.opts.Clock.After(at.Sub(c.Now()))
			}
		}
		select {
		case r := <-c.marshall:
			c.serve(r)
		case r := <-c.commands:
			c.serve(r)
		case r := <-c.looks:
			c.show(r)
		case line := <-c.lines:
			if line.id == c.lineFor {
				c.lineFor = game.LineID{}
			}
			c.serve(own(line.post))
		case <-alarm:
			alarm, alarmAt, c.retryAt = nil, time.Time{}, time.Time{}
			c.serve(own(game.Tick{}))
		case <-c.quit:
			c.closeErr = c.fold()
			return
		}
	}
}

func (c *clerk) deadline() time.Time {
	if c.state == nil || !c.retryAt.IsZero() {
		return c.retryAt
	}
	return c.state.Deadline()
}

// startLine has the morning line made on another goroutine, if one is wanted.
func (c *clerk) startLine() {
	if c.state == nil || !c.retryAt.IsZero() {
		return
	}
	id, wanted := c.state.LineWanted()
	if !wanted || id == c.lineFor {
		return
	}
	c.lineFor = id
	job := c.state.LineJob(c.env())
	c.opts.Go(func() {
		select {
		case c.lines <- madeLine{id, job.Run()}:
		case <-c.done:
		}
	})
}

// serve carries out a request, along with every command that is waiting.
func (c *clerk) serve(first *request) {
	if first.look != nil {
		c.show(first)
		return
	}
	var batch, looks []*request
	if first.by == game.Marshall {
		batch = append(batch, first)
	}
	for _, r := range waiting(c.marshall, maxBatch) {
		if r.look != nil {
			looks = append(looks, r)
		} else {
			batch = append(batch, r)
		}
	}
	if first.by != game.Marshall {
		batch = append(batch, first)
	}
	c.carryOut(append(batch, waiting(c.commands, maxBatch-len(batch))...))
	for _, r := range looks {
		c.show(r)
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

func (c *clerk) show(r *request) {
	if r.err = c.ready(); r.err == nil {
		r.look(c.state.Query(r.by))
	}
	close(r.done)
}

// ready tries again to read the state, if a failure has left the office without one.
func (c *clerk) ready() error {
	if c.state != nil {
		return nil
	}
	return c.load()
}

func (c *clerk) carryOut(batch []*request) {
	records, err := c.decide(batch)
	if err == nil && len(records) > 0 {
		err = c.store.Append(records)
	}
	raceOver := false
	switch {
	case err != nil:
		c.undo(batch, err)
	case len(records) > 0:
		c.unfolded, c.retryAt = true, time.Time{}
		raceOver, err = c.saveResults(records)
		c.report(err)
		c.view.Store(c.state.View())
		c.herald.announce(routine(batch))
	}
	for _, r := range batch {
		close(r.done)
	}
	if raceOver {
		c.report(errors.Join(err, c.fold()))
	}
}

// decide applies a batch to the state, and returns the events of each command that had any.
func (c *clerk) decide(batch []*request) (records [][]game.Event, err error) {
	if err := c.ready(); err != nil {
		return nil, err
	}
	env := c.env()
	for _, r := range batch {
		events, err := c.state.Do(r.by, r.command, env)
		if refusal, ok := errors.AsType[game.Refusal](err); ok {
			r.err = refusal
		} else if err != nil {
			return nil, err
		} else if len(events) > 0 {
			r.receipt, records = c.state.Receipt(events), append(records, events)
		}
	}
	return records, nil
}

// undo refuses a whole batch, and goes back to what is on disk.
func (c *clerk) undo(batch []*request, cause error) {
	err := fmt.Errorf("that could not be saved, so it was not done: %w", cause)
	for _, r := range batch {
		r.receipt, r.err = game.Receipt{}, err
	}
	c.retryAt = c.Now().Add(retryWait)
	c.report(errors.Join(cause, c.load()))
}

func (c *clerk) saveResults(records [][]game.Event) (saved bool, err error) {
	for _, events := range records {
		for _, e := range events {
			if result, ok := game.ResultOf(e); ok {
				saved, err = true, errors.Join(err, c.store.SaveResult(result))
			}
		}
	}
	return saved, err
}

func (c *clerk) fold() error {
	if c.state == nil || !c.unfolded || !c.state.BetweenRaces() {
		return nil
	}
	err := c.store.Fold(c.state)
	c.unfolded = err != nil
	return err
}

// report sets or clears the trouble, and tells the screens of a change.
func (c *clerk) report(err error) {
	if was := c.Trouble(); err != nil || was != nil {
		c.trouble.Store(&err)
		c.herald.announce(false)
	}
}

// routine reports whether a batch is only of the kind that a crowd sends all the time.
func routine(batch []*request) bool {
	for _, r := range batch {
		switch r.command.(type) {
		case game.Bet, game.Join, game.Amend, game.Enter, game.Claim, game.Bid, game.Propose, game.Answer, game.RequestAuction, game.Ride:
		default:
			if r.err == nil {
				return false
			}
		}
	}
	return true
}
