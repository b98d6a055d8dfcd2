package port

import (
	"bytes"
	"context"
	"errors"
	"os/exec"
	"strings"
	"time"
)

// submit hands a job to CUPS. Success means queued, not printed.
func submit(ctx context.Context, d Dest, job []byte, timeout time.Duration) error {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	args := []string{"-s", "-d", d.Name, "-t", "Handicap Horse Racing"}
	if !bytes.HasPrefix(job, []byte("%PDF-")) { // a PDF needs the queue's own driver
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
	case said != "":
		err = errors.New("CUPS says: " + said)
	}
	return &Fault{Failed, d, err}
}
