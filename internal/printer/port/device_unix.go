//go:build unix

package port

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"golang.org/x/sys/unix"
)

const (
	ownTerminal = "/dev/tty"
	errRefused  = unix.ECONNREFUSED
	// retryDelay is the wait between attempts on a full device. The parallel
	// port's driver cannot be polled, so asking again is all that works.
	retryDelay = 10 * time.Millisecond
)

// isDevicePath reports whether path may only be a device, so that a mistyped
// one never becomes a file.
func isDevicePath(path string) bool {
	return strings.HasPrefix(path, "/dev/") && !strings.HasPrefix(path, "/dev/shm/")
}

// paths returns the places where a device may be, the likeliest first.
func (d Dest) paths() []string {
	if !dosPort.MatchString(d.Name) {
		return []string{d.Name}
	}
	n := d.Name[len("LPT")] - '1'
	return []string{fmt.Sprintf("/dev/usb/lp%d", n), fmt.Sprintf("/dev/lp%d", n)}
}

// device is a printer port, written without blocking. It bypasses os.File,
// whose deadlines do not work on the parallel port.
type device struct {
	dest    Dest
	fd      int
	timeout time.Duration
}

func openDevice(_ context.Context, d Dest, timeout time.Duration) (Port, error) {
	for _, path := range d.paths() {
		if info, err := os.Stat(path); err == nil && info.Mode()&(os.ModeCharDevice|os.ModeNamedPipe) == 0 {
			return nil, &Fault{Failed, d, errors.New("it is not a printer port")}
		}
		fd, err := unix.Open(path, unix.O_WRONLY|unix.O_NONBLOCK|unix.O_NOCTTY|unix.O_CLOEXEC, 0)
		if err == nil {
			return &device{d, fd, timeout}, nil
		}
		if t := trouble(err); t != Unplugged {
			return nil, &Fault{t, d, err}
		}
	}
	return nil, &Fault{Unplugged, d, os.ErrNotExist}
}

// trouble interprets an error as the printer drivers mean it.
func trouble(err error) Trouble {
	switch errno, _ := errors.AsType[unix.Errno](err); errno {
	case unix.ENOSPC:
		return PaperOut
	case unix.EIO:
		return Offline
	case unix.EBUSY:
		return Busy
	case unix.EACCES, unix.EPERM:
		return Denied
	case unix.ENOENT, unix.ENXIO, unix.ENODEV, unix.EPIPE:
		return Unplugged
	}
	return Failed
}

func (v *device) Write(ctx context.Context, p []byte) (int, error) {
	sent, since := 0, time.Now()
	for sent < len(p) {
		n, err := unix.Write(v.fd, p[sent:])
		switch {
		case n > 0:
			sent, since = sent+n, time.Now()
		case err == nil || err == unix.EAGAIN || err == unix.EINTR:
			if err := v.wait(ctx, since); err != nil {
				return sent, err
			}
		case trouble(err) == Unplugged:
			return sent, &Fault{Broken, v.dest, err}
		default:
			return sent, &Fault{trouble(err), v.dest, err}
		}
	}
	return sent, nil
}

// Finish waits until the device could take more. The USB driver counts bytes
// in flight as written, and would cancel them on Close.
func (v *device) Finish(ctx context.Context) error {
	for since := time.Now(); ; {
		fds := []unix.PollFd{{Fd: int32(v.fd), Events: unix.POLLOUT}}
		_, err := unix.Poll(fds, 0)
		switch got := fds[0].Revents; {
		case err != nil && err != unix.EINTR:
			return &Fault{Failed, v.dest, err}
		case got&(unix.POLLERR|unix.POLLHUP) != 0:
			return &Fault{Broken, v.dest, nil}
		case got != 0:
			return nil
		}
		if err := v.wait(ctx, since); err != nil {
			return err
		}
	}
}

// wait pauses for a device that has taken nothing since the given time, unless
// there is something to report.
func (v *device) wait(ctx context.Context, since time.Time) error {
	idle := time.Since(since)
	if idle > v.timeout/10 { // a printer is often full for a line or two
		if t, known := askStatus(v.fd); known {
			return &Fault{t, v.dest, nil}
		}
	}
	if idle > v.timeout {
		return &Fault{Stalled, v.dest, nil}
	}
	select {
	case <-time.After(retryDelay):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (v *device) Close() error { return unix.Close(v.fd) }
