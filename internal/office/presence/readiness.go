package presence

import (
	"sync"
	"time"

	"hhr/engine"
	"hhr/internal/game"
)

// A Track gives the present view and time, and wakes its screens. An office is one.
type Track interface {
	View() *game.View
	Now() time.Time
	Notify()
}

// Readiness keeps a track's Attendance, which the computer Marshall paces the races by.
// It is safe for concurrent use, and never waits for the office.
type Readiness struct {
	track   Track
	changed chan struct{}

	mu         sync.Mutex
	attendance Attendance
}

// NewReadiness starts with nobody present. The post time is the longest that the computer
// Marshall leaves between races. With zero it waits, at every step, until all are ready.
func NewReadiness(track Track, postTime time.Duration) *Readiness {
	return &Readiness{track: track, changed: make(chan struct{}, 1), attendance: Attendance{
		PostTime: postTime, present: map[engine.Tag]Ability{}, passing: map[engine.Tag]pass{},
		ready: map[engine.Tag]bool{}, waived: map[engine.Tag]bool{}, stopped: map[engine.Tag]Reason{},
	}}
}

// Look calls look with the attendance as of the present view.
// Look holds a lock, so look must be quick, and must not keep its argument.
func (r *Readiness) Look(look func(*Attendance)) {
	r.mu.Lock()
	defer r.mu.Unlock()
	a := &r.attendance
	a.Now = r.track.Now()
	if v := r.track.View(); v != a.View {
		a.follow(v)
	}
	look(a)
}

// Changed holds a signal whenever a person has come, gone or spoken up. It is for one receiver.
func (r *Readiness) Changed() <-chan struct{} { return r.changed }

func (r *Readiness) change(edit func(*Attendance)) {
	r.Look(edit)
	select {
	case r.changed <- struct{}{}:
	default:
	}
}

// Arrive says that a person is present, and can answer anything.
func (r *Readiness) Arrive(tag engine.Tag) { r.Attend(tag, CanDoAll) }

// Attend says that a person is present, and what they can answer.
// The computer Marshall does nothing while nobody is present.
func (r *Readiness) Attend(tag engine.Tag, can Ability) {
	r.change(func(a *Attendance) {
		if a.Empty() {
			a.Waking = true
		}
		a.present[tag] = can
	})
}

// Leave says that a person has gone.
func (r *Readiness) Leave(tag engine.Tag) {
	r.change(func(a *Attendance) {
		delete(a.present, tag)
		delete(a.ready, tag)
		delete(a.waived, tag)
		delete(a.passing, tag)
		delete(a.stopped, tag)
	})
}

// A Person is one player's part in a track's Readiness.
type Person struct {
	readiness *Readiness
	tag       engine.Tag
}

// Of returns the person with a tag. What they say counts only while they are present.
func (r *Readiness) Of(tag engine.Tag) Person { return Person{r, tag} }

// Ready says that the person is ready for the next step: the close of entries, the off,
// the next move of a race, or the end of a pause. The step is taken once all are
// ready, and then each must say so again.
func (p Person) Ready() {
	p.readiness.change(func(a *Attendance) { a.mark(a.ready, p.tag) })
	p.readiness.track.Notify()
}

// Hurry is Ready for the next move of a race and for nothing else,
// so that a key held down at the wire does not close the next race's entries.
func (p Person) Hurry() {
	p.readiness.change(func(a *Attendance) {
		if a.View.Phase == game.Running {
			a.mark(a.ready, p.tag)
		}
	})
}

// Waive says that the person will bid no more at this auction, so that it need not wait for them.
func (p Person) Waive() { p.readiness.change(func(a *Attendance) { a.mark(a.waived, p.tag) }) }

// A Status is what the computer Marshall is waiting for, as one person sees it.
type Status struct {
	Present int  // how many people are there
	AllSet  int  // how many of them are ready
	Ready   bool // this person is
	Passing bool
	Stopped Reason // why their last pass ended, if it was UntilNeeded and ran its course

	// Resuming says that any pause is about to end by itself, since somebody has come to an empty track.
	Resuming bool

	// Closes is when the entries close; once that is past, when the auction that keeps them open does.
	// It is zero once they have closed, or with no post time. The time of the off is in the view.
	Closes time.Time

	// Sales are this meet's auctions that found a buyer, the latest last.
	Sales []Sale
}

// A Sale is an auction that is over.
type Sale struct {
	Race int // that was on or next
	game.Auction
}

// Status says how things stand for the person.
func (p Person) Status() (s Status) {
	p.readiness.Look(func(a *Attendance) {
		s = Status{Present: len(a.present), AllSet: len(a.ready), Ready: a.ready[p.tag], Sales: a.sales}
		_, s.Passing = a.passing[p.tag]
		s.Stopped = a.stopped[p.tag]
		s.Resuming = !a.Empty() && a.resumesUnasked()
		if v := a.View; a.PostTime > 0 && v.Automatic && v.Phase == game.Entering && !v.Paused {
			s.Closes = a.Closes()
			if a.Now.After(s.Closes) && v.RingCloses.After(s.Closes) {
				s.Closes = v.RingCloses
			}
		}
	})
	return s
}
