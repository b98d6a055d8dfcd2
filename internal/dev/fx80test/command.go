package fx80test

import (
	"errors"
	"fmt"
	"strings"

	"golang.org/x/text/encoding/charmap"
)

// The control codes.
const (
	nul = 0x00
	si  = 0x0f // condensed on
	dc2 = 0x12 // condensed off
	can = 0x18 // forget the line so far
	esc = 0x1b
)

type modes struct {
	elite, condensed, bold, strike, underline, wide bool
	proportional, nlq                               bool
	skip, british, table, upper                     bool
	spacing, form                                   Length
}

// switches are the DIP switches and the front panel, which the printer goes back to when it is initialised.
var switches = modes{
	condensed: true, bold: true, proportional: true, nlq: true, skip: true, british: true,
	spacing: Inch / 8, form: 12 * Inch,
}

// take acts on the command or character at the head of job, and returns its length.
func (p *Printer) take(job []byte) (int, error) {
	b := job[0]
	switch {
	case b == esc:
		return p.escape(job)
	case b == si || b == dc2:
		p.modes.condensed = b == si
	case b == can:
		p.line = line{}
	case b == '\r' && !p.AutoLF:
		return 1, p.printLine()
	case b == '\r' || b == '\n':
		return 1, p.lineFeed()
	case b == '\f':
		return 1, p.formFeed()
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
	if len(job) > 1 && strings.IndexByte("-3WCRptx", job[1]) >= 0 {
		length = 3
	}
	if len(job) < length {
		return 0, errors.New("a command is cut short")
	}
	m, n := &p.modes, job[length-1]
	on := n == 1 || n == '1'
	onOrOff := on || n == 0 || n == '0'
	c := job[1]
	switch {
	case c == '@':
		*m = switches
		return length, p.setTop()
	case c == 'K':
		return p.bitImage(job, Inch/60)
	case c == 'L':
		return p.bitImage(job, Inch/120)
	case c == 'P' || c == 'M':
		m.elite = c == 'M'
	case c == 'E' || c == 'F':
		m.bold = c == 'E'
	case c == 'G' || c == 'H':
		m.strike = c == 'G'
	case c == '0':
		m.spacing = Inch / 8
	case c == '2':
		m.spacing = lineHeight
	case c == '3':
		m.spacing = Length(n) * p.feedStep()
	case c == 'O':
		m.skip = false
	case c == '-' && onOrOff:
		m.underline = on
	case c == 'W' && onOrOff:
		m.wide = on
	case c == 'p' && onOrOff:
		m.proportional = on
	case c == 'x' && p.NoNLQ && n != nul: // NUL prints nothing, but any other argument is read next
		return 2, nil
	case c == 'x' && onOrOff:
		m.nlq = on
	case c == 'C' && 1 <= n && n <= 127:
		m.form = Length(n) * m.spacing
		return length, p.setForm()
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
