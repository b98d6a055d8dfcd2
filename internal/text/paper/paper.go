// Package paper describes a print-out once, for every medium: a dot-matrix
// printer, a text file, a PDF or the screen.
//
// A Doc is a list of lines in fixed-width type. It knows which lines belong
// together and which head every page, but not how long a page is: the medium
// says that when it calls Pages. Any text may be added, for a Doc folds it to
// code page 437 and removes controls. A part of it may also have a form with
// pictures, which a medium that can show them asks for with Drawn.
package paper

import (
	"fmt"
	"strings"
)

// A Doc is a print-out. The zero value is an empty, untitled one in Pica.
type Doc struct {
	// Title is printed at double width at the top of every page, and names
	// the job on the screen.
	Title string
	// Note stands beside the page number, as in "Meet 12".
	Note string
	// File, if set, is what to name a file after, in place of a file that was chosen for another document.
	File string
	// Bare leaves the title and page numbers off, as for slips to cut up.
	Bare bool
	// Continuous leaves the paper where the last line ends, for a ticket that
	// the next one should follow. It implies Bare.
	Continuous bool
	// Banner runs on over the perforations, as one long page. It implies Bare.
	Banner bool

	pitch       Pitch
	blocks      []block
	hasMasthead bool
}

// A block is the unit that pages are filled with.
type block struct {
	kind  kind
	lines []Line

	// For an illustration:
	draw     func(d *Doc, pageRows int)
	standIns int // how many of the next blocks it replaces
}

type kind uint8

const (
	body         kind = iota // lines that stay on one page if they can
	heading                  // lines that also head the pages that follow
	gap                      // a blank line, dropped at the top or foot of a page
	eject                    // the end of a page
	illustration             // nothing, until the document is drawn
)

// SetPitch sets the size of type for the lines that are added from now on.
func (d *Doc) SetPitch(p Pitch) { d.pitch = p }

// Columns returns the width of a line at the current pitch.
func (d *Doc) Columns() int { return d.pitch.Columns() }

// Add adds lines, between which a page may end.
func (d *Doc) Add(lines ...Line) {
	for _, l := range lines {
		d.Keep(l)
	}
}

// Text adds plain text, a line for each of its lines.
func (d *Doc) Text(text string) {
	for line := range strings.SplitSeq(text, "\n") {
		d.Keep(Plain(strings.TrimSuffix(line, "\r")))
	}
}

// Textf adds one plain line, formatted as by fmt.Sprintf.
func (d *Doc) Textf(format string, args ...any) {
	d.Keep(Plain(fmt.Sprintf(format, args...)))
}

// Paragraph adds text filled to the margin, and kept together.
func (d *Doc) Paragraph(text string) { d.Keep(Paragraph(text, d.Columns())...) }

// Keep adds lines that stay on one page, unless they are more than a page.
func (d *Doc) Keep(lines ...Line) { d.add(body, lines) }

// Heading adds lines that are repeated at the top of each page from here on,
// until the next Heading. With no lines, it ends the repetition.
func (d *Doc) Heading(lines ...Line) { d.add(heading, lines) }

// Gap adds a blank line, unless it would begin or end a page.
func (d *Doc) Gap() { d.add(gap, nil) }

// Break ends the page, unless it is empty.
func (d *Doc) Break() { d.add(eject, nil) }

// Join returns one document of one or more, under the first one's title.
func Join(docs ...*Doc) *Doc {
	all := *docs[0]
	all.blocks = nil
	for _, d := range docs {
		all.blocks = append(all.blocks, d.blocks...)
	}
	return &all
}

func (d *Doc) add(k kind, lines []Line) {
	b := block{kind: k}
	for _, l := range lines {
		b.lines = appendFitted(b.lines, l, d.pitch)
	}
	d.blocks = append(d.blocks, b)
}
