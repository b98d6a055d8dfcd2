package printer

import (
	"context"
	"sync"
	"time"

	"hhr/internal/printer/paper"
	"hhr/internal/printer/port"
)

// State is how far a job has come.
type State uint8

// The states of a job.
const (
	Waiting  State = iota // behind another job
	Printing              // being sent
	Stopped               // by a fault, until Retry or Abort
	Done
	Aborted
)

// tidyTime is how long an aborted job may take to finish its line, eject the
// page and reset the printer.
const tidyTime = 3 * time.Second

// Status is a job at one moment.
type Status struct {
	State       State
	Dest        port.Dest // for a job sent to a folder, its file
	Page, Pages int
	Sent, Bytes int
	Err         error // why it has Stopped
	Untidy      bool  // it was Aborted, and the printer would not take the reset
}

// A Job is one document on its way to a destination.
type Job struct {
	Doc      *paper.Doc
	Settings Settings

	opt    port.Options
	notify func()
	ctx    context.Context
	cancel context.CancelFunc
	retry  chan struct{}
	ended  chan struct{}

	mu      sync.Mutex
	status  Status
	settled chan struct{} // closed while the job is Stopped, Done or Aborted

	// Only the job's own goroutine uses these.
	out   *Output
	port  port.Port
	sent  int
	begun bool // a write has been tried, and may yet arrive
}

func newJob(doc *paper.Doc, s Settings, opt port.Options, notify func()) *Job {
	j := &Job{
		Doc: doc, Settings: s, opt: opt, notify: notify,
		retry: make(chan struct{}, 1), ended: make(chan struct{}), settled: make(chan struct{}),
		status: Status{Dest: s.Dest},
	}
	j.ctx, j.cancel = context.WithCancel(context.Background())
	return j
}

// Status returns the state of the job now.
func (j *Job) Status() Status {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.status
}

// Settled returns a channel that is closed once the job has stopped or ended.
func (j *Job) Settled() <-chan struct{} {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.settled
}

// Ended returns a channel that is closed once the job is Done or Aborted.
func (j *Job) Ended() <-chan struct{} { return j.ended }

// Wait returns the status once the job has stopped or ended, or ctx is done.
func (j *Job) Wait(ctx context.Context) Status {
	select {
	case <-j.Settled():
	case <-ctx.Done():
	}
	return j.Status()
}

// Retry restarts a job that has Stopped: from the same byte if its fault is
// resumable, and otherwise from the top, since nobody knows what was printed.
func (j *Job) Retry() {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.status.State == Stopped {
		j.status.State, j.status.Err, j.settled = Printing, nil, make(chan struct{})
		j.retry <- struct{}{}
	}
}

// Abort gives the job up at the end of a line. It does not wait for that.
func (j *Job) Abort() { j.cancel() }

// Aborting returns a channel that is closed once the job has been given up or
// has ended.
func (j *Job) Aborting() <-chan struct{} { return j.ctx.Done() }

func (j *Job) update(change func(*Status)) {
	j.mu.Lock()
	defer j.mu.Unlock()
	change(&j.status)
}

// settle puts the job in a state that somebody should hear of.
func (j *Job) settle(state State) {
	j.mu.Lock()
	if j.status.State != Stopped {
		close(j.settled)
	}
	j.status.State = state
	j.mu.Unlock()
	if state != Stopped {
		close(j.ended)
	}
	if j.notify != nil {
		j.notify()
	}
}

// run sends the job, and returns Done or Aborted.
func (j *Job) run(midPage *bool) State {
	j.update(func(s *Status) { s.State = Printing })
	defer func() {
		if j.sent > 0 {
			*midPage = j.Doc.Continuous && j.Settings.IsPrinter() && j.Settings.Resolved() != PDF
		}
	}()
	for j.ctx.Err() == nil {
		err := j.attempt(*midPage)
		if err == nil {
			return Done
		} else if j.ctx.Err() != nil {
			break
		}
		if !port.Resumable(err) {
			j.hangUp()
			j.sent, j.begun = 0, false
		}
		j.update(func(s *Status) { s.Err = err })
		j.settle(Stopped)
		select {
		case <-j.retry:
		case <-j.ctx.Done():
		}
	}
	j.tidy()
	return Aborted
}

// attempt takes the job on from wherever it stands.
func (j *Job) attempt(midPage bool) (err error) {
	if j.out == nil {
		if j.out, err = renderAt(j.Doc, j.Settings, midPage); err != nil {
			j.out = nil
			return err
		}
	}
	if j.port == nil {
		p, dest, err := j.Settings.Dest.Open(j.ctx, j.opt)
		if err != nil {
			return err
		}
		j.port = p
		j.update(func(s *Status) { s.Dest = dest })
	}
	for j.report(); j.sent < len(j.out.Bytes); {
		j.begun = true
		n, err := j.port.Write(j.ctx, j.out.line(j.sent))
		j.sent += n
		j.report()
		if err != nil {
			return err
		} else if j.ctx.Err() != nil {
			return j.ctx.Err()
		}
	}
	if err := j.port.Finish(j.ctx); err != nil {
		return err
	}
	p := j.port
	j.port = nil
	return p.Close()
}

func (j *Job) report() {
	j.update(func(s *Status) {
		s.Sent, s.Bytes, s.Page, s.Pages = j.sent, len(j.out.Bytes), j.out.page(j.sent), j.out.Pages
	})
}

// tidy ends an aborted job, so that the next one finds the printer at the top
// of a page and in no strange mode.
func (j *Job) tidy() {
	defer j.hangUp()
	if j.port == nil || !j.begun || !j.Settings.Dest.Streams() {
		j.sent = 0
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), tidyTime)
	defer cancel()
	rest := j.out.line(j.sent)
	var err error
	for _, p := range [][]byte{rest, j.out.ending(j.sent + len(rest))} {
		if err == nil && len(p) > 0 {
			_, err = j.port.Write(ctx, p)
		}
	}
	if err == nil {
		err = j.port.Finish(ctx)
	}
	j.update(func(s *Status) { s.Untidy = err != nil })
}

// hangUp closes the port of a job that has already failed.
func (j *Job) hangUp() {
	if j.port != nil {
		_ = j.port.Close() // its error would only repeat the first
		j.port = nil
	}
}
