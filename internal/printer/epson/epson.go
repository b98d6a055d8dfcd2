// Package epson writes lines of type and bands of pictures in ESC/P, using only
// the commands that every Epson from the FX-80 on understands or passes over.
package epson

import (
	"io"

	"hhr/internal/text/cp437"
	"hhr/internal/text/paper"
)

const (
	initialise   = "\x1b@"
	pica         = "\x1bP"
	elite        = "\x1bM"
	condensedOn  = "\x0f"
	condensedOff = "\x12"
	boldOn       = "\x1bE"
	boldOff      = "\x1bF"
	strikeOn     = "\x1bG"
	strikeOff    = "\x1bH"
	underlineOn  = "\x1b-1"
	underlineOff = "\x1b-0"
	wideOn       = "\x1bW1"
	wideOff      = "\x1bW0"
	sixPerInch   = "\x1b2"
	bandsMeet    = "\x1b3\x18" // 24 steps are eight dots, on 9 and on 24 pins
	fixedPitch   = "\x1bp0"
	draft        = "\x1bx\x00"  // an FX-80 has no such command, and would print the digit 0
	draftNoNUL   = "\x1bx0\x18" // so here CAN takes the digit back
	formLength   = "\x1bC"
	noSkip       = "\x1bO"
	usa          = "\x1bR\x00"
	pc437        = "\x1bt\x01\x1b6"
	formFeed     = "\f"
)

// Options describe the printer and the way to it.
type Options struct {
	FormLines    int  // the length of a sheet, at six lines an inch
	PC437        bool // it has the IBM PC's characters; otherwise only ASCII is sent
	WideCarriage bool // 136 columns of pica, so nothing need be set smaller
	BareLF       bool // end lines with LF alone, for a printer that feeds at CR too
	NoNUL        bool // the way there drops NULs, so no command may have one
	// Initialising makes the place where the paper stands the top of the form,
	// so it is left out at either end of a job that shares a page.
	StartsMidPage, EndsMidPage bool
}

// A Writer turns lines into ESC/P. Each call makes at most one Write, of whole
// commands, so a job may be broken off between any two. After an error it writes
// no more, and Close returns that error.
type Writer struct {
	w     io.Writer
	opt   Options
	buf   []byte
	err   error
	begun bool
	modes modes
}

// modes are the printer's settings that change within a job.
type modes struct{ elite, condensed, bold, strike, underline, wide, bands bool }

// NewWriter returns a Writer for one job.
func NewWriter(w io.Writer, opt Options) *Writer { return &Writer{w: w, opt: opt} }

// Line prints one line, which must come from a paper.Doc.
func (w *Writer) Line(l paper.Line) {
	w.begin()
	if l.Band != nil {
		w.band(l.Band)
	} else {
		w.text(l)
	}
	if !w.opt.BareLF {
		w.put("\r")
	}
	w.put("\n")
	w.flush()
}

func (w *Writer) text(l paper.Line) {
	spacing := w.modes // even a blank line is fed as type
	spacing.bands = false
	w.setModes(spacing)
	for _, s := range l.Spans {
		w.setModes(w.modesFor(l.Pitch, s.Style))
		for _, r := range s.Text {
			w.buf = append(w.buf, w.encode(r))
		}
	}
}

// Eject ends the page.
func (w *Writer) Eject() {
	w.begin()
	w.put(formFeed)
	w.flush()
}

// Close leaves the printer as the next job would like to find it. It does not
// close the underlying writer.
func (w *Writer) Close() error {
	if w.opt.EndsMidPage {
		w.setModes(modes{})
	} else {
		w.put(initialise)
	}
	w.flush()
	return w.err
}

// begin sets every mode, since initialising only goes back to the DIP
// switches, which may say condensed, bold or British, and leaves proportional
// spacing and letter quality as the front panel has them.
func (w *Writer) begin() {
	if w.begun {
		return
	}
	w.begun = true
	if !w.opt.StartsMidPage {
		w.put(initialise)
	}
	w.put(fixedPitch + pica + condensedOff + boldOff + strikeOff + underlineOff + wideOff + sixPerInch + noSkip)
	if !w.opt.StartsMidPage {
		w.buf = append(append(w.buf, formLength...), byte(w.opt.FormLines))
	}
	if w.opt.NoNUL {
		w.put(draftNoNUL)
	} else {
		w.put(usa + draft)
	}
	if w.opt.PC437 {
		w.put(pc437)
	}
}

func (w *Writer) modesFor(pitch paper.Pitch, style paper.Style) modes {
	if w.opt.WideCarriage {
		pitch = paper.Pica
	}
	heavy := style&paper.Bold != 0
	return modes{
		elite:     pitch == paper.Elite,
		condensed: pitch == paper.Condensed,
		// Bold would override a smaller pitch on an FX-80. Double-strike does not.
		bold:      heavy && pitch == paper.Pica,
		strike:    heavy && pitch != paper.Pica,
		underline: style&paper.Underline != 0,
		wide:      style&paper.Wide != 0,
	}
}

// setModes sends the commands, and only those, that lead to the given modes.
func (w *Writer) setModes(to modes) {
	flip := func(is, want bool, on, off string) {
		switch {
		case want && !is:
			w.put(on)
		case is && !want:
			w.put(off)
		}
	}
	flip(w.modes.bold, to.bold, boldOn, boldOff)
	flip(w.modes.elite, to.elite, elite, pica)
	flip(w.modes.condensed, to.condensed, condensedOn, condensedOff)
	flip(w.modes.strike, to.strike, strikeOn, strikeOff)
	flip(w.modes.underline, to.underline, underlineOn, underlineOff)
	flip(w.modes.wide, to.wide, wideOn, wideOff)
	flip(w.modes.bands, to.bands, bandsMeet, sixPerInch)
	w.modes = to
}

// encode returns the byte that prints r, or the nearest thing to it. It never
// returns a command.
func (w *Writer) encode(r rune) byte {
	if ' ' <= r && r <= '~' {
		return byte(r)
	}
	// 9B stays out even with the table: a printer that lacks it takes 9B for ESC.
	b, _ := cp437.Byte(r)
	if w.opt.PC437 && b >= 0x80 && b != 0x9b && b != 0xff {
		return b
	}
	return cp437.Plain(b)
}

func (w *Writer) put(s string) { w.buf = append(w.buf, s...) }

func (w *Writer) flush() {
	if w.err == nil && len(w.buf) > 0 {
		_, w.err = w.w.Write(w.buf)
	}
	w.buf = w.buf[:0]
}
