package port

import "golang.org/x/sys/unix"

// The request and the status lines of <linux/lp.h>.
const (
	lpGetStatus = 0x060b
	lpPaperOut  = 0x20
	lpSelected  = 0x10
	lpNoError   = 0x08
)

// askStatus asks a printer why it has stopped.
func askStatus(fd int) (t Trouble, known bool) {
	lines, err := unix.IoctlGetUint32(fd, lpGetStatus)
	if err != nil {
		return Failed, false
	}
	return readStatus(lines)
}

func readStatus(lines uint32) (t Trouble, known bool) {
	switch {
	case lines&lpPaperOut != 0:
		return PaperOut, true
	case lines&lpSelected == 0, lines&lpNoError == 0:
		return Offline, true
	}
	return Failed, false
}
