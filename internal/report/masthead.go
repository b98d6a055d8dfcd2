package report

import (
	"slices"

	"hhr/internal/game"
	"hhr/internal/report/art"
	"hhr/internal/text/paper"
)

// masthead heads the first page with a picture. Where there is none, the page keeps
// its title, and typed, which may be nil, adds whatever else the dateline says.
func masthead(d *paper.Doc, font art.Font, title, dateline string, typed func(*paper.Doc)) {
	d.Illustrate(func(d *paper.Doc, _ int) {
		d.Masthead(art.Masthead(font, title, dateline))
		d.Gap()
	}, typed)
}

// An owner is somebody whose silks a program shows.
type owner struct {
	name  string
	silks game.Silks
}

// showSilks adds each owner's silks, in rows, with the name and the colours below.
// Where they cannot be drawn, typed, which may be nil, stands in.
func showSilks(d *paper.Doc, owners []owner, typed func(*paper.Doc)) {
	const mostAcross = 8
	if len(owners) == 0 {
		return
	}
	rows := (len(owners) + mostAcross - 1) / mostAcross
	across := (len(owners) + rows - 1) / rows
	d.Illustrate(func(d *paper.Doc, _ int) {
		d.Heading()
		for row := range slices.Chunk(owners, across) {
			d.Gap()
			d.Keep(drawSilks(row).Lines()...)
		}
		d.Gap()
	}, typed)
}

// drawSilks draws one row of owners in the middle of the page.
func drawSilks(owners []owner) *paper.Picture {
	const (
		side   = 48
		widest = 2 * 72
	)
	c := art.NewCanvas(paper.Fine, side+32)
	width := min(art.Width/float64(len(owners)), widest)
	x := (art.Width - width*float64(len(owners))) / 2
	for _, o := range owners {
		write := func(font art.Font, top, height float64, text string) {
			c.Fill(font.Centered(art.Rect{X: x + 2, Y: top, W: width - 4, H: height}, text), art.Black)
		}
		art.DrawSilks(c, o.silks, art.Point{X: x + (width-side)/2, Y: 1}, side)
		write(art.Sans, side+4, 8, o.name)
		write(art.Italic, side+15, 6, o.silks.Body.Name()+" and")
		write(art.Italic, side+24, 6, o.silks.Trim.Name())
		x += width
	}
	return c.Picture()
}
