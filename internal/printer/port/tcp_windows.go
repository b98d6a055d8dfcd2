package port

import (
	"net"

	"golang.org/x/sys/windows"
)

const (
	errRefused = windows.WSAECONNREFUSED
	// sendBuffer is zero, with which a write returns only once it has been acknowledged.
	sendBuffer = 0
	// mayLeaveOpen is false, as Windows resets a connection that is still open at exit.
	mayLeaveOpen = false
)

// unacknowledged returns zero, because of sendBuffer.
func unacknowledged(*net.TCPConn) (int, error) { return 0, nil }
