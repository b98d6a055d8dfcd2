//go:build unix

package port

import (
	"cmp"
	"net"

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

// unacknowledged returns how many of the bytes written the other end has yet to
// take, or the error that means that it never will.
func unacknowledged(conn *net.TCPConn) (held int, err error) {
	raw, err := conn.SyscallConn()
	if err != nil {
		return 0, err
	}
	var failure error
	err = raw.Control(func(fd uintptr) {
		held = heldBySocket(int(fd))
		if held == 0 {
			return
		}
		// Once the other end has hung up, a read no longer reports a reset.
		if errno, _ := unix.GetsockoptInt(int(fd), unix.SOL_SOCKET, unix.SO_ERROR); errno != 0 {
			failure = unix.Errno(errno)
		}
	})
	return held, cmp.Or(err, failure)
}
