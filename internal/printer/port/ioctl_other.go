//go:build unix && !linux

package port

import (
	"runtime"

	"golang.org/x/sys/unix"
)

const (
	getTermios = unix.TIOCGETA
	setTermios = unix.TIOCSETA
	pipeQueue  = 0x4004667f // FIONREAD
)

func setSpeed(t *unix.Termios, b Baud) {
	setNumber(&t.Ispeed, b.PerSecond())
	setNumber(&t.Ospeed, b.PerSecond())
}

// setNumber sets a field whose type differs from system to system.
func setNumber[T int32 | uint32 | uint64](field *T, n int) { *field = T(n) }

func discardOutput(fd int) error { return unix.IoctlSetPointerInt(fd, unix.TIOCFLUSH, unix.TCOFLUSH) }

// heldBySocket knows the answer only on macOS, and gives zero elsewhere.
func heldBySocket(fd uintptr) int {
	const soNWrite = 0x1024
	if runtime.GOOS != "darwin" {
		return 0
	}
	n, err := unix.GetsockoptInt(int(fd), unix.SOL_SOCKET, soNWrite)
	if err != nil {
		return 0
	}
	return n
}
