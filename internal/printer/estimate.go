package printer

import (
	"bytes"
	"fmt"
	"time"

	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

// The speeds of an FX-80, which is the slowest printer that we expect.
const (
	perCharacter = time.Second / 160
	perColumn    = time.Second / 960 // of a picture, at either density
	perInchBack  = time.Second / 16  // pictures are printed in one direction
	perFeed      = 150 * time.Millisecond
)

// A job is long from this time on.
const longJob = 2 * time.Minute

// A Cost is what a print-out will take.
type Cost struct {
	Sheets int
	Time   time.Duration
}

// Estimate returns what doc will take on an FX-80 with the given settings.
func Estimate(doc *paper.Doc, s Settings) Cost {
	pages := layOut(doc, s)
	cost := Cost{Sheets: sheets(doc, pages, s.Form)}
	for _, page := range pages {
		for _, l := range page {
			cost.Time += headTime(l) + perFeed
		}
	}
	return cost
}

// headTime returns how long the head takes over a line.
func headTime(l paper.Line) time.Duration {
	if l.Band == nil {
		return time.Duration(l.Width()) * perCharacter
	}
	columns := time.Duration(len(bytes.Trim(l.Band.Columns, "\x00")))
	return columns*perColumn + columns*perInchBack/time.Duration(l.Band.Density)
}

// Long reports whether the print-out is worth a warning.
func (c Cost) Long() bool { return c.Time >= longJob }

// String words the cost, as in "16 sheets, about 8 minutes".
func (c Cost) String() string {
	minutes := int(c.Time.Round(time.Minute) / time.Minute)
	wait := "about " + english.Count(minutes, "minute")
	switch {
	case minutes == 0:
		wait = "under a minute"
	case minutes >= 120:
		wait = "about " + english.Count((minutes+30)/60, "hour")
	}
	return fmt.Sprintf("%s, %s", english.Count(c.Sheets, "sheet"), wait)
}
