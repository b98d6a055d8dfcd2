package chart

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hhr/internal/game"
	"hhr/internal/game/handicap"
	"hhr/internal/game/notation"
	"hhr/internal/text/paper"
)

// FiguresShown is how many of its speed figures a horse has in the FormTable.
const FiguresShown = 3

// Scratched stands in a row of the form from the style on, for a horse that will not run.
const Scratched = "SCRATCHED"

// FormTable lays out the form of a whole field, with a FormRow for each starter.
var FormTable = paper.Table{
	paper.Figures("PP", 2), {Head: "HORSE", Width: 23}, paper.Figures("ODDS", 4),
	{Head: "STYLE", Width: 7, Whole: true},
	paper.Figures("CLASS", 6), paper.Figures("st", 3), paper.Figures("mid", 3), paper.Figures("str", 3),
	{Head: "FIGURES", Width: 4*FiguresShown - 1}, {Head: "TROUBLE", Width: 8},
}

// Distance words the length of a race: "6 furlongs, a sprint".
func Distance(furlongs int) string {
	kind := "route"
	if handicap.IsSprint(furlongs) {
		kind = "sprint"
	}
	return notation.Furlongs(furlongs) + ", a " + kind
}

// FormOf returns a post's form, unless it has been scratched.
func FormOf(f *game.Field, post int) (handicap.Runner, bool) {
	i := slices.IndexFunc(f.Form.Runners, func(r handicap.Runner) bool { return r.Post == post })
	if i < 0 {
		return handicap.Runner{}, false
	}
	return f.Form.Runners[i], true
}

// FormRow returns a starter's row of the FormTable.
func FormRow(f *game.Field, s game.Starter) string { return FormTable.Format(FormCells(f, s)...) }

// FormCells returns the cells of a FormRow.
func FormCells(f *game.Field, s game.Starter) []string {
	n := strconv.Itoa
	r, ok := FormOf(f, s.Post)
	if !ok {
		return []string{n(s.Post), s.Horse.Name, "", Scratched}
	}
	odds, figures, trouble := "", "  -", ""
	if f.LineUp {
		odds = s.Odds.String()
	}
	if len(r.Runs) > 0 {
		figures, trouble = latestFigures(r.Runs), r.Runs[0].Trouble.String()
	}
	style := strings.TrimSuffix(handicap.StyleOf(r.Ratings).String(), "-runner")
	return []string{n(s.Post), s.Horse.Name, odds, style, n(int(r.Class)),
		n(r.Ratings.Start), n(r.Ratings.Middle), n(r.Ratings.Stretch), figures, trouble}
}

func latestFigures(runs []handicap.Run) string {
	var figures []string
	for _, run := range runs[:min(len(runs), FiguresShown)] {
		figures = append(figures, fmt.Sprintf("%3d", run.Figure()))
	}
	return strings.Join(figures, " ")
}

// Unraced stands for the past performances of a horse that has none.
func Unraced(name string) string { return name + " has not raced at this track." }
