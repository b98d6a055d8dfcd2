package report

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/chart"
	"hhr/internal/game/night"
	"hhr/internal/game/notation"
	"hhr/internal/report/art"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

// nightProgram is the program of a race night, for guests who have read no manual.
func nightProgram(v *game.View, t tonight, owners []owner, opt Options) *paper.Doc {
	d := &paper.Doc{Title: "RACE NIGHT PROGRAM", Note: v.Course.Name}
	masthead(d, art.Slab, "RACE NIGHT", english.Count(len(v.Card), "race")+" at "+v.Course.Name, nil)
	showSilks(d, owners)
	whole := opt.Race == 0
	if whole {
		d.Gap()
		t.welcome(d, v)
	}
	table := t.runnerTable()
	for i, r := range v.Card {
		number := i + 1
		if !whole && opt.Race != number {
			continue
		}
		d.Gap()
		race, toRun := t.races[number]
		if toRun {
			t.listRace(d, number, race, table, opt.narrow())
		} else {
			d.Keep(chart.Headline(number, r.Name, "run"), outcome(v.Results, number))
		}
	}
	if whole {
		t.listGuests(d)
		t.shortRegister(d, opt.narrow())
	}
	return d
}

// welcome says how the night is won, and how to bet.
func (t tonight) welcome(d *paper.Doc, v *game.View) {
	tag := engine.Tag("AMY")
	if len(t.guests) > 0 {
		tag = t.guests[0].Tag
	}
	section(d, "TO WIN", fmt.Sprintf("Have the most money after race %d. Everyone starts with %v. Your horses run "+
		"for nothing, the first few home win prize money, and you may bet on any horse.", len(v.Card), night.Stake))

	how := fmt.Sprintf("Give your tag, an amount, a letter and a horse's number: %s 500 W 3 is $500 on No. 3 to Win. "+
		"W is to win, P to be in the first two, S in the first three. X 3+5 is the first two in order.", tag)
	if v.Race == 1 {
		how += " D 3+5, before race 1, is the winners of races 1 and 2."
	}
	section(d, "TO BET", how+" The LINE is a guess at the odds: at 4-1, $500 wins $2,000 and comes back too.")
}

// section adds a paragraph with a word in bold in its margin.
func section(d *paper.Doc, word, text string) {
	const margin = 8
	var lines []paper.Line
	for _, line := range paper.Wrap(text, d.Columns()-margin) {
		label := paper.Span{Text: paper.Left(word, margin), Style: paper.Bold}
		lines = append(lines, paper.Mixed(label, paper.Span{Text: line}))
		word = ""
	}
	d.Keep(lines...)
}

var runnerColumns = paper.Table{
	paper.Figures("NO", 2), {Head: "HORSE"}, {Head: "OWNER"}, {Head: "COLOURS"}, paper.Figures("LINE", 4),
}

// runnerTable returns columns that fit every race, spaced out to no more than 80, which the longest names fill.
func (t tonight) runnerTable() paper.Table {
	const widestGap = 3
	var rows [][]string
	for _, race := range t.races {
		for _, r := range race.Runners {
			rows = append(rows, t.runnerCells(r))
		}
	}
	table := runnerColumns.Fit(rows).WidenForASCII(rows, paper.Pica.Columns())
	gap := min((paper.Pica.Columns()-table.Width())/len(table), widestGap)
	for i := 1; i < len(table); i++ {
		table[i].Gap = gap
	}
	return table
}

func (t tonight) runnerCells(r game.Runner) []string {
	colours, line := "house colours", r.Line.String()
	if r.Silks != (game.Silks{}) {
		colours = r.Silks.Name()
	}
	if r.Scratched {
		line = "OUT"
	}
	owner := cmp.Or(t.names[r.Horse.Owner], string(r.Horse.Owner))
	return []string{strconv.Itoa(r.Post), r.Horse.Name, owner, colours, line}
}

// listRace adds a race, all on one page. A tip stands beside its runner, or in 80 columns below it.
func (t tonight) listRace(d *paper.Doc, number int, race game.DrawnRace, table paper.Table, narrow bool) {
	tips := chart.TipsFor(number, race.Form, func(post int) string { return race.Runners[post-1].Horse.Name })
	terms := fmt.Sprintf("%s, %v in prizes", notation.Furlongs(race.Furlongs), race.Purse+race.Added)
	d.Heading(chart.Headline(number, race.Name, terms), paper.Plain(tips.Pick))

	head, space := table.FormatHead(), strings.Repeat(" ", 1+table[1].Gap)
	if !narrow {
		d.SetPitch(paper.Condensed)
		head += space + paper.Left("THE RAILBIRD SAYS", chart.TipWidth)
	}
	lines := []paper.Line{paper.Styled(paper.Underline, head)}
	for _, r := range race.Runners {
		row := paper.Span{Text: table.Format(t.runnerCells(r)...), Style: paper.Bold}
		tip := cmp.Or(tips.ByPost[r.Post], "Does not run.")
		if narrow {
			lines = append(lines, paper.Mixed(row), paper.Plain("    "+space+tip))
		} else {
			lines = append(lines, paper.Mixed(row, paper.Span{Text: space + tip}))
		}
	}
	d.Keep(lines...)
	d.SetPitch(paper.Pica)
	d.Heading()
}

// listGuests gives everyone's tag, team by team if there are teams.
func (t tonight) listGuests(d *paper.Doc) {
	withTag := func(tag engine.Tag) string { return fmt.Sprintf("%s (%s)", t.names[tag], tag) }
	title := "THE GUESTS AND THEIR TAGS"
	if len(t.teams) > 0 {
		title = "THE TEAMS, AND EVERYONE'S TAG. Each member is paid the whole of a prize."
	}
	d.Gap()
	d.Heading(paper.Styled(paper.Bold, title))
	inTeam := map[engine.Tag]bool{}
	for _, team := range t.teams {
		var members []string
		for _, m := range team.Members {
			members = append(members, withTag(m.Tag))
			inTeam[m.Tag] = true
		}
		section(d, string(team.Tag), team.Name+": "+strings.Join(members, ", ")+".")
	}
	var others []string
	for _, p := range t.guests {
		if !inTeam[p.Tag] {
			others = append(others, withTag(p.Tag))
		}
	}
	switch {
	case len(others) == 0:
	case len(t.teams) > 0:
		section(d, "ALONE", english.List(others)+".")
	default:
		d.Paragraph(english.List(others) + ".")
	}
	d.Heading()
}
