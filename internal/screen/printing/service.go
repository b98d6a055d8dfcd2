// Package printing has the screens for printing: where print-outs go, how a job
// is getting on, what to do when it stops, and the same documents shown on the screen.
//
// Functions that take a console tell the user of any trouble themselves, and
// return only the console's errors. They leave the screen as they found it.
package printing

import (
	"context"
	"fmt"
	"runtime"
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

	system string // as runtime.GOOS names it
	queues func(context.Context) ([]port.Dest, error)

	relay   chan []byte       // a job for the terminal's own printer
	midPage *printer.Settings // the printer that tickets have left mid-page
}

// New returns the service of the track in dir. If override is not the zero Dest,
// print-outs go there for this run, whatever is saved.
func New(dir string, override port.Dest) *Service {
	s := &Service{dir: dir, override: override, relay: make(chan []byte, 1)}
	s.system, s.queues = runtime.GOOS, port.Queues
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
	for _, other := range s.spool.Unfinished() {
		if other != j && other.Settings.Dest == j.Settings.Dest && other.Status().State == printer.Stopped {
			return nil // j cannot start until somebody has dealt with that one
		}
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
