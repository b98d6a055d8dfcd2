package report

import (
	"fmt"
	"strings"

	"hhr/internal/report/art"
	"hhr/internal/text/paper"
)

// The heights of the pictures. The full ones leave room on an 11-inch form for the longest caption.
const (
	photoTitleRows                = 32
	closeUpRows, leastCloseUpRows = 216, 200
	fieldRows, leastFieldRows     = 208, 72
)

// orderRows is the most rows that the order of finish takes under the pictures.
const orderRows = 6

// draw fits the photograph to one sheet if it can. Otherwise the field and the caption share a second.
func (p photograph) draw(d *paper.Doc, pageRows int) {
	if pageRows < photoTitleRows+closeUpRows { // a form of under 5.5 inches
		p.typeOut(d)
		return
	}
	d.Masthead(p.title())
	room := pageRows + paper.HeaderRows - photoTitleRows
	full, low := fieldView{p, fieldRows / len(p.strips)}, p.lowView(room-leastCloseUpRows)
	closeUp, field := closeUpRows, full
	switch {
	case closeUpRows+full.height() <= room:
	case leastCloseUpRows+low.height() <= room:
		closeUp, field = leastCloseUpRows, low
	case full.height() > pageRows:
		field = p.lowView(pageRows)
	}
	d.Keep(p.finish.CloseUp(p.placards(), closeUp).Lines()...)
	if closeUp+field.height() > room {
		d.Break()
	}
	field.add(d)
}

// A fieldView is the picture of the field at one size, with the caption below it.
type fieldView struct {
	photograph
	stripRows int
}

// lowView returns the tallest view of one strip that fits in so many rows, or else the lowest.
func (p photograph) lowView(room int) fieldView {
	for rows := fieldRows; ; rows -= paper.BandRows {
		p.strips = []art.Strip{p.finish.LowStrip(rows)}
		v := fieldView{p, rows}
		if v.height() <= room || rows <= leastFieldRows {
			return v
		}
	}
}

// height returns the rows of a page that the view takes, with a blank line above each part.
func (v fieldView) height() int {
	var caption paper.Doc
	v.addCaption(&caption)
	return len(v.strips)*(paper.LineRows+v.stripRows) + (1+len(caption.Rows()))*paper.LineRows
}

func (v fieldView) add(d *paper.Doc) {
	for _, s := range v.strips {
		d.Gap()
		d.Keep(v.finish.Field(s, v.stripRows).Lines()...)
	}
	d.Gap()
	v.addCaption(d)
}

func (p photograph) addCaption(d *paper.Doc) {
	d.Keep(p.heading()...)
	if len(p.Finishers) <= 2*orderRows {
		d.SetPitch(paper.Elite)
		d.Keep(p.order(min(len(p.Finishers), 2), d.Columns())...)
	} else {
		d.SetPitch(paper.Condensed)
		d.Keep(p.order(3, d.Columns())...)
	}
	d.SetPitch(paper.Condensed)
	d.Paragraph(p.closeUpNote() + " " + p.fieldNote())
}

// title draws the winner's name, between the words that say what the sheet is.
func (p photograph) title() *paper.Picture {
	const side = 76
	c := art.NewCanvas(paper.Fine, photoTitleRows)
	beside := func(x float64, upper, lower string) {
		c.Fill(art.Italic.Centered(art.Rect{X: x, Y: 1, W: side, H: 10}, upper), art.Black)
		c.Fill(art.Italic.Centered(art.Rect{X: x, Y: 15, W: side, H: 10}, lower), art.Black)
	}
	beside(0, "PHOTO", "FINISH")
	beside(art.Width-side, fmt.Sprint("RACE ", p.Race), p.Finishers[0].Time.String())
	name := art.Rect{X: side + 8, Y: 3, W: art.Width - 2*(side+8), H: 22}
	c.Fill(art.Slab.Centered(name, strings.ToUpper(p.Finishers[0].Horse.Name)), art.Black)
	return c.Picture()
}
