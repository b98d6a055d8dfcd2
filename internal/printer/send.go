package printer

import (
	"cmp"
	"context"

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
	ctx, cancel := context.WithTimeout(context.Background(), resetTimeout)
	defer cancel()
	rest := j.out.line(j.sent)
	var err error
	for _, p := range [][]byte{rest, j.out.ending(j.sent + len(rest))} {
		if err == nil && len(p) > 0 {
			_, err = j.port.Write(ctx, p)
		}
	}
	if err == nil {
		err = j.port.Finish(ctx)
		// What a print server has yet to read still reaches it after the connection closes.
		if j.Settings.Dest.Kind == port.TCP && ctx.Err() != nil {
			err = nil
		}
	}
	j.update(func(s *Status) { s.ResetFailed = err != nil })
}

// closePort closes the port of a job that has already failed.
func (j *Job) closePort() {
	if j.port != nil {
		_ = j.port.Close() // its error would only repeat the first
		j.port = nil
	}
}
