//go:build unix

package port

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/user"
	"strconv"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
	"golang.org/x/term"
)

const ownTerminal = "/dev/tty"

// isDevicePath reports whether path may only be a device, so that a mistyped
// one never becomes a file.
func isDevicePath(path string) bool {
	return strings.HasPrefix(path, "/dev/") && !strings.HasPrefix(path, "/dev/shm/")
}

// paths returns the places where a device may be, the likeliest first.
func (d Dest) paths() []string {
	m := dosPort.FindStringSubmatch(d.Name)
	if m == nil {
		return []string{d.Name}
	}
	n, _ := strconv.Atoi(m[2]) // Parse has checked it
	if m[1] == "COM" {
		return []string{fmt.Sprintf("/dev/ttyUSB%d", n-1), fmt.Sprintf("/dev/ttyS%d", n-1)}
	}
	return []string{fmt.Sprintf("/dev/usb/lp%d", n-1), fmt.Sprintf("/dev/lp%d", n-1)}
}

// device is a printer port, written without blocking. It bypasses os.File,
// whose deadlines do not work on the parallel port.
type device struct {
	dest    Dest
	fd      int
	timeout time.Duration
	queue   uint // the ioctl that counts the bytes that the system holds, or 0
	ahead   int  // for a serial line, the most that it may hold, so that an abort is prompt; otherwise 0
}

func openDevice(_ context.Context, d Dest, opt Options) (Port, error) {
	for _, path := range d.paths() {
		p, err := openPath(d, path, opt)
		if !Is(err, Unplugged) {
			return p, err
		}
	}
	return nil, &Fault{Unplugged, d, os.ErrNotExist}
}

func openPath(d Dest, path string, opt Options) (Port, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, &Fault{trouble(err), d, err}
	}
	if info.Mode()&(os.ModeCharDevice|os.ModeNamedPipe) == 0 {
		return nil, &Fault{Failed, d, errors.New("it is not a printer port")}
	}
	// Without O_NONBLOCK, a serial port would wait here for a modem's carrier.
	fd, err := unix.Open(path, unix.O_WRONLY|unix.O_NONBLOCK|unix.O_NOCTTY|unix.O_CLOEXEC, 0)
	switch {
	case errors.Is(err, fs.ErrPermission):
		return nil, &Fault{Denied, d, &accessError{writersOf(info), err}}
	case errors.Is(err, unix.EIO) && d.IsSerial():
		return nil, &Fault{Unplugged, d, err}
	case err != nil:
		return nil, &Fault{trouble(err), d, err}
	}
	v := &device{dest: d, fd: fd, timeout: opt.Timeout}
	var p Port = v
	switch {
	case info.Mode()&os.ModeNamedPipe != 0:
		v.queue = pipeQueue
	case isOthersTerminal(fd):
		p, err = setUpSerial(v, opt.Serial, isScreen(path))
	case d.IsSerial() && !term.IsTerminal(fd): // Linux has a ttyS0 even with no port behind it
		err = &Fault{Unplugged, d, os.ErrNotExist}
	}
	if err != nil {
		_ = v.Close() // nothing was written
	}
	return p, err
}

// writersOf returns the group that a user may join to write to a device, or "" if there is none.
func writersOf(info fs.FileInfo) string {
	stat, ok := info.Sys().(*syscall.Stat_t)
	if !ok || stat.Gid == 0 || info.Mode()&0o020 == 0 {
		return ""
	}
	id := strconv.FormatUint(uint64(stat.Gid), 10)
	group, err := user.LookupGroupId(id)
	if err != nil {
		return id
	}
	return group.Name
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
		switch got := fds[0].Revents; {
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
