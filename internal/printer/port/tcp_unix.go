//go:build unix

package port

import (
	"golang.org/x/sys/unix"
)

const (
	errRefused = unix.ECONNREFUSED
	// sendBuffer is kept small, so that progress and aborts follow the printer
	// as closely as the server's own buffer allows.
	sendBuffer = 2048
	// mayLeaveOpen says that a connection still open at exit is closed without a reset.
	mayLeaveOpen = true
)

// socketError returns the error that is waiting to be reported on a socket, if any.
func socketError(fd uintptr) error {
	errno, err := unix.GetsockoptInt(int(fd), unix.SOL_SOCKET, unix.SO_ERROR)
	if err != nil || errno == 0 {
		return nil
	}
	return unix.Errno(errno)
}
