package fx80test

import (
	"errors"
	"strings"
)

// The widths of a letter.
const (
	pica      = Inch / 10
	elite     = Inch / 12
	condensed = Inch * 7 / 120
)

// typeHeight is that of the taller head, of 24 pins 1/180 inch apart.
const typeHeight = 24 * Inch / 180

// A letter is one character on the paper.
type letter struct {
	r                       rune
	x, y, width             Length
	bold, strike, underline bool
}

// A line is what has been read and not yet printed.
type line struct {
	x         Length // the head's place, from the left margin
	text      []rune
	run       []rune // double-width letters not yet in text
	letters   []letter
	images    []bitImage
	oddSpaces bool // it has spaces that are underlined, or not a tenth of an inch
}

func (p *Printer) put(r rune) error {
	m, l := p.modes, &p.line
	switch {
	case m.proportional:
		return errors.New("proportional spacing is left to the front panel")
	case m.nlq && !p.NoNLQ:
		return errors.New("NLQ is left to the front panel")
	}
	width, margin := pica, p.margin()
	switch {
	case m.elite:
		width = elite
	case m.condensed && !m.bold: // bold overrides condensed
		width = condensed
		if !p.WideCarriage {
			margin = 132 * condensed
		}
	}
	if m.wide {
		width *= 2
		l.run = append(l.run, r)
	} else {
		l.endRun()
		l.text = append(l.text, r)
	}
	if r == ' ' && (m.underline || m.wide || m.elite || m.condensed) {
		l.oddSpaces = true
	}
	if r != ' ' || m.underline {
		l.letters = append(l.letters, letter{r, l.x, p.y, width, m.bold, m.strike, m.underline})
	}
	l.x += width
	if l.x > margin {
		return errors.New("the line passes the margin")
	}
	return nil
}

func (p *Printer) margin() Length {
	if p.WideCarriage {
		return 136 * pica
	}
	return 80 * pica
}

func (l *line) endRun() {
	n := len(l.run)
	if n > 0 {
		l.text = append(l.text, []rune(strings.Repeat(" ", n/2)+string(l.run)+strings.Repeat(" ", n-n/2))...)
		l.run = nil
	}
}

// printLine prints the line in the buffer, and returns the head.
func (p *Printer) printLine() error {
	l := p.line
	p.line = line{}
	if err := p.printBand(l); err != nil {
		return err
	}
	if len(l.letters) == 0 {
		return nil
	}
	p.letters = append(p.letters, l.letters...)
	l.endRun()
	text := strings.TrimRight(string(l.text), " ")
	if text != "" {
		sheet, row := p.SheetsFed(), int(p.y%p.sheetLength()/lineHeight)
		p.Sheets = extend(p.Sheets, sheet)
		p.Sheets[sheet] = extend(p.Sheets[sheet], row)
		p.Sheets[sheet][row] += text
	}
	return p.checkPlace("type", typeHeight)
}

// hasType reports whether type has been printed on the line that is under the head.
func (p *Printer) hasType() bool {
	return len(p.letters) > 0 && p.letters[len(p.letters)-1].y == p.y
}
