package port

import "golang.org/x/sys/unix"

const (
	getTermios = unix.TCGETS
	setTermios = unix.TCSETS
	pipeQueue  = unix.TIOCINQ
)

var speedCodes = map[int]uint32{
	300: unix.B300, 600: unix.B600, 1200: unix.B1200, 2400: unix.B2400, 4800: unix.B4800,
	9600: unix.B9600, 19200: unix.B19200, 38400: unix.B38400, 57600: unix.B57600, 115200: unix.B115200,
}

func setSpeed(t *unix.Termios, b Baud) {
	t.Cflag &^= unix.CBAUD | unix.CIBAUD | unix.CMSPAR
	t.Cflag |= speedCodes[b.PerSecond()]
}

func discardOutput(fd int) error { return unix.IoctlSetInt(fd, unix.TCFLSH, unix.TCOFLUSH) }

func heldBySocket(fd uintptr) int { return count(int(fd), unix.SIOCOUTQ) }
