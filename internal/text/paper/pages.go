package paper

import (
	"strconv"

	"hhr/internal/text/cp437"
)

// A Page is the lines of one sheet, from the top.
type Page []Line

// Pages splits the document into pages of at most length lines, each with
// its title, number and heading. A length of 0 gives pages that end only at a
// Break. There is always at least one page. Pictures get the room that 24 pins need.
func (d *Doc) Pages(length int) []Page {
	p := pager{doc: d, length: length}
	for _, b := range d.blocks {
		switch b.kind {
		case eject:
			p.open = false
		case gap:
			p.gap = true
		case heading:
			p.heading, p.headingDue = b.lines, true
		case body:
			p.keep(b.lines)
		}
	}
	if len(p.pages) == 0 {
		p.newPage()
	}
	return p.pages
}

// A pager fills pages. It holds gaps and headings back until a line follows
// them, so that neither is left at the foot of a page.
type pager struct {
	doc        *Doc
	length     int
	pages      []Page
	used       Length // of the last page
	open       bool   // the last page takes more lines
	gap        bool
	heading    []Line
	headingDue bool
}

func (p *pager) keep(lines []Line) {
	if len(lines) == 0 {
		return
	}
	var lead []Line
	if p.gap {
		lead = append(lead, Line{Pitch: lines[0].Pitch})
	}
	if p.headingDue {
		lead = append(lead, p.heading...)
	}
	if p.open && p.fits(room(lead...)+room(lines...)) {
		p.put(lead...)
	} else {
		p.newPage()
	}
	p.gap, p.headingDue = false, false
	for i, l := range lines {
		if i > 0 && !p.fits(room(l)) {
			p.newPage()
		}
		p.put(l)
	}
}

func (p *pager) fits(more Length) bool {
	return p.length == 0 || p.used+more <= Length(p.length)*LineHeight
}

func (p *pager) put(lines ...Line) {
	last := &p.pages[len(p.pages)-1]
	*last = append(*last, lines...)
	p.used += room(lines...)
}

func (p *pager) newPage() {
	p.pages = append(p.pages, make(Page, 0, p.length))
	p.open, p.used = true, 0
	underMasthead := p.doc.hasMasthead && len(p.pages) == 1
	if p.doc.hasHeader() && !underMasthead {
		p.put(p.doc.pageHeader(len(p.pages))...)
	}
	if p.fits(room(p.heading...) + LineHeight) {
		p.put(p.heading...)
	}
}

const headerLines = 2

func (d *Doc) hasHeader() bool { return !d.Bare && !d.Continuous && !d.Banner }

// pageHeader returns the top of page n: the title, and a blank line. A title
// too long for double width is printed in bold.
func (d *Doc) pageHeader(n int) []Line {
	right := "Page " + strconv.Itoa(n)
	if d.Note != "" {
		right = cp437.Fold(d.Note) + "   " + right
	}
	title := Span{cp437.Fold(d.Title), Wide}
	if title.Width()+width(right) >= Pica.Columns() {
		title.Style = Bold
	}
	room := max(Pica.Columns()-title.Width(), width(right)+1)
	return append(appendFitted(nil, Mixed(title, Span{Text: Right(right, room)}), Pica), Line{})
}

// A Row is a line of a document that is read without pages.
type Row struct {
	Line
	// Heading is the heading that the row stands under, for a screen to show
	// when it has scrolled away. It is nil for a heading's own rows.
	Heading []Line
}

// Rows returns the document as one run of lines, without title or page numbers.
func (d *Doc) Rows() []Row {
	var rows []Row
	var head []Line
	spaced := false
	for _, b := range d.blocks {
		switch b.kind {
		case gap, eject:
			spaced = len(rows) > 0
		case heading:
			head = nil
		}
		for _, l := range b.lines {
			if spaced {
				rows = append(rows, Row{Heading: head})
				spaced = false
			}
			rows = append(rows, Row{l, head})
		}
		if b.kind == heading {
			head = b.lines
		}
	}
	return rows
}
