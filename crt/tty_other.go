//go:build unix && !linux

package crt

import "github.com/gdamore/tcell/v2"

// quicken leaves the waiting to Go, since macOS cannot poll a terminal.
func quicken(tty tcell.Tty) tcell.Tty { return tty }
