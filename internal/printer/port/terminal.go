package port

import (
	"cmp"
	"errors"
	"os"
	"slices"

	"golang.org/x/term"
)

// The VT102's "printer controller" mode passes all between these to its printer.
const (
	printerOn  = "\x1b[5i"
	printerOff = "\x1b[4i"
)

// passThrough sends a job through a terminal, in one write, since a terminal
// makes a separate job of each pair of those codes.
func passThrough(d Dest, opt Options, job []byte) error {
	err := opt.around.obstacle()
	switch {
	case err != nil:
	case slices.ContainsFunc(job, func(b byte) bool { return b == 0 || b > '~' }):
		err = errors.New("a terminal passes on only 7-bit text")
	case opt.Terminal != nil:
		err = opt.Terminal(job)
	default:
		err = writeOwnTerminal(slices.Concat([]byte(printerOn), job, []byte(printerOff)))
	}
	if err != nil {
		return &Fault{Unfit, d, err}
	}
	return nil
}

// writeOwnTerminal writes in raw mode, as a cooked terminal would double CRs.
func writeOwnTerminal(p []byte) (err error) {
	if ownTerminal == "" {
		return errors.New("this system's console has no printer port")
	}
	tty, err := os.OpenFile(ownTerminal, os.O_WRONLY, 0)
	if err != nil {
		return errors.New("there is no terminal")
	}
	defer func() { err = cmp.Or(err, tty.Close()) }()
	fd := int(tty.Fd())
	cooked, err := term.MakeRaw(fd)
	if err != nil {
		return err
	}
	_, err = tty.Write(p)
	return cmp.Or(err, term.Restore(fd, cooked))
}
