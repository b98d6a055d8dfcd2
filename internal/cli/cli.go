// Package cli is what the command lines of TRACK and RACES share with each other
// and with the remote commands: exit codes, common flags, and the form of help.
package cli

import (
	"errors"
	"fmt"
	"io"
	"os"

	"golang.org/x/term"
)

// The exit codes.
const (
	ExitOK      = 0
	ExitFailure = 1
	ExitUsage   = 2
)

// Streams are the standard files of a process or a remote session.
type Streams struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
}

// IsTerminal reports whether w is a terminal of this machine.
func IsTerminal(w io.Writer) bool {
	f, ok := w.(*os.File)
	return ok && term.IsTerminal(int(f.Fd()))
}

type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

// Usagef returns an error that blames the way the program was called.
func Usagef(format string, args ...any) error {
	return usageError{fmt.Errorf(format, args...)}
}

// ExitCode returns the exit code for the outcome of a command.
func ExitCode(err error) int {
	switch {
	case err == nil:
		return ExitOK
	case errors.As(err, new(usageError)):
		return ExitUsage
	}
	return ExitFailure
}
