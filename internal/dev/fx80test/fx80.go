// Package fx80test is a strict model of an Epson FX-80, for tests. It follows
// the printer's manual and shares nothing with the code that writes ESC/P.
//
// It starts with every DIP switch set the way that is worst for a job, and reports whatever
// would spoil the paper: an unknown command, a line past the margin, a page
// that runs over the perforation, or a top of form that has moved.
package fx80test

import (
	"errors"
	"fmt"
	"strings"

	"golang.org/x/text/encoding/charmap"
)

// A Printer has paper in it. Jobs may be fed to it one after another.
type Printer struct {
	PaperLines   int  // the true length of a sheet; 66 if zero
	PC437        bool // a later model, which has the IBM PC's characters
	WideCarriage bool // an FX-100
	AutoLF       bool // the switch that feeds a line at every CR
	Tickets      bool // lines may run over the perforation

	// Sheets holds the lines printed on each sheet. A run of double-width
	// letters stands in the middle of the columns that it took.
	Sheets [][]string

	on    bool
	modes modes
	row   int // lines fed since the paper was loaded
	top   int // the row that the printer takes for the top of a form
	line  []rune
	run   []rune // double-width letters not yet in line
	dots  int    // the head's place, in 1/5280 of eight inches
}

type modes struct {
	elite, condensed, bold, strike, underline, wide bool
	eighths, skip, british, table, upper            bool
	form                                            int
}

// switches are what the printer goes back to when it is initialised.
var switches = modes{condensed: true, bold: true, skip: true, british: true, eighths: true, form: 72}

// carriage is a multiple of 80, 96 and 132, so every pitch is a whole number.
const carriage = 5280

// Initialised reports whether the printer is as if just switched on, at the
// top of a sheet.
func (p *Printer) Initialised() bool {
	return p.modes == switches && p.row%p.PaperLines == 0 && p.dots == 0
}

// Print feeds the printer a job.
func (p *Printer) Print(job []byte) error {
	if !p.on {
		p.on, p.modes = true, switches
		if p.PaperLines == 0 {
			p.PaperLines = 66
		}
	}
	for at := 0; at < len(job); {
		n, err := p.take(job[at:])
		if err != nil {
			return fmt.Errorf("byte %d, sheet %d, after %q: %w", at, p.row/p.PaperLines+1, string(p.line), err)
		}
		at += n
	}
	if p.dots > 0 {
		return fmt.Errorf("%q is left in the buffer", string(p.line))
	}
	return nil
}

// take acts on the command or character at the head of job, and returns its length.
func (p *Printer) take(job []byte) (int, error) {
	switch b := job[0]; {
	case b == 0x1b:
		return p.escape(job)
	case b == 0x0f || b == 0x12:
		p.modes.condensed = b == 0x0f
	case b == '\r':
		p.printLine()
		if p.AutoLF {
			return 1, p.feed()
		}
	case b == '\n':
		p.printLine()
		return 1, p.feed()
	case b == '\f':
		p.printLine()
		p.row += p.modes.form - (p.row-p.top)%p.modes.form
		if off := p.row % p.PaperLines; off != 0 {
			return 1, fmt.Errorf("the form feed ends %d lines down the sheet", off)
		}
	case b == '#' && p.modes.british:
		return 1, p.put('£')
	case 0x20 <= b && b < 0x7f:
		return 1, p.put(rune(b))
	case 0x80 <= b && b < 0xff && p.modes.table && (b >= 0xa0 || p.modes.upper):
		return 1, p.put(charmap.CodePage437.DecodeByte(b))
	default:
		return 1, fmt.Errorf("%02X is neither a letter nor a known command", b)
	}
	return 1, nil
}

func (p *Printer) escape(job []byte) (int, error) {
	length := 2
	if len(job) > 1 && strings.IndexByte("-WCRt", job[1]) >= 0 {
		length = 3
	}
	if len(job) < length {
		return 0, errors.New("a command is cut short")
	}
	m, n := &p.modes, job[length-1]
	onOff := n&^'0' <= 1
	switch c := job[1]; {
	case c == '@':
		*m = switches
		return length, p.setTop()
	case c == 'P' || c == 'M':
		m.elite = c == 'M'
	case c == 'E' || c == 'F':
		m.bold = c == 'E'
	case c == 'G' || c == 'H':
		m.strike = c == 'G'
	case c == '2' || c == '0':
		m.eighths = c == '0'
	case c == 'O':
		m.skip = false
	case c == '-' && onOff:
		m.underline = n&1 == 1
	case c == 'W' && onOff:
		m.wide = n&1 == 1
	case c == 'C' && 1 <= n && n <= 127 && !m.eighths:
		m.form = int(n)
		return length, p.setTop()
	case c == 'R' && n == 0:
		m.british = false
	case c == 't' && n == 1 && p.PC437:
		m.table = true
	case c == '6' && p.PC437:
		m.upper = true
	default:
		return 0, fmt.Errorf("% X is not a command that this printer knows", job[:length])
	}
	return length, nil
}

func (p *Printer) setTop() error {
	p.top = p.row
	if p.row%p.PaperLines != 0 || p.dots > 0 {
		return errors.New("the top of form is set in the middle of a sheet")
	}
	return nil
}

func (p *Printer) put(r rune) error {
	width, margin := carriage/80, carriage
	switch m := p.modes; {
	case m.elite:
		width = carriage / 96
	case m.condensed && !m.bold: // bold overrides condensed
		width = carriage / 132
	}
	if p.WideCarriage {
		margin = carriage / 80 * 136
	}
	if p.modes.wide {
		p.dots += 2 * width
		p.run = append(p.run, r)
	} else {
		p.endRun()
		p.dots += width
		p.line = append(p.line, r)
	}
	if p.dots > margin {
		return errors.New("the line passes the margin")
	}
	return nil
}

func (p *Printer) endRun() {
	if n := len(p.run); n > 0 {
		p.line = append(p.line, []rune(strings.Repeat(" ", n/2)+string(p.run)+strings.Repeat(" ", n-n/2))...)
		p.run = nil
	}
}

// printLine prints the line in the buffer, and returns the head.
func (p *Printer) printLine() {
	p.endRun()
	if text := strings.TrimRight(string(p.line), " "); text != "" {
		sheet, row := p.row/p.PaperLines, p.row%p.PaperLines
		for len(p.Sheets) <= sheet {
			p.Sheets = append(p.Sheets, nil)
		}
		for len(p.Sheets[sheet]) <= row {
			p.Sheets[sheet] = append(p.Sheets[sheet], "")
		}
		p.Sheets[sheet][row] += text
	}
	p.line, p.dots = nil, 0
}

func (p *Printer) feed() error {
	p.row++
	switch {
	case p.modes.eighths || p.modes.skip:
		return errors.New("the line spacing or the skip over the perforation is left to the switches")
	case p.row%p.PaperLines == 0 && !p.Tickets:
		return errors.New("the page runs over the perforation")
	}
	return nil
}

// Text returns the sheets as a text file would hold them, with a form feed
// between each and the next.
func (p *Printer) Text() string {
	sheets := make([]string, len(p.Sheets))
	for i, lines := range p.Sheets {
		sheets[i] = strings.Join(lines, "\n") + "\n"
	}
	return strings.Join(sheets, "\f")
}
