// Package chart writes a race up as a racing paper does, and saves it in an
// .RCE file from which it can be shown again.
//
// All that it lays out fits in 80 columns, and adds nothing beyond ASCII to
// the names.
package chart

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hhr/engine/race"
	"hhr/internal/game"
	"hhr/internal/game/notation"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
	"hhr/internal/text/phrase"
)

const columns = 80

const legend = "Each call gives a horse's place, and its lengths ahead of the next. " +
	"ST is the break, and STR a furlong out. Prices are for $2."

// Doc returns the charts of one or more races of a meet, and a legend.
func Doc(races ...game.Result) *paper.Doc {
	d := &paper.Doc{Title: "RESULTS", Note: fmt.Sprint("Meet ", races[0].Meet)}
	for _, r := range races {
		d.Keep(Lines(r)...)
		d.Gap()
	}
	d.Paragraph(legend)
	return d
}

// Lines returns the chart of a race. Without its frames, there are no calls
// before the finish and no trips.
func Lines(r game.Result) []paper.Line {
	const void = "VOID: fewer than two runners were left. Fees, bets and claims went back."
	when := strings.TrimSpace(fmt.Sprintf("Meet %d  %s", r.Meet, r.Date))
	lines := []paper.Line{Headline(r.Race, r.Conditions.Name, when)}
	lines = append(lines, paper.Paragraph(r.Course.Name+". "+Terms(r.Conditions), columns)...)
	parts := [][]paper.Line{paper.Paragraph(void, columns), prices(r)}
	if !r.Void() {
		parts = [][]paper.Line{append(runningLines(r), times(r), paper.Plain(Why(r))), prices(r), trips(r)}
	}
	for _, part := range append(parts, footnotes(r)) {
		if len(part) > 0 {
			lines = append(append(lines, paper.Line{}), part...)
		}
	}
	return lines
}

// Headline returns the line that heads a race, with a note at its right.
func Headline(number int, name, note string) paper.Line {
	left := paper.Span{Text: fmt.Sprintf("RACE %d  %s", number, name), Style: paper.Bold}
	return paper.Mixed(left, paper.Span{Text: paper.Right(note, columns-left.Width())})
}

// A call is a point at which the order is taken.
type call struct {
	name string
	move int
}

// calls returns the points of call that a race has frames for, short of the wire.
func calls(r game.Result) []call {
	stretch := len(r.Frames) - 3 // a furlong before the last
	points := []call{{"1/4", 4}, {"1/2", 8}, {"3/4", 12}}
	if stretch == 8 {
		points[1] = call{"3/8", 6}
	}
	points = slices.DeleteFunc(points, func(c call) bool { return c.move >= stretch })
	if stretch > 0 {
		points = append(points, call{"STR", stretch})
	}
	return points
}

func runningLines(r game.Result) []paper.Line {
	points := calls(r)
	table := paper.Table{paper.Figures("PP", 2), {Head: "HORSE", Width: 24}}
	if len(points) > 0 {
		table = append(table, paper.Figures("ST", 2))
	}
	for _, c := range append(points, call{name: "FIN"}) {
		table = append(table, paper.Column{Head: " " + c.name, Width: len("16 ") + notation.MarginWidth})
	}
	table = append(table, paper.Figures("TIME", 6), paper.Figures("ODDS", 5))
	table[1].Width -= max(table.Width()-columns, 0) // the trips give the names in full

	lines := []paper.Line{table.Head()}
	for i, f := range r.Finishers {
		cells := []string{strconv.Itoa(f.Post), f.Horse.Name}
		if len(points) > 0 {
			cells = append(cells, strconv.Itoa(placeAt(r, f.Post, 1)))
		}
		for _, c := range points {
			cells = append(cells, standing(r.Frames[c.move], f.Post))
		}
		finish := fmt.Sprintf("%2d", i+1)
		if i+1 < len(r.Finishers) {
			finish += " " + notation.Margin(r.Finishers[i+1].Margin)
		}
		lines = append(lines, table.Row(append(cells, finish, f.Time.String(), f.Odds.String())...))
	}
	return lines
}

// standing writes a horse's place in a frame, and its lead over the next.
func standing(f race.Frame, post int) string {
	at, _ := f.Horse(post)
	if at.Place >= len(f.Horses) {
		return fmt.Sprintf("%2d", at.Place)
	}
	return fmt.Sprintf("%2d %s", at.Place, notation.Margin(f.Horses[at.Place].Behind-at.Behind))
}

func placeAt(r game.Result, post, move int) int {
	at, _ := r.Frames[move].Horse(post)
	return at.Place
}

func times(r game.Result) paper.Line {
	var splits []string
	for _, t := range append(slices.Clone(r.Fractions), r.Finishers[0].Time) {
		splits = append(splits, t.String())
	}
	return paper.Plain("Time " + strings.Join(splits, ", ") + ".")
}

// trips lists the runners again, with what the race did for each.
func trips(r game.Result) []paper.Line {
	table := paper.Table{{Head: "HORSE"}, {Head: "OWNER"}, {Head: "CLASS", Right: true}, {Right: true}}
	var rows [][]string
	for _, f := range r.Finishers {
		change := ""
		if f.NewClass != f.Horse.Class {
			change = fmt.Sprintf("%+d", f.NewClass-f.Horse.Class)
		}
		rows = append(rows, []string{f.Horse.Name, string(f.Horse.Owner), strconv.Itoa(int(f.NewClass)), change})
	}
	table = table.Fit(rows)
	room := columns - table.Width() - 1
	if len(calls(r)) > 0 {
		table = append(table, paper.Column{Head: "TRIP", Width: room})
	}
	lines := []paper.Line{table.Head()}
	for i, row := range rows {
		comment := paper.Wrap(tripWords(r, i), room)
		if len(comment) == 0 {
			comment = []string{""}
		}
		for _, text := range comment {
			lines = append(lines, table.Row(append(row, text)...))
			row = make([]string, len(row))
		}
	}
	return lines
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
