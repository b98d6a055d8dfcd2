package report

import (
	"fmt"
	"slices"
	"strconv"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/chart"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

var entryColumns = paper.Table{
	paper.Figures("PP", 2), paper.Figures("ID#", 4), {Head: "HORSE", Width: engine.MaxNameLen}, {Head: "S", Width: 1},
	paper.Figures("CLASS", 5), paper.Figures("st", 3), paper.Figures("mid", 3), paper.Figures("str", 3),
	{Head: "OWNER", Width: 5}, paper.Figures("LINE", 4), {Head: "LAST 5", Width: 14},
}

func program(src Source, opt Options) (*paper.Doc, error) {
	if src.Announce != nil && !opt.Screen {
		if err := src.Announce(); err != nil {
			return nil, err
		}
	}
	var forms map[engine.ID]game.Form
	var night tonight
	var v *game.View
	err := src.Look(func(q game.Query) {
		v = q.View()
		if v.Night != nil {
			night = lookAtTonight(q)
		} else {
			forms = fieldForms(q)
		}
	})
	if err != nil {
		return nil, err
	}
	if opt.Race > len(v.Card) {
		return nil, fmt.Errorf("meet %d has only %s", v.Meet, english.Count(len(v.Card), "race"))
	}
	if v.Night != nil {
		return nightProgram(v, night, opt), nil
	}
	d := &paper.Doc{Title: "OFFICIAL PROGRAM", Note: v.MeetName(v.Meet)}
	d.Paragraph(fmt.Sprintf("%s: %s at %s.", v.Program, english.Count(len(v.Card), "race"), v.Course.Name))
	for i, r := range v.Card {
		number := i + 1
		if opt.Race != 0 && opt.Race != number {
			continue
		}
		d.Heading()
		d.Gap()
		switch {
		case number < v.Race:
			d.Keep(append(raceHead(number, r, "run"), outcome(v.Results, number))...)
		case number == v.Race && v.Field != nil:
			listField(d, raceHead(number, r, "entries closed"), v.Field, forms)
		case !r.Announced:
			d.Keep(raceHead(number, r, "not announced; may change")...)
		default:
			listEntries(d, raceHead(number, r, "entries open"), r.Entries, v.Register)
		}
	}
	return d, nil
}

// fieldForms returns the form of each starter in the race that is next.
func fieldForms(q game.Query) map[engine.ID]game.Form {
	forms := map[engine.ID]game.Form{}
	if field := q.View().Field; field != nil {
		for _, s := range field.Starters {
			forms[s.Horse.ID] = q.Form(s.Horse.ID)
		}
	}
	return forms
}

func raceHead(number int, r game.CardRace, state string) []paper.Line {
	words := chart.Terms(r.Conditions)
	if r.Claiming > 0 && (r.High == 0 || engine.Horse{Class: r.High}.Value() > r.Claiming) {
		words += " A Track horse that is worth more is claimed at its value, ten times its class."
	}
	terms := paper.Paragraph(words, paper.Pica.Columns())
	return slices.Insert(terms, 0, chart.Headline(number, r.Name, state))
}

func outcome(results []game.Result, number int) paper.Line {
	for _, r := range results {
		if r.Race == number && !r.Void() {
			f := r.Finishers[0]
			return paper.Plain(fmt.Sprintf("Won by %s (%s) in %s, at %s.", f.Horse.Name, f.Horse.Owner, f.Time, f.Odds))
		}
	}
	return paper.Plain("The race was void.")
}

func entryRow(post string, h engine.Horse, line string) string {
	return entryColumns.Format(slices.Concat([]string{post}, horseCells(h), []string{line, h.Outings.String()})...)
}

func listEntries(d *paper.Doc, head []paper.Line, entries []game.Entry, horses engine.Register) {
	if len(entries) == 0 {
		d.Keep(head...)
		return
	}
	d.Heading(append(head, entryColumns.Head())...)
	for _, e := range entries {
		h, _ := horses.Horse(e.Horse)
		d.Text(entryRow("", h, ""))
	}
}

// listField gives each starter with its past performances under it.
func listField(d *paper.Doc, head []paper.Line, field *game.Field, forms map[engine.ID]game.Form) {
	const indent = "   "
	for _, text := range []string{chart.Styles(field.Form), chart.LikelyPace(field.Form)} {
		head = append(head, paper.Paragraph(text, paper.Pica.Columns())...)
	}
	if slices.ContainsFunc(field.Starters, func(s game.Starter) bool { return len(forms[s.Horse.ID].Runs) > 0 }) {
		pastHead := paper.Left(indent+chart.PastHead(), paper.Pica.Columns())
		head = append(head, paper.Plain(entryColumns.FormatHead()), paper.Styled(paper.Underline, pastHead))
	} else {
		head = append(head, entryColumns.Head())
	}
	d.Heading(head...)
	for _, s := range field.Starters {
		post, line := strconv.Itoa(s.Post), ""
		if s.Scratched {
			d.Text(entryColumns[:3].Format(post, strconv.Itoa(int(s.Horse.ID)), s.Horse.Name) + " SCRATCHED")
			continue
		}
		if field.LineUp {
			line = s.Line.String()
		}
		lines := []paper.Line{paper.Styled(paper.Bold, entryRow(post, s.Horse, line))}
		for _, run := range forms[s.Horse.ID].Runs {
			lines = append(lines, paper.Plain(indent+chart.Past(run)))
		}
		d.Keep(lines...)
	}
}
