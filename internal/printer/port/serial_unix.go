//go:build unix

package port

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"

	"golang.org/x/sys/unix"
	"golang.org/x/term"
)

// screenName matches pseudo-terminals and consoles, which somebody may be typing at.
var screenName = regexp.MustCompile(`^/dev/(pts/\d+|ttys?\d+|console)$`)

// serialLine is a terminal device that has been set up for a printer.
type serialLine struct {
	*device
	before  *unix.Termios // to put back on closing, or nil
	drained bool
}

// isOthersTerminal reports whether fd is a terminal device, and not the one that the user is at.
func isOthersTerminal(fd int) bool {
	_, err := unix.IoctlGetInt(fd, unix.TIOCGPGRP) // only a process's own terminal answers
	return err != nil && term.IsTerminal(fd)
}

// isScreen reports whether the terminal device at path may be something other than a serial port.
func isScreen(path string) bool {
	target, err := filepath.EvalSymlinks(path)
	return err != nil || screenName.MatchString(target)
}

// setUpSerial sets the line as s says. A real port stays so afterwards, because
// a USB adapter still holds the last bytes when it reports that all have gone.
func setUpSerial(v *device, s Serial, screen bool) (Port, error) {
	if err := unix.Flock(v.fd, unix.LOCK_EX|unix.LOCK_NB); errors.Is(err, unix.EWOULDBLOCK) {
		return nil, &Fault{Busy, v.dest, err}
	}
	before, err := unix.IoctlGetTermios(v.fd, getTermios)
	if err != nil {
		return nil, &Fault{Failed, v.dest, err}
	}
	want := s.termios(*before)
	err = unix.IoctlSetTermios(v.fd, setTermios, &want)
	if err != nil || !screen && !hasFraming(v.fd, want) {
		_ = unix.IoctlSetTermios(v.fd, setTermios, before) // it took these before
		return nil, &Fault{Unfit, v.dest, fmt.Errorf("the port cannot be set to %s", s)}
	}
	v.queue, v.ahead = unix.TIOCOUTQ, s.Baud.halfSecond()
	line := &serialLine{device: v}
	if screen {
		line.before = before
	}
	return line, nil
}

// termios returns t changed so that every byte passes as it is, none is echoed, and no carrier is needed.
func (s Serial) termios(t unix.Termios) unix.Termios {
	t.Iflag, t.Oflag, t.Lflag = unix.IGNBRK, 0, 0
	t.Cflag &^= unix.CSIZE | unix.CSTOPB | unix.PARENB | unix.PARODD | unix.CRTSCTS
	t.Cflag |= unix.CLOCAL | unix.CREAD
	switch s.Bits {
	case Bits8N1:
		t.Cflag |= unix.CS8
	case Bits7E1:
		t.Cflag |= unix.CS7 | unix.PARENB
	case Bits7O1:
		t.Cflag |= unix.CS7 | unix.PARENB | unix.PARODD
	}
	switch s.Flow {
	case FlowXON:
		t.Iflag |= unix.IXON
		t.Cc[unix.VSTART], t.Cc[unix.VSTOP] = xon, xoff
	case FlowRTS:
		t.Cflag |= unix.CRTSCTS
	}
	setSpeed(&t, s.Baud)
	return t
}

// hasFraming reports whether the port took the bits and handshake asked for. A driver drops those that it lacks.
func hasFraming(fd int, want unix.Termios) bool {
	const framing = unix.CSIZE | unix.PARENB | unix.PARODD | unix.CRTSCTS
	got, err := unix.IoctlGetTermios(fd, getTermios)
	return err == nil && got.Cflag&framing == want.Cflag&framing
}

// Finish waits until the system holds none of the job.
func (l *serialLine) Finish(ctx context.Context) error {
	var g gauge
	for l.held() > 0 {
		if err := l.wait(ctx, &g); err != nil {
			return err
		}
	}
	err := l.device.Finish(ctx)
	l.drained = err == nil
	return err
}

// Close waits for the last few bytes of a finished job to leave the port itself.
// What is left of any other job it throws away, or closing would wait for a stopped printer.
func (l *serialLine) Close() error {
	// These fail only if the port has gone, which is no matter now.
	if l.drained {
		_ = unix.SetNonblock(l.fd, false)
	} else {
		_ = discardOutput(l.fd)
	}
	if l.before != nil {
		_ = unix.IoctlSetTermios(l.fd, setTermios, l.before)
	}
	return l.device.Close()
}
