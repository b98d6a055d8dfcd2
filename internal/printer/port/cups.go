package port

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"runtime"
	"strings"
	"time"
)

// submit hands a job to CUPS. Success means queued, not printed.
func submit(ctx context.Context, d Dest, job []byte, timeout time.Duration) error {
	ctx, stop := awaitingAnswer(ctx)
	defer stop()
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	args := []string{"-s", "-d", d.Name, "-t", jobTitle}
	if !isPDF(job) { // a PDF needs the queue's own driver
		args = append(args, "-o", "raw")
	}
	lp := exec.CommandContext(ctx, "lp", args...)
	lp.Stdin, lp.WaitDelay = bytes.NewReader(job), time.Second
	out, err := lp.CombinedOutput()
	said := strings.Trim(strings.TrimPrefix(string(out), "lp:"), " .\r\n")
	switch {
	case err == nil:
		return nil
	case errors.Is(err, exec.ErrNotFound):
		err = errors.New("the lp command of CUPS is not installed")
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		err = errors.New("CUPS does not answer")
	case lp.ProcessState != nil && !lp.ProcessState.Exited(): // Ctrl-C reaches lp too
		err = ErrMayPrint
	case said != "":
		err = cupsRefusal(said, runtime.GOOS)
	}
	return &Fault{Failed, d, err}
}

// macQueueAdvice is how to reach a printer from macOS, which refuses to make a raw queue.
const macQueueAdvice = "Add the printer in System Settings, under Printers & Scanners, with a driver " +
	"(any will do, as our codes bypass it). Then give cups:QUEUE, as `lpstat -e` lists it"

// cupsRefusal passes on what lp said, with advice that suits the system.
func cupsRefusal(said, goos string) error {
	if goos == "darwin" {
		return fmt.Errorf("CUPS says: %s. %s", said, macQueueAdvice)
	}
	return fmt.Errorf("CUPS says: %s. `lpstat -e` lists the queues", said)
}
