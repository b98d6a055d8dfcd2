package port

import (
	"golang.org/x/sys/windows"
)

const (
	errRefused = windows.WSAECONNREFUSED
	// sendBuffer is zero, with which a write returns only once it has been acknowledged.
	sendBuffer = 0
	// mayLeaveOpen is false, as Windows resets a connection that is still open at exit.
	mayLeaveOpen = false
)

// heldBySocket returns zero, because of sendBuffer.
func heldBySocket(uintptr) int { return 0 }

// socketError returns the error that is waiting to be reported on a socket, if any.
func socketError(fd uintptr) error {
	const soError = 0x1007
	errno, err := windows.GetsockoptInt(windows.Handle(fd), windows.SOL_SOCKET, soError)
	if err != nil || errno == 0 {
		return nil
	}
	return windows.Errno(errno)
}
