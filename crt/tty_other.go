//go:build unix && !linux

package crt

import "github.com/gdamore/tcell/v2"

// withPolling leaves the waiting to Go, since macOS cannot poll a terminal.
func withPolling(tty tcell.Tty) tcell.Tty { return tty }
