package almanac

import (
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/report"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
)

// tableRows lays a table out for the screen, with the viewer's own rows marked.
func tableRows(s *session.Session, t report.Table) []crt.Row {
	rows := []crt.Row{{Text: " " + t.Columns.FormatHead() + " ", Attr: crt.Black.On(crt.Cyan)}}
	for i, cells := range t.Rows {
		row := crt.Row{Text: " " + t.Columns.Format(cells...), Attr: widgets.Bright}
		switch {
		case i == 0 && t.Columns[0].Right: // a numbered list
			row.Attr = widgets.Head
		case cells[0] == "":
			row.Attr = widgets.Plain
		}
		if !s.IsMarshall() && slices.Contains(cells, string(s.Me())) {
			row.Text, row.Attr = "►"+row.Text[1:], widgets.Good
		}
		rows = append(rows, row)
	}
	if len(t.Rows) == 0 {
		rows = append(rows, crt.Row{Text: " " + t.Empty, Attr: widgets.Plain})
	}
	return rows
}

func drawRows(c *crt.Console, y int, rows []crt.Row) {
	for i, row := range rows {
		c.Print(0, y+i, row.Attr, row.Text)
	}
}

// openTables sets some tables one below another.
func openTables(look func(game.Query) []report.Table) func(*session.Session) *page {
	return func(s *session.Session) *page {
		var rows []crt.Row
		for _, t := range office.Ask(s.Office, look) {
			rows = append(rows, crt.Row{})
			rows = append(rows, tableRows(s, t)...)
		}
		return scrolling(rows, func(shown []crt.Row) { drawRows(s.C, body.Y, shown) })
	}
}

// openSeason goes back through the seasons, from the latest.
func openSeason(s *session.Session) *page {
	seasons := office.Ask(s.Office, func(q game.Query) []game.Honours { return report.Seasons(q, game.Honoured) })
	if len(seasons) == 0 { // the track has closed
		seasons = []game.Honours{{Season: 1}}
	}
	p := &page{at: len(seasons) - 1, last: len(seasons) - 1, leap: 1}
	p.draw = func() []string {
		p.printout.Meet = seasons[p.at].Season * game.SeasonMeets
		drawSeason(s, seasons[p.at])
		if len(seasons) == 1 {
			return nil
		}
		return []string{"Up Earlier", "Down Later"}
	}
	return p
}

// drawSeason draws the tables of one season, beside the cup.
func drawSeason(s *session.Session, h game.Honours) {
	c := s.C
	for i, t := range report.SeasonTables(h) {
		drawRows(c, body.Y+1+i*(game.Honoured+2), tableRows(s, t))
	}
	title := "SEASON " + s.View().SeasonName(h.Season)
	in := c.DoubleBox(crt.Area(62, body.Y+1, 18, body.H-1), widgets.Frame, title)
	drawCup(c, in.X+1, in.Y+2)
	run := report.MeetsRun(h.Season, s.View().Meet)
	c.Fill(crt.Area(in.X+3, in.Y+13, game.SeasonMeets, 1), widgets.Plain, '·')
	c.Fill(crt.Area(in.X+3, in.Y+13, run, 1), widgets.Good, '■')
	words := fmt.Sprintf(" Meet %d of %d", run+1, game.SeasonMeets)
	if run == game.SeasonMeets {
		words = " Final tables"
	}
	c.Print(in.X+1, in.Y+15, widgets.Bright, words)
}
