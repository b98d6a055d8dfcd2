package chart

import (
	"fmt"
	"strconv"
	"strings"

	"hhr/engine"
	"hhr/internal/game/handicap"
	"hhr/internal/game/notation"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

// Terms words the conditions of a race, as a program prints them.
func Terms(c engine.Conditions) string {
	text := fmt.Sprintf("%s. Purse %s", notation.Furlongs(c.Furlongs), c.Purse)
	if c.Added > 0 {
		text += fmt.Sprintf(", and %s added for the winner", c.Added)
	}
	text += ". Class " + c.Band()
	if c.Sexes != "" {
		words := make([]string, 0, len(c.Sexes))
		for _, letter := range c.Sexes {
			words = append(words, strings.ToLower(engine.Sex(letter).Word()))
		}
		text += "; " + strings.Join(words, " or ") + " only"
	}
	if c.NonWinners {
		text += "; no win in the last five outings"
	}
	text += fmt.Sprintf(". Entry %s", c.EntryFee)
	if c.Supplement > 0 {
		text += fmt.Sprintf(", and %s more below class %d", c.Supplement, c.Low)
		if c.SupplementsToWinner {
			text += ", which goes to the winner"
		}
	}
	if c.Claiming > 0 {
		text += fmt.Sprintf(". Claiming price %s", c.Claiming)
	}
	return text + "."
}

// PastTable lays out past performances, with the PastCells of each.
var PastTable = paper.Table{
	paper.Figures("MEET", 4), paper.Figures("RACE", 4), paper.Figures("FURL", 4), paper.Figures("CLASS", 5),
	paper.Figures("PP", 2), paper.Figures("1/4", 3), paper.Figures("FINISH", 10), {Width: 11},
	paper.Figures("TIME", 6), paper.Figures("ODDS", 4), paper.Figures("FIG", 3), {Head: "TROUBLE", Width: 8, Gap: 1},
}

// PastHead returns the heading for the lines of Past.
func PastHead() string { return strings.TrimRight(PastTable.FormatHead(), " ") }

// Past returns one line of a horse's past performances, in at most 76 columns.
func Past(r handicap.Run) string { return strings.TrimRight(PastTable.Format(PastCells(r)...), " ") }

// PastCells returns a run's row of the PastTable.
func PastCells(r handicap.Run) []string {
	gap := "beaten "
	if r.Finish == 1 {
		gap = "won by "
	}
	n := strconv.Itoa
	finish := english.Ordinal(r.Finish) + " of " + n(r.Runners)
	return []string{n(r.Meet), n(r.Race), n(r.Furlongs), n(int(r.Class)), n(r.Post), n(r.Quarter),
		finish, gap + notation.Margin(r.Behind), r.Time.String(), r.Odds.String(), n(r.Figure()), r.Trouble.String()}
}
