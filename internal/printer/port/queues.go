package port

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"time"
)

// listTimeout is how long the system may take to list its queues.
const listTimeout = 5 * time.Second

// jobTitle is what a queue calls each of our jobs.
const jobTitle = "Handicap Horse Racing"

// answerTimeout is how long an abort waits to hear whether a queue has taken the job.
const answerTimeout = 3 * time.Second

// ErrMayPrint is the cause of a fault that broke off a job while a queue was taking it.
var ErrMayPrint = errors.New("the queue did not say whether it took the job: look there, for it may still print")

// awaitingAnswer returns a context that ends answerTimeout later than ctx. A queue may take
// a job in the very moment of an abort, and only its answer tells whether the job will print.
func awaitingAnswer(ctx context.Context) (context.Context, context.CancelFunc) {
	patient, cancel := context.WithCancel(context.WithoutCancel(ctx))
	stop := context.AfterFunc(ctx, func() { time.AfterFunc(answerTimeout, cancel) })
	return patient, func() {
		stop()
		cancel()
	}
}

// Queues lists the system's print queues: the spooler's on Windows, and those of CUPS elsewhere.
// A system without CUPS has none. Parse reads each one's String as that same queue.
func Queues(ctx context.Context) ([]Dest, error) { return listQueues(ctx, systemSpooler) }

func listQueues(ctx context.Context, sp spooler) ([]Dest, error) {
	ctx, cancel := context.WithTimeout(ctx, listTimeout)
	defer cancel()
	var all []Dest
	var err error
	if sp == nil {
		all, err = cupsQueues(ctx)
	} else {
		all, err = windowsQueues(ctx, sp)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot list the print queues: %w", err)
	}
	return slices.DeleteFunc(all, func(d Dest) bool {
		read, err := parse(d.String(), sp)
		return err != nil || read != d
	}), nil
}

func cupsQueues(ctx context.Context) ([]Dest, error) {
	lpstat := exec.CommandContext(ctx, "lpstat", "-e")
	lpstat.WaitDelay = time.Second
	out, err := lpstat.Output()
	if errors.Is(err, exec.ErrNotFound) {
		return nil, nil
	}
	var queues []Dest
	for name := range strings.FieldsSeq(string(out)) {
		queues = append(queues, Dest{CUPS, name})
	}
	return queues, err
}

func windowsQueues(ctx context.Context, sp spooler) ([]Dest, error) {
	infos, err := inBackground(ctx, sp.queues)
	var queues []Dest
	for _, q := range infos {
		queues = append(queues, Dest{Queue, q.name})
	}
	return queues, err
}

// isPDF reports whether a job needs a driver to print it.
func isPDF(job []byte) bool { return bytes.HasPrefix(job, []byte("%PDF-")) }
