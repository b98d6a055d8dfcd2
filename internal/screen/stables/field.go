package stables

import (
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game/handicap"
	"hhr/internal/game/notation"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

// fieldTable lays out a race's runners. The first column is for an owner's tag, or the key that picks a horse.
func fieldTable(first string, r race) paper.Table {
	line, lastRuns := "LINE", ""
	if r.over {
		line = "RAN"
	}
	if slices.ContainsFunc(r.runners, func(each runner) bool { return each.Horse.Outings != engine.Outings{} }) {
		lastRuns = "LAST RUNS"
	}
	return paper.Table{
		{Head: first, Width: tagWidth}, paper.Figures("PP", 2), {Head: "HORSE", Width: engine.MaxNameLen},
		paper.Figures(line, 4), {Head: "STYLE", Width: 7, Gap: 1},
		paper.Figures("CLASS", 6), paper.Figures("st", 3), paper.Figures("mid", 3), paper.Figures("str", 3),
		{Head: lastRuns, Width: 9, Gap: 1},
	}
}

const tagWidth = 5

// fieldRow returns a runner's row of a fieldTable.
func fieldRow(table paper.Table, first string, r race, of runner) crt.Row {
	const lastRuns = 3
	h, ratings := of.Horse, of.Horse.Ratings.Summary()
	clear(h.Outings[lastRuns:])
	return describe.Row(table, widgets.Bright, first, of.Post, h.Name, r.lineOrFinish(of), style(h),
		int(h.Class), ratings.Start, ratings.Middle, ratings.Stretch, h.Outings)
}

// style names a horse's way of running in one word.
func style(h engine.Horse) string {
	return strings.TrimSuffix(handicap.StyleOf(h.Ratings.Summary()).String(), "-runner")
}

// terms words a race's name, distance and prize money, with any takings of the sale.
func (r race) terms() string {
	return fmt.Sprintf("%s: %s, %v", r.Name, notation.Furlongs(r.Furlongs), r.Purse+r.Added)
}

// lineOrFinish returns a runner's morning line, until it has run.
func (r race) lineOrFinish(of runner) string {
	switch {
	case of.place == 1:
		return "WON"
	case of.place > 1:
		return english.Ordinal(of.place)
	case of.Scratched, r.over:
		return "out"
	case of.Line == 0:
		return "-"
	}
	return of.Line.String()
}
