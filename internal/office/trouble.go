package office

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"syscall"
	"time"

	"hhr/internal/disk"
	"hhr/internal/text/english"
)

var (
	// ErrStopped is the trouble when the journal cannot be written. Every command
	// is refused, and the office goes on by itself as soon as it can write again.
	ErrStopped = errors.New("the track is stopped")

	// ErrStuck is the trouble when the rules refuse one of the office's own commands:
	// a morning line, or what is due at a deadline. The state is sound, and saved.
	ErrStuck = errors.New("the track cannot go on by itself")
)

// A stoppage is an ErrStopped, with its cause.
type stoppage struct {
	cause error
	since time.Time
}

func (s *stoppage) Error() string   { return fmt.Sprintf("%v: %v", ErrStopped, s.cause) }
func (s *stoppage) Unwrap() []error { return []error{ErrStopped, s.cause} }

// reason gives the cause in a few words, which name nothing on this machine.
func (s *stoppage) reason() string {
	switch err := s.cause; {
	case errors.As(err, new(*disk.LostError)):
		return "it must be restarted"
	case disk.IsFull(err):
		return "its disk is full"
	case errors.Is(err, syscall.EROFS), errors.Is(err, fs.ErrPermission):
		return "its folder is read-only"
	}
	return "its files cannot be written"
}

// Public returns an error of the office's in the form that any player may see, without the host's paths.
func Public(err error) error {
	if s, ok := errors.AsType[*stoppage](err); ok {
		return fmt.Errorf("%w: %s", ErrStopped, s.reason())
	}
	return err
}

// troubles are all that is wrong at one moment.
type troubles struct {
	stopped *stoppage
	stuck   error
	behind  error // a result file or a fold has failed, which stops nothing
}

// Trouble returns the worst of what is wrong, in full, for the Marshall: an [ErrStopped],
// an [ErrStuck], or a failure to write what the journal holds already.
func (o *Office) Trouble() error {
	t := o.troubles.Load()
	if t.stopped != nil {
		return t.stopped
	}
	return cmp.Or(t.stuck, t.behind)
}

// Holdup says why play is at a stand, in one line that anyone may see. It is nil while play goes on.
func (o *Office) Holdup() error {
	switch t := o.troubles.Load(); {
	case t.stopped != nil:
		return Public(t.stopped)
	case t.stuck != nil:
		return ErrStuck
	}
	return nil
}

// DescribeHoldup puts a Holdup or a Trouble into sentences.
func DescribeHoldup(why error) string { return english.Sentence(why) + " Nothing is lost." }

// LogTo has the office log each trouble as it begins and as it ends, since nobody may be at the screen.
func (o *Office) LogTo(log *slog.Logger) {
	o.log.Store(log)
	o.logChanges(&troubles{}, o.troubles.Load())
}

// publishTroubles tells the subscribers and the log, if the troubles have changed.
func (w *worker) publishTroubles() {
	now := troubles{stopped: w.stopped, behind: w.behind}
	if w.state != nil {
		now.stuck = cmp.Or(w.stuck.tick(w.state), w.stuck.morningLine(w.state))
	}
	was := w.troubles.Load()
	if now.stopped == was.stopped && sameText(now.stuck, was.stuck) && sameText(now.behind, was.behind) {
		return
	}
	w.troubles.Store(&now)
	w.logChanges(was, &now)
	w.notifier.announce(false)
}

func sameText(a, b error) bool { return fmt.Sprint(a) == fmt.Sprint(b) }

func (o *Office) logChanges(was, now *troubles) {
	log := o.log.Load()
	if log == nil {
		return
	}
	switch {
	case now.stopped == was.stopped:
	case now.stopped != nil:
		log.Error("the track is stopped, for it cannot save; nothing is lost", "cause", now.stopped.cause)
	default:
		// The cause is given again, since a log on the same disk may have missed it.
		stoppedFor := o.Now().Sub(was.stopped.since).Round(time.Second)
		log.Info("play goes on", "stopped", stoppedFor, "cause", was.stopped.cause)
	}
	if now.stuck != nil && !sameText(now.stuck, was.stuck) {
		log.Error("trouble at the office", "error", now.stuck)
	}
	switch {
	case was.behind == nil && now.behind != nil:
		log.Warn("a race is saved only in the journal so far; nothing is lost", "cause", now.behind)
	case was.behind != nil && now.behind == nil:
		log.Info("the other files can be written again")
	}
}
