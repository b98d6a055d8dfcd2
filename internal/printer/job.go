package printer

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"hhr/internal/printer/port"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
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

// ErrResetFailed is what to tell the user when [Status.ResetFailed] is set.
var ErrResetFailed = errors.New("the printer did not take the reset: " +
	"wind the paper to the top of a page, and switch the printer off and on")

// Status is a job at one moment.
type Status struct {
	State       State
	Dest        port.Dest // for a job sent to a folder, its file
	Page, Pages int
	Sent, Bytes int
	Err         error // why it has Stopped
	ResetFailed bool  // it was Aborted, and the printer would not take the reset
	MayPrint    bool  // it was broken off while a queue was taking it
}

// Warning returns what the user must know of a job that was given up, if anything.
func (s Status) Warning() error {
	switch {
	case s.ResetFailed:
		return ErrResetFailed
	case s.MayPrint:
		return port.ErrMayPrint
	}
	return nil
}

// A Job is one document on its way to a destination.
type Job struct {
	Doc      *paper.Doc
	Settings Settings

	opt    port.Options
	notify chan<- struct{}
	ctx    context.Context
	cancel context.CancelFunc
	retry  chan struct{}
	ended  chan struct{} // closed once the job is Done or Aborted

	mu      sync.Mutex
	status  Status
	settled chan struct{} // closed while the job is Stopped, Done or Aborted

	// Only the job's own goroutine uses these.
	out   *Output
	port  port.Port
	sent  int
	begun bool // a write has been tried, and may yet arrive
	stuck bool // a fault has stopped it, and nothing has been taken since
}

func newJob(doc *paper.Doc, s Settings, opt port.Options, notify chan<- struct{}) *Job {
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

// Receipt says where a job that is Done has gone.
func (j *Job) Receipt() string {
	st := j.Status()
	what := fmt.Sprintf("%s, %s,", j.Doc.Title, english.Count(st.Pages, "page"))
	switch st.Dest.Kind {
	case port.File:
		return fmt.Sprintf("%s is saved in %s format as %s", what, j.Settings.Resolved(), st.Dest)
	case port.CUPS:
		return fmt.Sprintf("%s is in the CUPS queue %s.", what, st.Dest.Name)
	case port.Queue:
		return fmt.Sprintf("%s is in the Windows queue %s.", what, st.Dest.Name)
	case port.TCP:
		return fmt.Sprintf("%s has been sent to %s. The print server has all of it, and may still be printing.",
			what, st.Dest)
	case port.Terminal:
		return fmt.Sprintf("%s has been sent to your terminal. If no paper comes, it has no printer set up.", what)
	}
	return fmt.Sprintf("%s has been sent to %s.", what, st.Dest)
}

// Settled returns a channel that is closed once the job has stopped or ended.
func (j *Job) Settled() <-chan struct{} {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.settled
}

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
		j.status.State, j.status.Err = Printing, nil
		j.settled = make(chan struct{})
		j.retry <- struct{}{}
	}
}

// Abort gives the job up at the end of a line, or of a picture's band. It does not wait for that.
func (j *Job) Abort() { j.cancel() }

// AbortAndWait gives the job up, unless it has ended already, and returns how it ended.
// A job that its destination already has is Done.
func (j *Job) AbortAndWait() Status {
	j.Abort()
	<-j.ended
	return j.Status()
}

// Ended returns a channel that is closed once the job is Done or Aborted.
func (j *Job) Ended() <-chan struct{} { return j.ended }

// Aborting returns a channel that is closed once the job has been given up or
// has ended.
func (j *Job) Aborting() <-chan struct{} { return j.ctx.Done() }

func (j *Job) update(change func(*Status)) {
	j.mu.Lock()
	defer j.mu.Unlock()
	change(&j.status)
}

// settle marks the job Stopped, Done or Aborted, and wakes whoever waits for that.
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
	select {
	case j.notify <- struct{}{}:
	default:
	}
}
