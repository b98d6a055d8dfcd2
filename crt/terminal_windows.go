package crt

import "github.com/gdamore/tcell/v2"

const hasJobControl = false

func openTty() (tcell.Tty, error) { return tcell.NewDevTty() }

func stopProcess() error { return nil }
