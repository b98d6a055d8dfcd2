//go:build unix

package port

import (
	"context"
	"errors"
	"time"

	"golang.org/x/sys/unix"
)

// device is a printer port, written without blocking. It bypasses os.File,
// whose deadlines do not work on the parallel port.
type device struct {
	dest    Dest
	fd      int
	timeout time.Duration
	queue   uint // the ioctl that counts the bytes that the system holds, or 0
	ahead   int  // for a serial line, the most that it may hold, so that an abort is prompt; otherwise 0
}

// trouble interprets an error as the printer drivers mean it.
func trouble(err error) Trouble {
	errno, _ := errors.AsType[unix.Errno](err)
	switch errno {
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

func (v *device) SetTimeout(timeout time.Duration) { v.timeout = timeout }

func (v *device) Write(ctx context.Context, p []byte) (int, error) {
	sent := 0
	var g gauge
	for sent < len(p) {
		n, err := v.offer(p[sent:])
		switch {
		case n > 0:
			sent, g = sent+n, gauge{}
		case err == nil || errors.Is(err, unix.EAGAIN) || errors.Is(err, unix.EINTR):
			if err := v.wait(ctx, &g); err != nil {
				return sent, err
			}
		case trouble(err) == Unplugged, errors.Is(err, unix.EIO) && v.ahead > 0: // on a serial line, EIO is a hang-up
			return sent, &Fault{Broken, v.dest, err}
		default:
			return sent, &Fault{trouble(err), v.dest, err}
		}
	}
	return sent, nil
}

// offer writes as much of p as there is room for.
func (v *device) offer(p []byte) (int, error) {
	if v.ahead > 0 {
		room := max(0, v.ahead-v.held())
		p = p[:min(len(p), room)]
	}
	return unix.Write(v.fd, p)
}

// held returns how many bytes the system holds for the device, or 0 if it does not say.
func (v *device) held() int {
	if v.queue == 0 {
		return 0
	}
	return count(v.fd, v.queue)
}

// count returns the answer to an ioctl that counts bytes, or 0 if there is none.
func count(fd int, request uint) int {
	n, err := unix.IoctlGetInt(fd, request)
	if err != nil {
		return 0
	}
	return n
}

// Finish waits until the device could take more. The USB driver counts bytes
// in flight as written, and would cancel them on Close.
func (v *device) Finish(ctx context.Context) error {
	var g gauge
	for {
		fds := []unix.PollFd{{Fd: int32(v.fd), Events: unix.POLLOUT}}
		_, err := unix.Poll(fds, 0)
		got := fds[0].Revents
		switch {
		case err != nil && err != unix.EINTR:
			return &Fault{Failed, v.dest, err}
		case got&(unix.POLLERR|unix.POLLHUP) != 0:
			return &Fault{Broken, v.dest, nil}
		case got != 0:
			return nil
		}
		if err := v.wait(ctx, &g); err != nil {
			return err
		}
	}
}

// wait pauses for a device that is full, unless there is something to report.
// The parallel port's driver cannot be polled, so asking again is all that works.
func (v *device) wait(ctx context.Context, g *gauge) error {
	idle := g.idle(v.held())
	if idle > v.timeout/10 { // a printer is often full for a line or two
		if t, known := askStatus(v.fd); known {
			return &Fault{t, v.dest, nil}
		}
	}
	if idle > v.timeout {
		return &Fault{Stalled, v.dest, nil}
	}
	return pause(ctx, pollDelay)
}

func (v *device) Close() error { return unix.Close(v.fd) }
