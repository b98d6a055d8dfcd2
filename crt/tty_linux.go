package crt

import (
	"cmp"
	"encoding/binary"
	"errors"
	"io"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/sys/unix"
)

// A pollingTty waits for keys on a thread of its own. On a busy server, Go's
// poller would report a key only after every socket that was ready before it.
type pollingTty struct {
	tcell.Tty
	keys, stop int // the terminal; an event that ends the wait
}

// withPolling returns a tty for /dev/tty that polls, or the same one if that fails.
func withPolling(tty tcell.Tty) tcell.Tty {
	keys, err := unix.Open("/dev/tty", unix.O_RDONLY|unix.O_NONBLOCK|unix.O_CLOEXEC, 0)
	if err != nil {
		return tty
	}
	stop, err := unix.Eventfd(0, unix.EFD_NONBLOCK|unix.EFD_CLOEXEC)
	if err != nil {
		_ = unix.Close(keys) // nothing was written
		return tty
	}
	return pollingTty{tty, keys, stop}
}

func (t pollingTty) Read(buf []byte) (int, error) {
	either := []unix.PollFd{{Fd: int32(t.keys), Events: unix.POLLIN}, {Fd: int32(t.stop), Events: unix.POLLIN}}
	for {
		n, err := t.readOnce(either, buf)
		// A key that was there may have gone to the shell by the time it is read.
		if !errors.Is(err, unix.EINTR) && !errors.Is(err, unix.EAGAIN) {
			return n, err
		}
	}
}

func (t pollingTty) readOnce(either []unix.PollFd, buf []byte) (int, error) {
	if _, err := unix.Poll(either, -1); err != nil {
		return 0, err
	}
	if drained := either[1].Revents != 0; drained {
		return 0, io.EOF
	}
	n, err := unix.Read(t.keys, buf)
	if n <= 0 {
		return 0, cmp.Or(err, io.EOF)
	}
	return n, nil
}

func (t pollingTty) Start() error {
	_, _ = unix.Read(t.stop, make([]byte, 8)) // clears the event, and fails if no Drain has set it
	return t.Tty.Start()
}

// Drain ends a Read. tcell's own does so by making every read of the terminal return
// at once, which a shell that has the terminal by then would take for the end of its input.
func (t pollingTty) Drain() error {
	_, err := unix.Write(t.stop, binary.NativeEndian.AppendUint64(nil, 1))
	return err
}

func (t pollingTty) Close() error {
	return errors.Join(t.Tty.Close(), unix.Close(t.keys), unix.Close(t.stop))
}
