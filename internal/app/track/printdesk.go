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

// A printDesk sees one job through, with the help of the person at the
// keyboard if there is one.
type printDesk struct {
	spool    printer.Spooler
	attended bool
	in       *bufio.Reader
	stderr   io.Writer
}

func newPrintDesk(c *cli.Call) *printDesk {
	d := &printDesk{in: bufio.NewReader(c.Stdin), stderr: c.Stderr}
	d.spool.Port.Stdout = c.Stdout
	if f, ok := c.Stdin.(*os.File); ok {
		d.attended = isTerminal(f) && isTerminal(c.Stderr)
	}
	return d
}

func (d *printDesk) print(ctx context.Context, doc *paper.Doc, to printer.Settings, force bool) error {
	ifExists := port.Refuse
	if force {
		ifExists = port.Replace
	}
	for j := d.spool.Submit(doc, to, ifExists); ; {
		st := d.watch(ctx, j)
		switch {
		case st.State == printer.Done:
			if st.Dest.Kind != port.Stdout {
				tell(d.stderr, "%s", j.Receipt())
			}
			return nil
		case ctx.Err() != nil:
			return giveUp(j, errors.New("aborted"))
		case !d.attended && port.Is(st.Err, port.Exists):
			return giveUp(j, fmt.Errorf("%w Use --force to overwrite it", st.Err))
		case !d.attended:
			return giveUp(j, st.Err)
		}
		next, err := d.rescue(ctx, j, st.Err)
		if err != nil {
			return giveUp(j, err)
		}
		j = next
	}
}

// watch shows a job's progress until it stops or ends, or ctx is done.
func (d *printDesk) watch(ctx context.Context, j *printer.Job) printer.Status {
	m := newMeter(d.stderr)
	defer m.clear()
	tick := time.NewTicker(meterStep)
	defer tick.Stop()
	for {
		select {
		case <-j.Settled():
			return j.Status()
		case <-ctx.Done():
			return j.Status()
		case <-tick.C:
			// Those two share the screen with the meter.
			if st := j.Status(); st.Dest.Kind != port.Stdout && st.Dest.Kind != port.Terminal {
				m.show(fmt.Sprintf("Page %d of %d", st.Page, st.Pages), st.Sent, st.Bytes)
			}
		}
	}
}

// rescue asks what to do about a job that has stopped, and returns the job to go on with.
func (d *printDesk) rescue(ctx context.Context, j *printer.Job, fault error) (*printer.Job, error) {
	question, exists := "Retry, Save to a file, or Cancel? (r/s/c) ", port.Is(fault, port.Exists)
	if exists {
		question = "Overwrite it, Save under another name, or Cancel? (o/s/c) "
	}
	tell(d.stderr, "%v", fault)
	for {
		answer, err := d.ask(ctx, question)
		to, ifExists := j.Settings, port.Refuse
		switch answer = strings.ToLower(answer); {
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
			file, err := d.askDest(ctx, "File (.pdf, .txt, or any other for Epson codes)? ")
			if err != nil {
				return nil, err
			}
			to = to.To(file)
		default:
			continue
		}
		if err := giveUp(j, nil); err != nil {
			tell(d.stderr, "%v", err)
		}
		return d.spool.Submit(j.Doc, to, ifExists), nil
	}
}

// giveUp aborts a job, and adds to why whatever that leaves to be put right.
func giveUp(j *printer.Job, why error) error {
	j.Abort()
	<-j.Ended()
	if j.Status().Untidy && j.Settings.IsPrinter() {
		return errors.Join(why, printer.ErrUntidy)
	}
	return why
}

func (d *printDesk) askDest(ctx context.Context, question string) (port.Dest, error) {
	for {
		answer, err := d.ask(ctx, question)
		if err != nil {
			return port.Dest{}, err
		}
		to, err := port.Parse(answer)
		if err == nil {
			return to, nil
		}
		tell(d.stderr, "%v", err)
	}
}

// ask reads a line, unless Ctrl-C comes first.
func (d *printDesk) ask(ctx context.Context, question string) (string, error) {
	if _, err := io.WriteString(d.stderr, question); err != nil {
		return "", err
	}
	lines := make(chan string, 1)
	go func() {
		defer close(lines)
		if line, err := d.in.ReadString('\n'); err == nil {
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
