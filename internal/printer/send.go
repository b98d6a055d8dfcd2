package printer

import (
	"cmp"
	"context"
	"errors"
	"time"

	"hhr/internal/printer/port"
)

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
		j.update(func(s *Status) { s.MayPrint = errors.Is(err, port.ErrMayPrint) })
		if err == nil {
			return Done
		}
		if j.ctx.Err() != nil {
			break
		}
		if !port.Resumable(err) {
			j.closePort()
			j.sent, j.begun = 0, false
		}
		j.stuck = true
		j.update(func(s *Status) { s.Err = err })
		j.settle(Stopped)
		select {
		case <-j.retry:
		case <-j.ctx.Done():
		}
	}
	j.resetPrinter()
	return Aborted
}

// attempt sends whatever of the job is left.
func (j *Job) attempt(midPage bool) error {
	if j.out == nil {
		out, err := renderAt(j.Doc, j.Settings, midPage)
		if err != nil {
			return err
		}
		j.out = out
	}
	if j.port == nil {
		p, dest, err := j.Settings.Dest.Open(j.ctx, j.opt)
		if err != nil {
			return err
		}
		j.port = p
		j.update(func(s *Status) { s.Dest = dest })
	}
	j.updateProgress()
	for j.sent < len(j.out.Bytes) {
		j.begun = true
		n, err := j.port.Write(j.ctx, j.out.line(j.sent))
		j.sent += n
		j.stuck = j.stuck && n == 0
		j.updateProgress()
		if err := cmp.Or(err, j.ctx.Err()); err != nil {
			return err
		}
	}
	if err := j.port.Finish(j.ctx); err != nil {
		return err
	}
	p := j.port
	j.port = nil
	return p.Close()
}

func (j *Job) updateProgress() {
	j.update(func(s *Status) {
		s.Sent, s.Bytes, s.Page, s.Pages = j.sent, len(j.out.Bytes), j.out.page(j.sent), j.out.Pages
	})
}

// resetPrinter ends an aborted job, so that the next one finds the printer at
// the top of a page and in its usual modes.
func (j *Job) resetPrinter() {
	defer j.closePort()
	if j.port == nil || !j.begun || !j.Settings.Dest.Streams() {
		j.sent = 0
		return
	}
	err := j.sendEnding()
	j.update(func(s *Status) { s.ResetFailed = err != nil })
}

// sendEnding finishes the line or band that was being sent, ejects the page and resets the printer.
// In the middle of a band, the printer would take those codes, and the next job, for dots.
// So there is no limit on the time, as long as bytes are being taken.
func (j *Job) sendEnding() error {
	ctx := context.Background()
	rest := j.out.line(j.sent)
	for _, p := range [][]byte{rest, j.out.ending(j.sent + len(rest))} {
		for len(p) > 0 {
			j.port.SetTimeout(j.abortTimeout())
			n, err := j.port.Write(ctx, p)
			woke := j.stuck && n > 0
			if err != nil && (!woke || !port.Is(err, port.Stalled)) {
				return err
			}
			p, j.stuck = p[n:], false
		}
	}
	j.port.SetTimeout(j.abortTimeout())
	return j.port.Finish(ctx)
}

// abortTimeout returns how long an aborted job waits for a destination that takes nothing.
// Somebody is waiting too, so it is as short as the kind of destination allows.
func (j *Job) abortTimeout() time.Duration {
	usual := cmp.Or(j.opt.Timeout, port.DefaultTimeout)
	switch {
	case j.stuck, !j.Settings.IsPrinter() && j.Settings.Resolved() != Epson:
		return usual / 10
	case j.Settings.Dest.Kind == port.TCP: // even a small one makes room only every half minute or so
		return 2 * usual
	}
	return usual / 3
}

// closePort closes the port of a job that has already failed.
func (j *Job) closePort() {
	if j.port != nil {
		_ = j.port.Close() // its error would only repeat the first
		j.port = nil
	}
}
