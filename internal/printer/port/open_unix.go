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
		return nil, &Fault{Unfit, d, errors.New("it is not a printer port")}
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
