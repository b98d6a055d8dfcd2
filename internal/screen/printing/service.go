// Package printing has the screens for printing: where print-outs go, how a job
// is getting on, what to do when it stops, and the same documents shown on the screen.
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

var onBlue = crt.White.On(crt.Blue)

// A Service prints for one track. It belongs to the machine's own console, for
// only the person at the machine may say where print-outs go.
type Service struct {
	dir      string
	saved    printer.Settings
	loadErr  error     // why the saved settings could not be read
	override port.Dest // for this run only
	spool    printer.Spooler

	relay   chan []byte       // a job for the terminal's own printer
	midPage *printer.Settings // the printer that tickets have left mid-page
}

// New returns the service of the track in dir. If override is not the zero Dest,
// print-outs go there for this run, whatever is saved.
func New(dir string, override port.Dest) *Service {
	s := &Service{dir: dir, override: override, relay: make(chan []byte, 1)}
	s.saved, s.loadErr = printer.Load(dir)
	s.spool.Changed = make(chan struct{}, 1)
	s.spool.Port.Terminal = func(job []byte) error {
		s.relay <- job
		return nil
	}
	return s
}

// settings returns the settings in force.
func (s *Service) settings() printer.Settings {
	if s.override.Kind != port.None {
		return s.saved.To(s.override)
	}
	return s.saved
}

// Print prints doc, first asking where if nobody has said yet.
func (s *Service) Print(c *crt.Console, doc *paper.Doc) error {
	return s.print(c, func(printer.Settings) (*paper.Doc, error) { return doc, nil })
}

// print prints a document whose layout may depend on where it goes.
func (s *Service) print(c *crt.Console, build func(printer.Settings) (*paper.Doc, error)) error {
	if err := s.ensureDest(c); err != nil {
		return crt.SkipEsc(err)
	}
	doc, err := build(s.settings())
	if err != nil {
		return c.Alert("NOTHING TO PRINT", english.Sentence(err))
	}
	return s.follow(c, s.submit(doc, s.settings(), port.Refuse))
}

// Ticket prints a continuous document after the last one, without waiting for
// the printer. It shows a dialog only if an earlier job has stopped.
func (s *Service) Ticket(c *crt.Console, doc *paper.Doc) error {
	if err := s.ensureDest(c); err != nil {
		return crt.SkipEsc(err)
	}
	if err := s.QueueTicket(c, doc); err != nil {
		return err
	}
	return s.HandleFaults(c)
}

// QueueTicket is Ticket for a service that has a destination, and leaves any fault for HandleFaults.
func (s *Service) QueueTicket(c *crt.Console, doc *paper.Doc) error {
	return s.relayToTerminal(c, s.submit(doc, s.settings(), port.Append))
}

func (s *Service) submit(doc *paper.Doc, to printer.Settings, ifExists port.IfExists) *printer.Job {
	switch {
	case doc.Continuous && to.IsPrinter() && to.Resolved() != printer.PDF && to.Dest.Kind != port.Terminal:
		s.midPage = &to
	case s.midPage != nil && s.midPage.Dest == to.Dest:
		s.midPage = nil
	}
	return s.spool.Submit(doc, to, ifExists)
}

// relayToTerminal hands a job for the terminal's printer to the console, which nothing
// else may write to meanwhile. Any other job it leaves alone.
func (s *Service) relayToTerminal(c *crt.Console, j *printer.Job) error {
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
func (s *Service) stopped() *printer.Job {
	for _, j := range s.spool.Unfinished() {
		if j.Status().State == printer.Stopped {
			return j
		}
	}
	return nil
}

// HandleFaults asks what to do about each background job that has stopped, if there
// is any. Call it whenever a menu is about to show.
func (s *Service) HandleFaults(c *crt.Console) error {
	for j := s.stopped(); j != nil; j = s.stopped() {
		if err := s.follow(c, j); err != nil {
			return err
		}
	}
	return nil
}

// Status returns a few words on the jobs in the background, or "" if there are
// none. While there are, it has the console woken to ask again.
func (s *Service) Status(c *crt.Console) string {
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
func (s *Service) MayQuit(c *crt.Console) (bool, error) {
	if jobs := s.spool.Unfinished(); len(jobs) > 0 && jobs[len(jobs)-1].Doc.Continuous {
		waitBriefly(jobs[len(jobs)-1]) // the ticket for the bet just taken is no reason to ask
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
		if err := s.follow(c, jobs[0]); err != nil || slices.Contains(s.spool.Unfinished(), jobs[0]) {
			return false, err // sent to the background again
		}
	}
	return true, nil
}

// Finish is for after the screen has closed. Ctrl-C leaves no chance to ask
// about unfinished jobs, so it waits for them, saying so on w, until another Ctrl-C
// or until ctx is done. It returns an error that names any job that was cut short.
func (s *Service) Finish(ctx context.Context, w io.Writer) error {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	var lost []error
	for _, j := range s.spool.Unfinished() {
		if !j.Doc.Continuous && j.Status().State != printer.Stopped {
			_, _ = fmt.Fprintf(w, "Still printing %s. Ctrl-C gives it up.\n", j.Doc.Title) // w may have closed
		}
		st := j.Wait(ctx)
		if j.AbortAndWait().State != printer.Done {
			lost = append(lost, errors.Join(fmt.Errorf("%s was not printed to the end", j.Doc.Title), st.Err))
			for _, behind := range s.spool.Unfinished() {
				if behind.Settings.Dest == j.Settings.Dest {
					behind.Abort()
				}
			}
		}
	}
	if s.midPage != nil && len(lost) == 0 {
		ctx, cancel := context.WithTimeout(ctx, 3*time.Second)
		defer cancel()
		_, _ = s.spool.Print(ctx, printer.Eject(), *s.midPage, port.Refuse) // nothing is lost if this fails
	}
	return errors.Join(slices.CompactFunc(lost, func(a, b error) bool { return a.Error() == b.Error() })...)
}
