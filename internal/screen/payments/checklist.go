package payments

import (
	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/help"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/paper"
)

var dueTable = paper.Table{
	{Head: "TAG", Width: 5}, paper.Figures("FEED,FEES", 9), paper.Figures("PURSES", 10),
	paper.Figures("PAY-OFFS", 10), paper.Figures("SALES", 9), paper.Figures("NET", 11),
	{Head: "MARSHALL", Whole: true},
}

// Checklist shows what every player owes and collects at one step of a race, for the Marshall to tick off.
func Checklist(s *session.Session, r game.Reckoning) error {
	defer s.Open(help.Reckoning)()
	ticked := map[engine.Tag]bool{}
	row := func(due game.Due) crt.Row { return dueRow(due, ticked[due.Tag]) }
	list := session.NewList(crt.Rows(4, 17), dueTable, row)
	list.Items = r.Dues
	list.About = func(due game.Due) {
		words := balance(due)
		if due.Chips {
			words = "Chips: " + chipTask(due) + "."
		}
		s.C.Line(widgets.KeyRow-1, widgets.Note, words)
	}
	s.C.Drain()
	return s.Pick(&list.List, func() {
		s.Begin("WHO PAYS WHOM", "Enter Go on", "Space Tick off")
		s.C.Print(1, 2, widgets.Head, r.Title)
		s.C.Right(crt.Width-1, 2, widgets.Plain, "In dollars. A minus is paid to the Track.")
	}, func(key crt.Key) error {
		switch tag := r.Dues[list.At].Tag; key {
		case crt.Enter:
			return widgets.ErrDone
		case crt.Space:
			ticked[tag] = !ticked[tag]
			list.At++
		}
		return nil
	})
}

func dueRow(due game.Due, ticked bool) crt.Row {
	figure, b := describe.Figure, due.Books
	task, attr := "on account", widgets.Plain
	if due.Chips {
		task, attr = "[ ] PAY "+figure(due.Notes()), widgets.Head
		if due.Net < 0 {
			task = "[ ] TAKE " + figure(-due.Notes())
		}
		if ticked {
			task, attr = "[X]"+task[3:], widgets.Plain
		}
	}
	return describe.Row(dueTable, attr,
		due.Tag, figure(b.Feed+b.Fees), figure(b.Purses), figure(b.Wagering), figure(b.Sales), figure(due.Net), task)
}
