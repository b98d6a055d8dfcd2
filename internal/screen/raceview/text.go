package raceview

import (
	"strings"

	"hhr/crt"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/cp437"
)

func width(text string) int { return cp437.Width(text) }

// abridge returns a name in at most n columns, marked if it is cut.
func abridge(name string, n int) string { return strings.TrimRight(widgets.Abridge(name, n), " ") }

// cut returns as much of text as fits in n columns.
func cut(text string, n int) string { return strings.TrimRight(crt.Fit(text, n), " ") }
