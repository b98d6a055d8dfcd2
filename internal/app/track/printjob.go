package track

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"hhr/internal/cli"
	"hhr/internal/printer"
	"hhr/internal/printer/port"
	"hhr/internal/screen/printing"
	"hhr/internal/text/paper"
)

// A jobRunner runs one print job, and asks the person at the keyboard, if any, what to do when it stops.
type jobRunner struct {
	spool    printer.Spooler
	attended bool
	in       *bufio.Reader
	stderr   io.Writer
	typed    string // the destination, as the person last wrote it
	refused  bool   // the destination that print was given would not have the job
}

func newJobRunner(s cli.Streams) *jobRunner {
	r := &jobRunner{in: bufio.NewReader(s.Stdin), stderr: s.Stderr}
	r.spool.Port.Stdout = s.Stdout
	if f, ok := s.Stdin.(*os.File); ok {
		r.attended = cli.IsTerminal(f) && cli.IsTerminal(s.Stderr)
	}
	return r
}

func (r *jobRunner) print(ctx context.Context, doc *paper.Doc, to printer.Settings, force bool) error {
	ifExists := port.Refuse
	if force {
		ifExists = port.Replace
	}
	forecast := printer.Forecast(doc, to)
	if forecast != "" {
		writeLine(r.stderr, "%s will take %s.", doc.Title, forecast)
	}
	j := r.spool.Submit(doc, to, ifExists)
	for {
		st := r.watch(ctx, j)
		if j.Settings == to {
			r.refused = port.Refused(st.Err)
		}
		if ctx.Err() != nil {
			st = printing.Abort(j, r.stderr)
		}
		switch {
		case st.State == printer.Done: // even after Ctrl-C, if that came too late
			r.receipt(ctx, j)
			return nil
		case ctx.Err() != nil:
			return errors.Join(errors.New("aborted"), warning(st))
		case !r.attended && port.Is(st.Err, port.Exists):
			return r.abort(j, fmt.Errorf("%w Use --force to overwrite it", st.Err))
		case !r.attended:
			return r.abort(j, st.Err)
		}
		next, err := r.askWhatNext(ctx, j, st.Err)
		if err != nil {
			return r.abort(j, err)
		}
		j = next
	}
}

// receipt says where a job has gone, unless that is plain to see.
func (r *jobRunner) receipt(ctx context.Context, j *printer.Job) {
	if j.Settings.Dest.Kind == port.Stdout {
		return
	}
	writeLine(r.stderr, "%s", j.Receipt())
	hint := fileHint(ctx, r.typed, j.Settings.Dest)
	if hint != "" {
		writeLine(r.stderr, "%s", hint)
	}
}

// watch shows a job's progress until it stops or ends, or ctx is done.
func (r *jobRunner) watch(ctx context.Context, j *printer.Job) printer.Status {
	bar := newProgressBar(r.stderr)
	defer bar.clear()
	tick := time.NewTicker(progressStep)
	defer tick.Stop()
	for {
		select {
		case <-j.Settled():
			return j.Status()
		case <-ctx.Done():
			return j.Status()
		case <-tick.C:
			st := j.Status()
			// A bar would spoil a print-out that goes to the same screen.
			if st.Dest.Kind != port.Stdout && st.Dest.Kind != port.Terminal {
				bar.show(fmt.Sprintf("Page %d of %d", st.Page, st.Pages), st.Sent, st.Bytes)
			}
		}
	}
}

// abort ends a job. It returns why, and a warning too if the printer was left in mid-page, or the job may print.
func (r *jobRunner) abort(j *printer.Job, why error) error {
	more := warning(printing.Abort(j, r.stderr))
	if errors.Is(why, more) {
		return why
	}
	return errors.Join(why, more)
}

func warning(st printer.Status) error {
	if !st.Dest.IsPrinter() {
		return nil
	}
	return st.Warning()
}
