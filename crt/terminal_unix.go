//go:build unix

package crt

import (
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/gdamore/tcell/v2"
)

const hasJobControl = true

// openTty opens the controlling terminal or, under su or setsid where there is
// none, the one on standard input.
func openTty() (tcell.Tty, error) {
	if tty, err := tcell.NewDevTty(); err == nil {
		return withPolling(tty), nil
	}
	return tcell.NewStdIoTty()
}

// stopProcess stops the job as Ctrl-Z would, and returns when it is continued.
func stopProcess() error {
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, syscall.SIGCONT)
	defer signal.Stop(continued)
	if err := syscall.Kill(0, syscall.SIGTSTP); err != nil {
		return err
	}
	select {
	case <-continued:
	case <-time.After(time.Second / 2): // with no shell to return to, nothing stops
	}
	return nil
}
