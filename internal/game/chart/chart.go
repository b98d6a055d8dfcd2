// Package chart writes a race up as a racing paper does, and saves it in an
// .RCE file from which it can be shown again.
//
// All that it lays out fits in 80 columns, unless a Layout is Compact, and adds
// nothing beyond ASCII to the names.
package chart

import (
	"fmt"
	"slices"
	"strings"

	"hhr/internal/game"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
	"hhr/internal/text/phrase"
)

const columns = 80

// Headline returns the line that heads a race, with a note at its right.
func Headline(number int, name, note string) paper.Line {
	left := paper.Span{Text: fmt.Sprintf("RACE %d  %s", number, name), Style: paper.Bold}
	return paper.Mixed(left, paper.Span{Text: paper.Right(note, columns-left.Width())})
}

// ResultHeadline returns the Headline of a race that has been run, with its meet and its date.
func ResultHeadline(r game.Result, meetName string) paper.Line {
	when := strings.TrimSpace(fmt.Sprintf("%s  %s", meetName, r.Date))
	return Headline(r.Race, r.Conditions.Name, when)
}

func conditions(r game.Result) []paper.Line {
	return paper.Paragraph(r.Course.Name+". "+Terms(r.Conditions), columns)
}

// summary gives the times, and why the race went as it did.
func summary(r game.Result) []paper.Line {
	var splits []string
	for _, t := range append(slices.Clone(r.Fractions), r.Finishers[0].Time) {
		splits = append(splits, t.String())
	}
	return []paper.Line{paper.Plain("Time " + strings.Join(splits, ", ") + "."), paper.Plain(Why(r))}
}

func footnotes(r game.Result) []paper.Line {
	var purses, claims, scratched []string
	for i, f := range r.Finishers {
		if f.Purse > 0 {
			purses = append(purses, fmt.Sprint(english.Ordinal(i+1), " ", f.Purse))
		}
		if f.ClaimedBy != "" {
			price := f.ClaimPrice(r.Conditions)
			claims = append(claims, fmt.Sprintf("%s by %s for %s", f.Horse.Name, f.ClaimedBy, price))
		}
	}
	for _, s := range r.Scratched {
		scratched = append(scratched, s.Horse.Name)
	}
	return slices.Concat(list("Purse", purses), list("Claimed", claims), list("Scratched", scratched))
}

// list returns "Label: a; b." or, with no items, nothing.
func list(label string, items []string) []paper.Line {
	if len(items) == 0 {
		return nil
	}
	text := label + ": " + strings.Join(items, "; ")
	return paper.Paragraph(text+phrase.After(text, "."), columns)
}
