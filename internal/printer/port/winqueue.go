package port

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"regexp"
	"strings"

	"hhr/internal/text/english"
)

// A spooler is the Windows print spooler.
type spooler interface {
	queues() ([]queueInfo, error)
	// start begins a job of bytes that the queue's driver must leave alone.
	start(queue, title string) (spoolJob, error)
	// create opens a shared printer as a new file, as COPY /B does.
	create(share string) (io.WriteCloser, error)
}

// A spoolJob is a job that is being written. One call of end or cancel finishes it.
type spoolJob interface {
	io.Writer
	end() error
	cancel()
}

type queueInfo struct {
	name  string
	ports string // with commas between them
}

// The spooler's errors that have advice of their own.
var (
	errNoQueue = errors.New("there is no such queue")
	errNotRaw  = errors.New("its driver does not pass Epson codes on: " +
		`add the printer again with the driver "Generic / Text Only"`)
)

var (
	// queuePort matches the ports that Windows makes for USB printers, which only a queue can write to.
	queuePort = regexp.MustCompile(`^(USB|DOT4_|ESDPRT)\d{3}$`)
	share     = regexp.MustCompile(`^\\\\[^\\.?][^\\]*\\[^\\]+$`)
)

// inBackground runs a call that cannot be interrupted, and waits for it no longer than ctx allows.
func inBackground[T any](ctx context.Context, call func() (T, error)) (T, error) {
	var value T
	result := make(chan error, 1)
	go func() {
		var err error
		value, err = call()
		result <- err
	}()
	select {
	case err := <-result:
		return value, err
	case <-ctx.Done():
		var none T
		return none, ctx.Err()
	}
}

// installed returns the spooler's queues, or none if it does not answer.
func installed(sp spooler) []queueInfo {
	ctx, cancel := context.WithTimeout(context.Background(), listTimeout)
	defer cancel()
	queues, _ := inBackground(ctx, sp.queues) // printing to one reports the cause
	return queues
}

// queueNamed returns the queue that has the given name, in any case.
func queueNamed(sp spooler, name string) (Dest, bool) {
	for _, q := range installed(sp) {
		if strings.EqualFold(q.name, name) {
			return Dest{Queue, q.name}, true
		}
	}
	return Dest{}, false
}

// queueOnPort returns the first queue that prints on a port such as USB001.
func queueOnPort(sp spooler, port string) (Dest, error) {
	queues := installed(sp)
	for _, q := range queues {
		for p := range strings.SplitSeq(q.ports, ",") {
			if strings.EqualFold(strings.Trim(p, " :"), port) {
				return Dest{Queue, q.name}, nil
			}
		}
	}
	return Dest{}, fmt.Errorf("no printer is installed on %s: %s", port, queueAdvice(queues))
}

// queueAdvice says what to give in place of a queue that is not there.
func queueAdvice(queues []queueInfo) string {
	if len(queues) == 0 {
		return "add one in Settings, under Printers & scanners, and give its name"
	}
	var names []string
	for _, q := range queues {
		names = append(names, `"`+q.name+`"`)
	}
	return "the printers here are " + english.Some(names, 4)
}

// spool hands a job to the Windows spooler. Success means queued, not printed.
func spool(ctx context.Context, sp spooler, d Dest, job []byte) error {
	switch {
	case sp == nil:
		return &Fault{Unfit, d, errors.New("only Windows has such queues")}
	case isPDF(job):
		return &Fault{Unfit, d, errors.New("a PDF cannot go straight to a printer: " +
			"choose the format epson or text, or save the PDF and print it from a viewer")}
	}
	patient, cancel := awaitingAnswer(ctx)
	defer cancel()
	_, err := inBackground(patient, func() (struct{}, error) { return struct{}{}, writeQueue(ctx, sp, d.Name, job) })
	switch {
	case err != nil && patient.Err() != nil:
		err = ErrMayPrint
	case err == nil || ctx.Err() != nil:
		return err
	case errors.Is(err, errNoQueue) && share.MatchString(d.Name):
		err = errors.New("no such printer is shared: check both names, and that the computer is on")
	case errors.Is(err, errNoQueue):
		err = errors.New("there is no printer of that name; " + queueAdvice(installed(sp)))
	case errors.Is(err, fs.ErrPermission):
		return &Fault{Denied, d, err}
	}
	return &Fault{Failed, d, err}
}

// writeQueue queues all of a job, or takes back what it has written.
func writeQueue(ctx context.Context, sp spooler, name string, job []byte) error {
	w, err := sp.start(name, jobTitle)
	if err != nil && share.MatchString(name) { // some servers take files, and not the spooler's calls
		if f, refused := sp.create(name); refused == nil {
			_, err = f.Write(job)
			return cmp.Or(err, f.Close())
		}
	}
	if err != nil {
		return err
	}
	for len(job) > 0 {
		n, err := w.Write(job[:min(len(job), 4096)])
		if n == 0 && err == nil {
			err = io.ErrShortWrite
		}
		if err := cmp.Or(err, ctx.Err()); err != nil {
			w.cancel()
			return err
		}
		job = job[n:]
	}
	return w.end()
}
