// Package printing is printing as the person at the keyboard meets it: where
// print-outs go, how a job is getting on, what to do when it stops, and the
// same documents shown on the screen.
//
// Functions that take a console tell the user of any trouble themselves, and
// return only the console's errors. They leave the screen as they found it.
package printing

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"hhr/crt"
	"hhr/internal/printer"
	"hhr/internal/printer/port"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

// A Shop prints for one track. It belongs to the machine's own console, for
// only the person at the machine may say where print-outs go.
type Shop struct {
	dir      string
	saved    printer.Settings
	damaged  error     // why the saved settings could not be read
	override port.Dest // for this run only
	spool    printer.Spooler
	news     chan struct{}

	relay    chan []byte       // a job for the terminal's own printer
	ticketed *printer.Settings // the printer that tickets have left mid-page
}

// New returns the shop of the track in dir. If override is not the zero Dest,
// print-outs go there for this run, whatever is saved.
func New(dir string, override port.Dest) *Shop {
	s := &Shop{dir: dir, override: override, news: make(chan struct{}, 1), relay: make(chan []byte, 1)}
	s.saved, s.damaged = printer.Load(dir)
	s.spool.Notify = func() {
		select {
		case s.news <- struct{}{}:
		default:
		}
	}
	s.spool.Port.Terminal = func(job []byte) error {
		s.relay <- job
		return nil
	}
	return s
}

// settings returns the settings in force.
func (s *Shop) settings() printer.Settings {
	if s.override.Kind != port.None {
		return s.saved.To(s.override)
	}
	return s.saved
}

// Print prints doc, first asking where if nobody has said yet.
func (s *Shop) Print(c *crt.Console, doc *paper.Doc) error {
	return s.print(c, func(printer.Settings) (*paper.Doc, error) { return doc, nil })
}

// print prints a document whose layout may depend on where it goes.
func (s *Shop) print(c *crt.Console, build func(printer.Settings) (*paper.Doc, error)) error {
	if ok, err := s.ready(c); !ok {
		return err
	}
	doc, err := build(s.settings())
	if err != nil {
		return c.Alert("NOTHING TO PRINT", english.Sentence(err))
	}
	_, err = s.follow(c, s.submit(doc, s.settings(), port.Refuse))
	return err
}

// Ticket prints a continuous document after the last one, without waiting for
// the printer. It speaks up only if an earlier job has stopped.
func (s *Shop) Ticket(c *crt.Console, doc *paper.Doc) error {
	if ok, err := s.ready(c); !ok {
		return err
	}
	if err := s.passOn(c, s.submit(doc, s.settings(), port.Append)); err != nil {
		return err
	}
	return s.Attend(c)
}

func (s *Shop) submit(doc *paper.Doc, to printer.Settings, ifExists port.IfExists) *printer.Job {
	switch {
	case doc.Continuous && to.IsPrinter() && to.Resolved() != printer.PDF && to.Dest.Kind != port.Terminal:
		s.ticketed = &to
	case s.ticketed != nil && s.ticketed.Dest == to.Dest:
		s.ticketed = nil
	}
	return s.spool.Submit(doc, to, ifExists)
}

// passOn hands a job for the terminal's printer to the console, which nothing
// else may write to meanwhile. Any other job it leaves alone.
func (s *Shop) passOn(c *crt.Console, j *printer.Job) error {
	if j.Settings.Dest.Kind != port.Terminal {
		return nil
	}
	<-j.Settled()
	select {
	case job := <-s.relay:
		if err := c.Passthrough(job); err != nil {
			return c.Alert("NOT PRINTED", english.Sentence(err))
		}
	default:
	}
	return nil
}

// stopped returns the oldest job that a fault has stopped, or nil.
func (s *Shop) stopped() *printer.Job {
	jobs := s.spool.Unfinished()
	if i := slices.IndexFunc(jobs, func(j *printer.Job) bool { return j.Status().State == printer.Stopped }); i >= 0 {
		return jobs[i]
	}
	return nil
}

// Attend asks what to do about each background job that has stopped, if there
// is any. Call it whenever a menu comes round.
func (s *Shop) Attend(c *crt.Console) error {
	for j := s.stopped(); j != nil; j = s.stopped() {
		if _, err := s.follow(c, j); err != nil {
			return err
		}
	}
	return nil
}

// Status returns a few words on the jobs in the background, or "" if there are
// none. While there are, it has the console woken to ask again.
func (s *Shop) Status(c *crt.Console) string {
	jobs := s.spool.Unfinished()
	switch {
	case len(jobs) == 0:
		return ""
	case s.stopped() != nil:
		return "PRINTER STOPPED"
	}
	c.WakeIn(time.Second)
	return fmt.Sprintf("Printing %d%%", percent(jobs[0].Status()))
}

// MayQuit reports whether to quit. If a job is unfinished, it asks.
func (s *Shop) MayQuit(c *crt.Console) (bool, error) {
	if j := s.lastTicket(); j != nil { // the bet just taken is no reason to ask
		settle(j)
	}
	jobs := s.spool.Unfinished()
	if len(jobs) == 0 {
		return true, nil
	}
	text := fmt.Sprintf("%s has not finished printing.", jobs[0].Doc.Title)
	if len(jobs) > 1 {
		text = fmt.Sprintf("%s and %d more have not finished printing.", jobs[0].Doc.Title, len(jobs)-1)
	}
	key, err := c.Dialog("STILL PRINTING", text, "W Wait, then quit", "A Abort and quit", "Esc Stay")
	if err != nil || key == crt.Esc {
		return false, err
	}
	if key == 'A' {
		return true, s.abort(c, jobs...)
	}
	for ; len(jobs) > 0; jobs = s.spool.Unfinished() {
		if _, err := s.follow(c, jobs[0]); err != nil || slices.Contains(s.spool.Unfinished(), jobs[0]) {
			return false, err // sent to the background again
		}
	}
	return true, nil
}

func (s *Shop) lastTicket() *printer.Job {
	if jobs := s.spool.Unfinished(); len(jobs) > 0 && jobs[len(jobs)-1].Doc.Continuous {
		return jobs[len(jobs)-1]
	}
	return nil
}

// Finish is for after the screen has closed. Ctrl-C leaves no chance to ask
// about unfinished jobs, so it waits for them, saying so on w, until another Ctrl-C
// or until ctx is done. It returns an error that names any job that was cut short.
func (s *Shop) Finish(ctx context.Context, w io.Writer) error {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	var lost []error
	for _, j := range s.spool.Unfinished() {
		if !j.Doc.Continuous && j.Status().State != printer.Stopped {
			_, _ = fmt.Fprintf(w, "Still printing %s. Ctrl-C gives it up.\n", j.Doc.Title) // there may be nobody to tell
		}
		st := j.Wait(ctx)
		j.Abort()
		<-j.Ended()
		if j.Status().State != printer.Done {
			lost = append(lost, errors.Join(fmt.Errorf("%s was not printed to the end", j.Doc.Title), st.Err))
			for _, behind := range s.spool.Unfinished() {
				if behind.Settings.Dest == j.Settings.Dest {
					behind.Abort()
				}
			}
		}
	}
	if s.ticketed != nil && len(lost) == 0 {
		ctx, cancel := context.WithTimeout(ctx, 3*time.Second)
		defer cancel()
		_, _ = s.spool.Print(ctx, printer.Eject(), *s.ticketed, port.Refuse) // a courtesy: nothing is lost without it
	}
	return errors.Join(slices.CompactFunc(lost, func(a, b error) bool { return a.Error() == b.Error() })...)
}
