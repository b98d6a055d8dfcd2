package printer

import (
	"bytes"
	"fmt"
	"time"

	"hhr/internal/printer/port"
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
	Sheets   int
	Time     time.Duration
	Pictures bool // it has some: on a short form, type may stand in for all
}

// Estimate returns what doc will take on an FX-80 with the given settings.
func Estimate(doc *paper.Doc, s Settings) Cost {
	pages := layOut(doc, s)
	cost := Cost{Sheets: sheets(doc, pages, s.Form)}
	serial := s.Dest.IsSerial()
	for _, page := range pages {
		for _, l := range page {
			took := headTime(l) + perFeed
			if serial {
				took = max(took, wireTime(l, s.Serial.Baud))
			}
			cost.Time += took
			cost.Pictures = cost.Pictures || l.Band != nil
		}
	}
	return cost
}

// Forecast is [Cost.Forecast] for doc. It lays nothing out if there is to be no paper.
func Forecast(doc *paper.Doc, s Settings) string {
	if !s.IsPrinter() {
		return ""
	}
	return Estimate(doc, s).Forecast(s)
}

// Forecast words what a long print-out will take. It returns "" for a short one, and for one that makes no paper.
func (c Cost) Forecast(s Settings) string {
	switch {
	case !s.IsPrinter() || c.Time < longJob:
		return ""
	case s.Resolved() == PDF: // for a page printer, whose speed is not known
		return english.Count(c.Sheets, "sheet")
	}
	return c.String()
}

// headTime returns how long the head takes over a line.
func headTime(l paper.Line) time.Duration {
	if l.Band == nil {
		return time.Duration(l.Width()) * perCharacter
	}
	columns := inkedWidth(l.Band)
	return time.Duration(columns)*perColumn + time.Duration(columns)*perInchBack/time.Duration(l.Band.Density)
}

// wireTime returns how long a line takes to reach a serial printer, at ten bits a byte.
func wireTime(l paper.Line, baud port.Baud) time.Duration {
	size := l.Width()
	if l.Band != nil {
		size = inkedWidth(l.Band)
	}
	return time.Duration(10*size) * time.Second / time.Duration(baud.PerSecond())
}

func inkedWidth(b *paper.Band) int { return len(bytes.Trim(b.Columns, "\x00")) }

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
