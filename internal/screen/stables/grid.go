package stables

import (
	"fmt"
	"slices"
	"strconv"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/screen/poster"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
)

const (
	mostColumns  = 3
	figuresHead  = "PP LINE"
	figuresWidth = len(figuresHead)
)

// A grid lays the stables out as panels of one size: a bar in its colours, a team's members, and a row for each race.
type grid struct {
	tonight
	area    crt.Rect
	columns int
	byTag   bool // members are listed by tag, for their names would not fit
}

// bestGrid returns the grid with the fewest pages, and of those the one with the widest panels.
func bestGrid(t tonight, area crt.Rect) grid {
	var grids []grid
	for columns := 1; columns <= mostColumns; columns++ {
		g := grid{tonight: t, area: area, columns: columns}
		if g.height() <= area.H {
			grids = append(grids, g)
		}
	}
	if len(grids) == 0 {
		return grid{tonight: t, area: area, columns: 2, byTag: true}
	}
	return slices.MinFunc(grids, func(a, b grid) int { return a.pages() - b.pages() })
}

// margin is the blank columns inside each edge of a panel. The narrowest can spare none.
func (g grid) margin() int { return min(mostColumns-g.columns, 1) }

func (g grid) width() int { return (g.area.W+1)/g.columns - 1 }

func (g grid) textWidth() int { return g.width() - 2*g.margin() }

func (g grid) height() int { return 1 + g.memberRows() + len(g.races) }

func (g grid) memberRows() (rows int) {
	for _, st := range g.stables {
		rows = max(rows, len(g.memberLines(st)))
	}
	return rows
}

func (g grid) memberLines(st stable) []string {
	switch {
	case !st.isTeam():
		return nil
	case g.byTag:
		return listInLines(st.memberTags(), g.textWidth())
	}
	return listInLines(st.memberNames(), g.textWidth())
}

func (g grid) pages() int { return divideUp(len(g.stables), g.columns*max(g.area.H/g.height(), 1)) }

// perPage spreads the stables over the pages in whole rows, so that the last page is not left with one.
func (g grid) perPage() int {
	if len(g.stables) == 0 {
		return g.columns
	}
	return g.columns * divideUp(len(g.stables), g.columns*g.pages())
}

func divideUp(a, b int) int { return (a + b - 1) / b }

// draw draws a page in the middle of the area, under a heading if there is room for one.
func (g grid) draw(s *session.Session, page int) {
	rows, step := g.perPage()/g.columns, g.height()
	if rows*(step+1) <= g.area.H {
		step++
	}
	top, spare := g.area.Y, g.area.H-rows*step
	if spare > poster.LineRows+1 {
		poster.Write(s.C, crt.Rows(top+1, poster.LineRows), widgets.Head, "Tonight's stables")
		top, spare = top+poster.LineRows+1, spare-poster.LineRows-1
	}
	top += (spare + 1) / 2
	first := page * g.perPage()
	for i, st := range g.stables[first:min(first+g.perPage(), len(g.stables))] {
		g.drawPanel(s, g.area.X+i%g.columns*(g.width()+1), top+i/g.columns*step, st)
	}
}

func (g grid) drawPanel(s *session.Session, x, y int, st stable) {
	c, colors, width := s.C, st.colors(s.C), g.textWidth()
	c.Fill(crt.Area(x, y, g.width(), 1), colors, ' ')
	if x > g.area.X {
		c.Fill(crt.Area(x-1, y+1, 1, g.height()-1), crt.DarkGray, '│')
	}
	x += g.margin()
	mark := ""
	if st.has(s.Me()) {
		mark = "► "
	}
	c.Print(c.Print(x, y, colors, mark), y, colors, st.label(width-figuresWidth-1-len([]rune(mark))))
	c.Right(x+width, y, colors, figuresHead)
	for i, line := range g.memberLines(st) {
		c.Print(x, y+1+i, widgets.Note, line)
	}
	y += g.memberRows()
	for _, r := range g.races {
		g.drawRunner(c, x, y+r.number, r, st)
	}
}

func (g grid) drawRunner(c *crt.Console, x, y int, r race, st stable) {
	right := x + g.textWidth()
	x = c.Print(x, y, widgets.Frame, g.raceLabel(r))
	own, ok := r.runnerFor(st)
	if !ok {
		c.Print(x, y, widgets.Plain, "no runner")
		return
	}
	name, figures := widgets.Bright, widgets.Head
	switch {
	case own.place == 1:
		name, figures = widgets.Good, widgets.Good
	case r.over:
		name, figures = widgets.Plain, widgets.Plain
	}
	c.Print(x, y, name, widgets.Abridge(own.Horse.Name, min(right-x-figuresWidth-1, engine.MaxNameLen)))
	c.Printf(right-figuresWidth, y, widgets.Plain, "%2d", own.Post)
	c.Right(right, y, figures, r.lineOrFinish(own))
}

// raceLabel names a race as fully as the panels' width allows.
func (g grid) raceLabel(r race) string {
	digits := len(strconv.Itoa(len(g.races)))
	if g.columns == 1 {
		return fmt.Sprintf("Race %-*d %s ", digits, r.number, crt.Fit(r.Name, engine.MaxTitleLen))
	}
	return fmt.Sprintf("R%-*d ", digits, r.number)
}
