package almanac

import (
	"fmt"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/report"
	"hhr/internal/screen/desk"
)

// tableRows lays a table out for the screen, with the viewer's own rows marked.
func tableRows(d *desk.Desk, t report.Table) []crt.Row {
	rows := []crt.Row{{Text: " " + t.Columns.Head().Spans[0].Text + " ", Attr: crt.Black.On(crt.Cyan)}}
	for i, cells := range t.Rows {
		row := crt.Row{Text: " " + t.Columns.Format(cells...), Attr: desk.Bright}
		switch {
		case i == 0 && t.Columns[0].Right: // a numbered list
			row.Attr = desk.Head
		case cells[0] == "":
			row.Attr = desk.Plain
		}
		for _, cell := range cells {
			if !d.Marshall() && cell == string(d.Me()) {
				row.Text, row.Attr = "►"+row.Text[1:], desk.Good
			}
		}
		rows = append(rows, row)
	}
	if len(t.Rows) == 0 {
		rows = append(rows, crt.Row{Text: " " + t.Empty, Attr: desk.Plain})
	}
	return rows
}

func drawRows(c *crt.Console, y int, rows []crt.Row) {
	for i, row := range rows {
		c.Print(0, y+i, row.Attr, row.Text)
	}
}

// A tablesPage is some tables, one below another.
type tablesPage struct {
	scroll
	name string
	rows []crt.Row
}

func openTables(name string, look func(game.Sight) []report.Table) func(*desk.Desk) page {
	return func(d *desk.Desk) page {
		p := &tablesPage{name: name}
		for _, t := range office.Ask(d.Office, look) {
			p.rows = append(append(p.rows, crt.Row{}), tableRows(d, t)...)
		}
		p.scroll = scroll{length: len(p.rows), room: body.H}
		return p
	}
}

func (p *tablesPage) draw(d *desk.Desk) []string {
	drawRows(d.C, body.Y, p.rows[p.top:min(p.top+p.room, p.length)])
	return p.keys()
}

func (p *tablesPage) printout() (string, report.Options) { return p.name, report.Options{} }

// A seasonPage is the tables of one season, beside the cup.
type seasonPage struct {
	seasons []game.Honours
	at      int
}

func openSeason(d *desk.Desk) page {
	seasons := office.Ask(d.Office, func(s game.Sight) []game.Honours { return report.Seasons(s, game.Honoured) })
	if len(seasons) == 0 { // the track has closed
		seasons = []game.Honours{{Season: 1}}
	}
	return &seasonPage{seasons, len(seasons) - 1}
}

func (p *seasonPage) draw(d *desk.Desk) []string {
	c, h := d.C, p.seasons[p.at]
	for i, t := range report.SeasonTables(h) {
		drawRows(c, body.Y+1+i*(game.Honoured+2), tableRows(d, t))
	}
	in := c.DoubleBox(crt.Area(62, body.Y+1, 18, body.H-1), desk.Frame, fmt.Sprint("SEASON ", h.Season))
	drawCup(c, in.X+1, in.Y+2)
	run := report.MeetsRun(h.Season, d.View().Meet)
	c.Fill(crt.Area(in.X+3, in.Y+13, game.SeasonMeets, 1), desk.Plain, '·')
	c.Fill(crt.Area(in.X+3, in.Y+13, run, 1), desk.Good, '■')
	words := fmt.Sprintf(" Meet %d of %d", run+1, game.SeasonMeets)
	if run == game.SeasonMeets {
		words = " Final tables"
	}
	c.Print(in.X+1, in.Y+15, desk.Bright, words)
	if len(p.seasons) == 1 {
		return nil
	}
	return []string{"Up Earlier", "Down Later"}
}

func (p *seasonPage) press(_ *desk.Desk, key crt.Key) error {
	p.at = move(key, p.at, len(p.seasons)-1, 1)
	return nil
}

func (p *seasonPage) printout() (string, report.Options) {
	return "season", report.Options{Meet: p.seasons[p.at].Season * game.SeasonMeets}
}
