package entries

import (
	"errors"
	"strings"

	"hhr/crt"
	"hhr/internal/bots/trainer"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

// chanceTable is the costTable of a track with time, where the trainer has a word on every race.
var chanceTable = paper.Table{
	paper.Figures("", 2), {Head: "RACE", Width: raceNameWidth}, paper.Figures("F", 1), paper.Figures("CLASS", 11),
	paper.Figures("PURSE", 9), paper.Figures("COST", 7), {Head: "CHANCE", Width: trainer.MaxChance, Gap: 1},
}

var costTable = paper.Table{
	paper.Figures("", 2), {Head: "RACE", Width: raceNameWidth}, paper.Figures("F", 2), paper.Figures("CLASS", 11),
	paper.Figures("PURSE", 10), {Head: "COST", Whole: true, Gap: 1},
}

// chooseRace offers a horse the races that are still open, with the bar on
// the one that is suggested or, if that is zero, on the one that fits it best.
func chooseRace(s *session.Session, h stableRow, suggested int) error {
	name := strings.ToUpper(h.Name)
	if h.Entered != 0 || h.Ran != 0 {
		return s.C.Alert(name, describe.Prospects(h.Prospects))
	}
	defer s.C.Save()()
	v := s.View()
	table, width, chances := costTable, 74, make([]string, len(v.Card))
	if v.Time != nil {
		table, width = chanceTable, crt.Width
		copy(chances, office.Ask(s.Office, func(q game.Query) []string { return trainer.Chances(q, h.Horse) }))
	}
	in := s.C.Window(crt.Centered(width, min(len(v.Card), 16)+3), widgets.Bright.On(crt.Blue), "A RACE FOR "+name)
	list := session.NewList(in, table, func(row crt.Row) crt.Row { return row })
	list.At = -1
	for i, o := range h.Options[:min(len(h.Options), len(v.Card))] {
		r, cost, chance, attr := v.Card[i], "-", "", crt.DarkGray
		if o.Refusal == "" {
			cost, chance, attr = o.Entry.Cost().String(), chances[i], widgets.Bright
			if list.At < 0 || o.Entry.Supplement == 0 && h.Options[list.At].Entry.Supplement > 0 {
				list.At = i
			}
		}
		marked := markedName(v, i+1, h.Owner, v.CountsForGoal(i+1, h.Horse))
		row := describe.Row(table, attr, i+1, marked, r.Furlongs, r.Band(), r.Purse, cost, chance)
		list.Items = append(list.Items, row)
	}
	if suggested != 0 {
		list.At = suggested - 1
	}
	list.Moved = func(at int) {
		words, attr := describe.Terms(v.Card[at].Conditions), widgets.Note
		why := h.Options[at].Refusal
		if why != "" {
			words, attr = english.Sentence(errors.New(why)), widgets.Bad
		} else if v.CountsForGoal(at+1, h.Horse) {
			words += " A win counts for your goal."
		}
		s.Explain(widgets.KeyRow-2, 2, attr, words)
	}
	return s.Pick(&list.List, func() { s.Keys("Enter Enter it", "Esc Back") }, func(key crt.Key) error {
		if key != crt.Enter {
			return nil
		}
		if done, err := enter(s, list.At+1, h.Horse); !done || err != nil {
			return err
		}
		return widgets.ErrDone
	})
}
