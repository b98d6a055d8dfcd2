package printing

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"hhr/internal/printer"
	"hhr/internal/printer/port"
)

// stopping says what a job that has been given up is doing.
func stopping(j *printer.Job) string {
	if kind := j.Settings.Dest.Kind; kind == port.Device || kind == port.TCP {
		return "Stopping, and resetting the printer..."
	}
	return "Stopping..."
}

// Abort gives a job up where there is no screen, and returns how it ended. A slow printer
// takes long over that, so it says so on w, and Ctrl-C leaves the job as it stands.
func Abort(j *printer.Job, w io.Writer) printer.Status {
	j.Abort()
	select {
	case <-j.Ended():
		return j.Status()
	case <-time.After(progressDelay):
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	_, _ = fmt.Fprintln(w, stopping(j), "Ctrl-C now gives up at once.") // w may have closed
	select {
	case <-j.Ended():
		return j.Status()
	case <-ctx.Done():
		_, _ = fmt.Fprintln(w) // the terminal has echoed ^C
	}
	st := j.Status()
	if st.State < printer.Done {
		st.ResetFailed = st.Dest.Streams()
		st.MayPrint = st.Dest.Kind == port.CUPS || st.Dest.Kind == port.Queue
	}
	return st
}
