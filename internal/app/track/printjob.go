package track

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"hhr/internal/cli"
	"hhr/internal/printer"
	"hhr/internal/printer/port"
	"hhr/internal/text/paper"
)

// A jobRunner runs one print job, and asks the person at the keyboard, if any, what to do when it stops.
type jobRunner struct {
	spool    printer.Spooler
	attended bool
	in       *bufio.Reader
	stderr   io.Writer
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
		switch {
		case st.State == printer.Done:
			if st.Dest.Kind != port.Stdout {
				writeLine(r.stderr, "%s", j.Receipt())
			}
			return nil
		case ctx.Err() != nil:
			return abort(j, errors.New("aborted"))
		case !r.attended && port.Is(st.Err, port.Exists):
			return abort(j, fmt.Errorf("%w Use --force to overwrite it", st.Err))
		case !r.attended:
			return abort(j, st.Err)
		}
		next, err := r.askWhatNext(ctx, j, st.Err)
		if err != nil {
			return abort(j, err)
		}
		j = next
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

// askWhatNext asks what to do about a job that has stopped, and returns the job to go on with.
func (r *jobRunner) askWhatNext(ctx context.Context, j *printer.Job, fault error) (*printer.Job, error) {
	question, exists := "Retry, Save to a file, or Cancel? (r/s/c) ", port.Is(fault, port.Exists)
	if exists {
		question = "Overwrite it, Save under another name, or Cancel? (o/s/c) "
	}
	writeLine(r.stderr, "%v", fault)
	for {
		answer, err := r.ask(ctx, question)
		answer = strings.ToLower(answer)
		to, ifExists := j.Settings, port.Refuse
		switch {
		case err != nil:
			return nil, err
		case strings.HasPrefix(answer, "c"):
			return nil, errors.New("cancelled")
		case strings.HasPrefix(answer, "r") && !exists:
			j.Retry()
			return j, nil
		case strings.HasPrefix(answer, "o") && exists:
			ifExists = port.Replace
		case strings.HasPrefix(answer, "s"):
			file, err := r.askDest(ctx, "File (.pdf, .txt, or any other for Epson codes)? ")
			if err != nil {
				return nil, err
			}
			to = to.To(file)
		default:
			continue
		}
		if err := abort(j, nil); err != nil {
			writeLine(r.stderr, "%v", err)
		}
		return r.spool.Submit(j.Doc, to, ifExists), nil
	}
}

// abort ends a job. It returns why, and a warning too if the printer was left in mid-page.
func abort(j *printer.Job, why error) error {
	if j.AbortAndWait().ResetFailed && j.Settings.IsPrinter() {
		return errors.Join(why, printer.ErrResetFailed)
	}
	return why
}

func (r *jobRunner) askDest(ctx context.Context, question string) (port.Dest, error) {
	for {
		answer, err := r.ask(ctx, question)
		if err != nil {
			return port.Dest{}, err
		}
		to, err := port.Parse(answer)
		if err == nil {
			return to, nil
		}
		writeLine(r.stderr, "%v", err)
	}
}

// ask reads a line, unless Ctrl-C comes first.
func (r *jobRunner) ask(ctx context.Context, question string) (string, error) {
	if _, err := io.WriteString(r.stderr, question); err != nil {
		return "", err
	}
	lines := make(chan string, 1)
	go func() {
		defer close(lines)
		if line, err := r.in.ReadString('\n'); err == nil {
			lines <- strings.TrimSpace(line)
		}
	}()
	select {
	case line, ok := <-lines:
		if ok {
			return line, nil
		}
	case <-ctx.Done():
	}
	return "", errors.New("cancelled")
}
