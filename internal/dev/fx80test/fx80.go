// Package fx80test is a strict model of an Epson FX-80 and its successors, for tests.
// It follows the printers' manuals and shares nothing with the code that writes ESC/P.
//
// It starts with every switch set the way that is worst for a job, and reports whatever
// would spoil the paper: an unknown command, a line past the margin, a seam in a picture,
// a page that runs over the perforation, or a top of form that has moved.
// What it has printed can be read as text, as dots, or as an image of each sheet.
package fx80test

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
)

// A Length is a distance on the paper.
type Length int

// Inch is a multiple of every step that the head and the paper can take, so no place is rounded.
const Inch Length = 1080

// A Printer has paper in it, with the head half an inch below a perforation.
// Jobs may be fed to it one after another.
type Printer struct {
	PaperLines   int  // the true length of a sheet, in sixths of an inch; 66 if zero
	Pins         int  // 9 or 24; 9 if zero
	PC437        bool // a later model, which has the IBM PC's characters
	NoNLQ        bool // an early FX-80, which lacks ESC x and so reads its argument as data
	WideCarriage bool // an FX-100
	AutoLF       bool // the switch that feeds a line at every CR
	Tickets      bool // lines may run over the perforation
	Banner       bool // each job runs over the perforations, and has one form feed, at its end

	// Sheets holds the lines of type on each sheet. A run of double-width
	// letters stands in the middle of the columns that it took.
	Sheets [][]string
	// Bytes holds how many bytes were read while each sheet was in the printer.
	Bytes []int
	// Blanks counts the columns of bit images that were sent and printed nothing.
	Blanks Blanks

	on      bool
	modes   modes
	line    line
	picture picture
	y       Length // how far the paper has been fed since it was loaded
	top     Length // the y that the printer takes for the top of a form
	ejected bool   // this job has had a form feed
	letters []letter
	images  []bitImage
}

// Print feeds the printer a job, as far as its first fault.
func (p *Printer) Print(job []byte) error {
	if err := p.switchOn(); err != nil {
		return err
	}
	start := p.y
	p.ejected = false
	for at := 0; at < len(job); {
		sheet, before := p.SheetsFed(), p.line.text
		n, err := p.take(job[at:])
		if err != nil {
			return fmt.Errorf("byte %d, sheet %d, after %q: %w", at, sheet+1, string(before), err)
		}
		p.Bytes = extend(p.Bytes, sheet)
		p.Bytes[sheet] += n
		at += n
	}
	switch {
	case p.line.x > 0:
		return fmt.Errorf("a line is left in the buffer: %q", string(p.line.text))
	case p.Banner && p.y > start && !p.ejected:
		return errors.New("the banner does not end with a form feed")
	}
	return nil
}

func (p *Printer) switchOn() error {
	if !p.on {
		p.on, p.modes = true, switches
		p.PaperLines, p.Pins = cmp.Or(p.PaperLines, 66), cmp.Or(p.Pins, 9)
	}
	if p.Pins != 9 && p.Pins != 24 {
		return fmt.Errorf("a head has 9 or 24 pins, not %d", p.Pins)
	}
	return nil
}

// Initialised reports whether the printer is as if just switched on, at the
// top of a sheet.
func (p *Printer) Initialised() bool {
	return p.modes == switches && p.y%p.sheetLength() == 0 && p.line.x == 0
}

// Text returns the type on the sheets as a text file would hold it, with a form feed
// between each and the next.
func (p *Printer) Text() string {
	sheets := make([]string, len(p.Sheets))
	for i, lines := range p.Sheets {
		sheets[i] = strings.Join(lines, "\n") + "\n"
	}
	return strings.Join(sheets, "\f")
}

// extend returns s, long enough to have an element i.
func extend[T any](s []T, i int) []T {
	return append(s, make([]T, max(0, i+1-len(s)))...)
}
