package printing

import (
	"fmt"
	"strings"
	"time"

	"hhr/crt"
	"hhr/internal/printer"
	"hhr/internal/printer/port"
)

const (
	// progressDelay is how long a job may take before its progress is worth showing.
	progressDelay = 100 * time.Millisecond
	tick          = 250 * time.Millisecond
)

// waitBriefly gives a job a moment to stop or end.
func waitBriefly(j *printer.Job) {
	select {
	case <-j.Settled():
	case <-time.After(progressDelay):
	}
}

// follow shows a job until it ends or is sent to the background.
// If the console fails, the job carries on.
func (s *Service) follow(c *crt.Console, j *printer.Job) (err error) {
	watched := false
	for {
		if err := s.relayToTerminal(c, j); err != nil {
			return err
		}
		waitBriefly(j)
		st := j.Status()
		switch {
		case st.State == printer.Aborted, st.State == printer.Done && j.Doc.Continuous:
			return nil
		case st.State == printer.Done:
			return c.Alert(receiptTitle(st), receipt(j, watched))
		case st.State == printer.Stopped:
			j, err = s.handleFault(c, j)
			if j == nil || err != nil {
				return err
			}
		case s.blocked(j):
			if err := s.follow(c, s.stopped()); err != nil {
				return err
			}
		default:
			watched = true
			key, err := s.watch(c, j)
			switch {
			case err != nil || key.Upper() == 'B':
				return err
			case key.Pressed():
				// If it was too late to take the job back, its receipt follows.
				if err := s.abort(c, j); err != nil {
					return err
				}
			}
		}
	}
}

func receiptTitle(st printer.Status) string {
	if st.Dest.Kind == port.File {
		return "SAVED"
	}
	return "PRINTED"
}

// receipt says where a job has gone. A queue takes a job at once, with no progress
// window to say how long the printing will be, so that is said here.
func receipt(j *printer.Job, watched bool) string {
	if watched {
		return j.Receipt()
	}
	forecast := printer.Forecast(j.Doc, j.Settings)
	if forecast == "" {
		return j.Receipt()
	}
	return j.Receipt() + "\n\nIt takes " + forecast + "."
}

// blocked reports whether j is waiting while another job has stopped.
func (s *Service) blocked(j *printer.Job) bool {
	return s.stopped() != nil && j.Status().State == printer.Waiting
}

// watch shows a job's progress until a key is pressed, which it returns, or
// until there is something else to say.
func (s *Service) watch(c *crt.Console, j *printer.Job) (crt.Key, error) {
	defer c.Save()()
	defer c.Listen(s.spool.Changed)()
	c.Help("", "")
	forecast := printer.Forecast(j.Doc, j.Settings)
	for st := j.Status(); st.State <= printer.Printing && !s.blocked(j); st = j.Status() {
		drawProgress(c, j, st, forecast)
		if ev, err := c.WaitFor(tick); err != nil || ev.Key.Pressed() {
			return ev.Key, err
		}
	}
	return crt.News, nil
}

func drawProgress(c *crt.Console, j *printer.Job, st printer.Status, forecast string) {
	in := c.Window(crt.Centered(60, 10), onBlue, "PRINTING").Inset(1, 1)
	c.Print(in.X, in.Y, onBlue, crt.Fit(j.Doc.Title+" to "+tail(st.Dest.String(), in.W-len(j.Doc.Title)-4), in.W))
	c.Print(in.X, in.Y+1, crt.LightCyan.On(crt.Blue), forecast)
	done := in.W * percent(st) / 100
	c.Print(in.X, in.Y+2, crt.LightGreen.On(crt.Blue), strings.Repeat("█", done)+strings.Repeat("░", in.W-done))
	note := fmt.Sprintf("Page %d of %d", st.Page, st.Pages)
	switch {
	case st.State == printer.Waiting:
		note = "Waiting for the print-out before it"
	case st.Bytes == 0:
		note = "Calling the printer"
	case st.Sent == st.Bytes:
		note = "Waiting for the printer to take the last of it"
	}
	c.Print(in.X, in.Y+3, onBlue, note)
	c.Right(in.X+in.W, in.Y+3, onBlue, fmt.Sprintf("%d%%", percent(st)))
	x := c.Keys(in.X, in.Y+5, "B Go on in the background")
	c.Print(x, in.Y+5, onBlue, "Any other key aborts")
}

func percent(st printer.Status) int { return int(int64(st.Sent) * 100 / int64(max(st.Bytes, 1))) }

// tail returns text, or as much of its end as fits in n columns.
func tail(text string, n int) string {
	runes := []rune(text)
	if len(runes) > n && n > 3 {
		return "..." + string(runes[len(runes)-n+3:])
	}
	return text
}
