package chart

import (
	"fmt"
	"strconv"
	"strings"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

// Terms words the conditions of a race, as a program prints them.
func Terms(c engine.Conditions) string {
	text := fmt.Sprintf("%d furlongs. Purse %s", c.Furlongs, c.Purse)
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

var pastColumns = paper.Table{
	{Head: "MEET", Width: 4, Right: true}, {Head: "RACE", Width: 4, Right: true}, {Head: "DIST", Width: 4, Right: true},
	{Head: "CLASS", Width: 6, Right: true}, {Head: "PP", Width: 3, Right: true}, {Head: "1/4", Width: 4, Right: true},
	{Head: "FINISH", Width: 11, Right: true}, {Head: "", Width: 10},
	{Head: "TIME", Width: 6, Right: true}, {Head: "ODDS", Width: 5, Right: true},
}

// PastHead returns the heading for the lines of Past.
func PastHead() string { return pastColumns.Head().String() }

// Past returns one line of a horse's past performances, as wide as PastHead.
func Past(r game.Run) string {
	gap := "beaten "
	if r.Finish == 1 {
		gap = "won by "
	}
	return pastColumns.Format(strconv.Itoa(r.Meet), strconv.Itoa(r.Race), fmt.Sprintf("%df", r.Furlongs), strconv.Itoa(int(r.Class)),
		strconv.Itoa(r.Post), strconv.Itoa(r.Quarter), fmt.Sprintf("%s of %d", english.Ordinal(r.Finish), r.Runners), gap+lengths(r.Behind),
		r.Time.String(), r.Odds.String())
}
