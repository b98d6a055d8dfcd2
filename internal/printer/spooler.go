package printer

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"hhr/internal/printer/port"
	"hhr/internal/text/paper"
)

// A Spooler prints jobs in the background. Those for one destination go in
// the order given, and one that has stopped holds up the rest until it is
// retried or aborted. The zero value is ready for use.
type Spooler struct {
	// Port adjusts how destinations are opened.
	Port port.Options
	// Changed, if set, gets a signal when a job stops or ends, unless it is full.
	Changed chan struct{}

	mu     sync.Mutex
	jobs   []*Job
	queues map[port.Dest]*queue
}

// queue is what is known of one destination.
type queue struct {
	free    chan struct{} // closed when the latest job has ended
	midPage bool          // tickets have left the paper short of the top of a form
	backlog port.Backlog
}

// Submit starts a job. The caller must not change doc afterwards. A continuous
// document is added to the end of a file, whatever ifExists says.
func (s *Spooler) Submit(doc *paper.Doc, settings Settings, ifExists port.IfExists) *Job {
	opt := s.Port
	opt.IfExists, opt.Serial = ifExists, settings.Serial
	if doc.Continuous {
		settings, opt.IfExists = settings.forTickets(), port.Append
	}
	opt.FileName = FileName(doc.Title, settings.Resolved())

	s.mu.Lock()
	defer s.mu.Unlock()
	q := s.queues[settings.Dest]
	if q == nil {
		q = &queue{free: make(chan struct{})}
		close(q.free)
		if s.queues == nil {
			s.queues = map[port.Dest]*queue{}
		}
		s.queues[settings.Dest] = q
	}
	opt.Backlog = &q.backlog
	j := newJob(doc, settings, opt, s.Changed)
	turn, free := q.free, make(chan struct{})
	q.free = free
	s.jobs = append(s.jobs, j)
	go func() {
		defer close(free)
		select {
		case <-turn:
			// Only the job whose turn it is touches midPage and the backlog.
			s.end(j, j.run(&q.midPage))
		case <-j.ctx.Done():
			s.end(j, Aborted)
			<-turn
		}
	}()
	return j
}

func (s *Spooler) end(j *Job, state State) {
	s.mu.Lock()
	s.jobs = slices.DeleteFunc(s.jobs, func(other *Job) bool { return other == j })
	s.mu.Unlock()
	j.cancel()
	j.settle(state)
}

// Eject returns a document that only feeds out the page that tickets have left
// in the printer, so that the next program to print finds the top of a form.
func Eject() *paper.Doc { return &paper.Doc{Title: "FORM FEED", Bare: true} }

// Unfinished returns the jobs that are neither done nor aborted, oldest first.
func (s *Spooler) Unfinished() []*Job {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.jobs)
}

// Print prints doc and waits for it. It gives the job up at the first fault,
// or when ctx is done.
func (s *Spooler) Print(ctx context.Context, doc *paper.Doc, to Settings, ifExists port.IfExists) (Status, error) {
	j := s.Submit(doc, to, ifExists)
	st := j.Wait(ctx)
	if st.State == Done {
		return st, nil
	}
	return j.AbortAndWait(), cmp.Or(st.Err, ctx.Err())
}
