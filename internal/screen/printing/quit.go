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
)

// MayQuit reports whether to quit. If a job is unfinished, it asks.
func (s *Service) MayQuit(c *crt.Console) (bool, error) {
	jobs := s.spool.Unfinished()
	if len(jobs) > 0 && jobs[len(jobs)-1].Doc.Continuous {
		waitBriefly(jobs[len(jobs)-1]) // the ticket for the bet just taken is no reason to ask
	}
	jobs = s.spool.Unfinished()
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
		end := Abort(j, w)
		if end.State != printer.Done {
			cutShort := fmt.Errorf("%s was not printed to the end", j.Doc.Title)
			lost = append(lost, errors.Join(cutShort, st.Err, end.Warning()))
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
