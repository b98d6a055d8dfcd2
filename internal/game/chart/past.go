package chart

import (
	"strconv"
	"strings"

	"hhr/internal/game"
	"hhr/internal/game/handicap"
	"hhr/internal/game/notation"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

// Past lays out past performances, in at most 76 columns.
type Past struct {
	Yearly bool // see game.View.Yearly
}

// Table has a column for each of the Cells.
func (p Past) Table() paper.Table {
	meet, gap := 4, 1
	if p.Yearly {
		meet, gap = 5, 0
	}
	return paper.Table{
		paper.Figures("MEET", meet), paper.Figures("RACE", 4), paper.Figures("FURL", 4), paper.Figures("CLASS", 5),
		paper.Figures("PP", 2), paper.Figures("1/4", 3), paper.Figures("FINISH", 10), {Width: 11},
		paper.Figures("TIME", 6), paper.Figures("ODDS", 4), paper.Figures("FIG", 3),
		{Head: "TROUBLE", Width: 8, Gap: gap},
	}
}

// Head returns the heading for the lines.
func (p Past) Head() string { return strings.TrimRight(p.Table().FormatHead(), " ") }

// Line returns the line for one run.
func (p Past) Line(r handicap.Run) string {
	return strings.TrimRight(p.Table().Format(p.Cells(r)...), " ")
}

// Cells returns a run's row of the Table.
func (p Past) Cells(r handicap.Run) []string {
	gap := "beaten "
	if r.Finish == 1 {
		gap = "won by "
	}
	n := strconv.Itoa
	finish := english.Ordinal(r.Finish) + " of " + n(r.Runners)
	return []string{
		game.ShortMeet(r.Meet, p.Yearly), n(r.Race), n(r.Furlongs), n(int(r.Class)), n(r.Post), n(r.Quarter),
		finish, gap + notation.Margin(r.Behind), r.Time.String(), r.Odds.String(), n(r.Figure()), r.Trouble.String(),
	}
}
