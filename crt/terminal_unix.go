//go:build unix

package crt

import (
	"errors"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/sys/unix"
)

// openTty opens the controlling terminal or, under su or setsid where there is
// none, the one on standard input.
func openTty() (tcell.Tty, error) {
	if tty, err := tcell.NewDevTty(); err == nil {
		return withPolling(tty), nil
	}
	tty, err := tcell.NewStdIoTty()
	if err != nil {
		return nil, err
	}
	return stdioTty{tty}, nil
}

// A stdioTty makes standard input block again when it stops. tcell's leaves it
// non-blocking, so that the next read fails, whether it is ours or the shell's.
type stdioTty struct{ tcell.Tty }

func (t stdioTty) Stop() error {
	return errors.Join(t.Tty.Stop(), unix.SetNonblock(unix.Stdin, false))
}
