package report

import (
	"fmt"
	"slices"
	"strconv"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/chart"
	"hhr/internal/report/art"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

var entryColumns = paper.Table{
	paper.Figures("PP", 2), {Head: "ID#", Right: true}, {Head: "HORSE"}, {Head: "S"},
	paper.Figures("CLASS", 5), paper.Figures("st", 3), paper.Figures("mid", 3), paper.Figures("str", 3),
	{Head: "OWNER"}, paper.Figures("LINE", 4), {Head: "LAST 5", Gap: 1},
}

// entryName is the place of the horse's name in entryColumns.
const entryName = 2

// entrySex is that of its sex, and of its age where time passes.
const entrySex = 3

func program(src Source, opt Options) (*paper.Doc, error) {
	if src.Announce != nil && !opt.Screen {
		if err := src.Announce(); err != nil {
			return nil, err
		}
	}
	var forms map[engine.ID]game.Form
	var fields map[int]*game.Field
	var night tonight
	var owners []owner
	var v *game.View
	err := src.Look(func(q game.Query) {
		v = q.View()
		if v.Night != nil {
			night = lookAtTonight(q)
		} else {
			fields = setFields(q)
			forms = fieldForms(q, fields)
		}
		owners = ownersIn(q, opt.Race)
	})
	if err != nil {
		return nil, err
	}
	if opt.Race > len(v.Card) {
		return nil, fmt.Errorf("meet %d has only %s", v.Meet, english.Count(len(v.Card), "race"))
	}
	if v.Night != nil {
		return nightProgram(v, night, owners, opt), nil
	}
	d := &paper.Doc{Title: "OFFICIAL PROGRAM", Note: v.MeetName(v.Meet)}
	today := fmt.Sprintf("%s: %s at %s", v.Program, english.Count(len(v.Card), "race"), v.Course.Name)
	masthead(d, art.Slab, d.Title, d.Note+" - "+today, func(d *paper.Doc) { d.Paragraph(today + ".") })
	showSilks(d, owners)
	if v.League != nil {
		d.Gap()
		d.Paragraph(leagueDay(v))
	}
	shown := v.Card
	if opt.Race != 0 {
		shown = v.Card[opt.Race-1 : opt.Race]
	}
	if slices.ContainsFunc(shown, func(r game.CardRace) bool { return mayCostMore(v, r) }) {
		d.Gap()
		d.Paragraph(claimingRule(v))
	}
	for i, r := range v.Card {
		number := i + 1
		if opt.Race != 0 && opt.Race != number {
			continue
		}
		r.Name = chart.RaceName(v, number)
		d.Heading()
		d.Gap()
		switch {
		case number < v.Race:
			d.Keep(append(raceHead(number, r, "run"), outcome(v.Results, number))...)
		case fields[number] != nil:
			listField(d, v, raceHead(number, r, closedState(v, number)), fields[number])
			listPast(d, v, number, fields[number], forms, opt.narrow())
		case !r.Announced:
			d.Keep(raceHead(number, r, "not announced; may change")...)
		default:
			listEntries(d, raceHead(number, r, "entries open"), r.Entries, v)
		}
	}
	return d, nil
}

// setFields returns the field of each race whose entries have closed, and that is not over.
func setFields(q game.Query) map[int]*game.Field {
	fields, v := map[int]*game.Field{}, q.View()
	for race := v.Race; race <= len(v.Card); race++ {
		field := q.FieldOf(race)
		if field != nil {
			fields[race] = field
		}
	}
	return fields
}

// fieldForms returns the form of each starter in some fields.
func fieldForms(q game.Query, fields map[int]*game.Field) map[engine.ID]game.Form {
	forms := map[engine.ID]game.Form{}
	for _, field := range fields {
		for _, s := range field.Starters {
			forms[s.Horse.ID] = q.Form(s.Horse.ID)
		}
	}
	return forms
}

// mayCostMore reports whether a race admits horses that cost more than its claiming price.
func mayCostMore(v *game.View, r game.CardRace) bool {
	return r.Claiming > 0 && (v.Time != nil || r.High == 0 || engine.Horse{Class: r.High}.Value() > r.Claiming)
}

func claimingRule(v *game.View) string {
	if v.Time != nil {
		return "A Track horse is claimed at the Track's asking price, if that is more than its race's " +
			"claiming price. An owner's horse that is still growing may cost more too, for its growth to come."
	}
	return "A Track horse that is worth more than its race's claiming price is claimed at its value, " +
		"ten times its class."
}

func raceHead(number int, r game.CardRace, state string) []paper.Line {
	terms := paper.Paragraph(chart.Terms(r.Conditions), paper.Pica.Columns())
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

func entryCells(t *game.Time, post string, h engine.Horse, line string) []string {
	return slices.Concat([]string{post}, horseCells(t, h), []string{line, h.Outings.String()})
}

// entryTable returns columns that hold the rows, across the sheet.
func entryTable(t *game.Time, rows [][]string) paper.Table {
	columns := paper.Pica.Columns()
	table := entryColumns.Fit(rows)
	if t != nil {
		table[entrySex] = paper.Column{Head: ageColumn.Head, Width: max(table[entrySex].Width, ageColumn.Width)}
	}
	table[entryName].Width -= max(table.Width()-columns, 0)
	return table.WidenForASCII(rows, columns).Spread(columns, widestSpread)
}

func listEntries(d *paper.Doc, head []paper.Line, entries []game.Entry, v *game.View) {
	if len(entries) == 0 {
		d.Keep(head...)
		return
	}
	rows := make([][]string, len(entries))
	for i, e := range entries {
		h, _ := v.Register.Horse(e.Horse)
		rows[i] = entryCells(v.Time, "", h, "")
	}
	Table{Columns: entryTable(v.Time, rows), Rows: rows}.list(d, head...)
}

// listField gives each starter a line.
func listField(d *paper.Doc, v *game.View, head []paper.Line, field *game.Field) {
	for _, text := range []string{chart.Styles(field.Form), chart.LikelyPace(field.Form)} {
		head = append(head, paper.Paragraph(text, paper.Pica.Columns())...)
	}
	tired := chart.Tired(v, field)
	if tired != "" {
		head = append(head, paper.Paragraph(tired, paper.Pica.Columns())...)
	}
	rows := make([][]string, len(field.Starters))
	for i, s := range field.Starters {
		line := ""
		if field.LineUp {
			line = s.Line.String()
		}
		rows[i] = entryCells(v.Time, strconv.Itoa(s.Post), s.Horse, line)
		if v.Tiredness(s.Runner) > 0 {
			rows[i][entrySex] += " " + chart.TiredMark
		}
	}
	table := entryTable(v.Time, rows)
	d.Heading(append(head, paper.Line{}, table.Head())...)
	for i, s := range field.Starters {
		if s.Scratched {
			d.Text(table[:entryName+1].Format(rows[i]...) + "  " + chart.Scratched)
		} else {
			d.Add(table.Row(rows[i]...))
		}
	}
}

// listPast gives the starters' past performances. They are a table of their
// own, so that every row has only its own heading above it.
func listPast(
	d *paper.Doc, v *game.View, number int, field *game.Field, forms map[engine.ID]game.Form, narrow bool,
) {
	const indent = "    "
	raced := slices.DeleteFunc(slices.Clone(field.Starters), func(s game.Starter) bool {
		return s.Scratched || len(forms[s.Horse.ID].Runs) == 0
	})
	if len(raced) == 0 {
		return
	}
	if !narrow {
		d.SetPitch(paper.Elite)
	}
	past := chart.Past{Yearly: v.Yearly()}
	table := past.Table().Spread(d.Columns()-len(indent), 1)
	title := fmt.Sprintf("PAST PERFORMANCES of the starters in race %d, the latest first", number)
	d.Gap()
	d.Heading(paper.Styled(paper.Bold, title), paper.Styled(paper.Underline, indent+table.FormatHead()))
	for _, s := range raced {
		name := fmt.Sprintf("%2d  %s  %s", s.Post, s.Horse.Name, chart.AgeAndMark(v, s.Runner))
		lines := []paper.Line{paper.Styled(paper.Bold, name)}
		for _, run := range forms[s.Horse.ID].Runs {
			lines = append(lines, paper.Plain(indent+table.Format(past.Cells(run)...)))
		}
		d.Keep(lines...)
	}
	d.SetPitch(paper.Pica)
}
