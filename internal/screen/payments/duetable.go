package payments

import (
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/paper"
)

// A source is one column of figures.
type source struct {
	head string
	of   func(Due) money.Cents
}

var sources = []source{
	{"FEED,FEES", func(d Due) money.Cents { return d.Books.Feed + d.Books.Fees }},
	{"PURSES", func(d Due) money.Cents { return d.Books.Purses }},
	{"PAY-OFFS", func(d Due) money.Cents { return d.Books.Wagering }},
	{"SALES", func(d Due) money.Cents { return d.Books.Sales }},
	{"TOP-UP", Due.TopUp},
}

// A dueTable lays out a checklist, with only the columns that somebody has a figure in.
type dueTable struct {
	paper.Table
	figures []source
	named   bool // there is room for names
}

func newDueTable(dues []Due) dueTable {
	const width, figureWidth, shortestName = crt.Width - 3, 9, 8
	var t dueTable
	for _, s := range sources {
		if slices.ContainsFunc(dues, func(d Due) bool { return s.of(d) != 0 }) {
			t.figures = append(t.figures, s)
		}
	}
	if len(t.figures) != 1 {
		t.figures = append(t.figures, source{"NET", func(d Due) money.Cents { return d.Net }})
	}
	t.Table = paper.Table{{Head: "TAG", Width: 5}}
	for _, s := range t.figures {
		t.Table = append(t.Table, paper.Figures(s.head, figureWidth))
	}
	t.Table = append(t.Table, paper.Column{Head: "MARSHALL", Whole: true, Gap: 1})
	rows := make([][]string, len(dues))
	for i, due := range dues {
		rows[i] = t.cells(due, due.isBearer()) // at its widest
	}
	t.Table = t.Fit(rows)
	if room := width - t.Width() - 1; room >= shortestName {
		t.named = true
		t.Table = slices.Insert(t.Table, 1, paper.Column{Head: "NAME", Width: min(room, game.MaxPlayerName+8)})
	}
	return t
}

// cells returns all of a row but the name.
func (t dueTable) cells(due Due, done bool) []string {
	cells := []string{string(due.Tag)}
	if due.isBearer() {
		cells[0] = fmt.Sprint("#", due.Ticket.No)
	}
	for _, s := range t.figures {
		cells = append(cells, describe.Figure(s.of(due)))
	}
	return append(cells, task(due, done))
}

func (t dueTable) row(due Due, name string, done bool) crt.Row {
	cells := t.cells(due, done)
	if t.named {
		cells = slices.Insert(cells, 1, name)
	}
	row := crt.Row{Text: t.Format(cells...), Attr: widgets.Plain}
	if due.byHand() && !done {
		row.Attr = widgets.Head
	}
	return row
}

// task says in a few characters what the Marshall is to do.
func task(due Due, done bool) string {
	box, notes := "[ ]", due.Notes()
	if done {
		box = "[X]"
	}
	switch {
	case !due.Chips:
		return "on account"
	case notes == 0:
		return "nothing"
	case due.isBearer() && done:
		return box + " CASHED " + describe.Figure(notes)
	case notes < 0:
		return box + " TAKE " + describe.Figure(-notes)
	}
	return box + " PAY " + describe.Figure(notes)
}
