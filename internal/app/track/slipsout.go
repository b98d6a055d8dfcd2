package track

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"hhr/internal/text/csv"
)

// writeSlips writes a table's rows back, with what each cost and pays, and then the columns that play no part.
func writeSlips(w io.Writer, t *csv.Table, slips []slip) error {
	headings := []string{"type", "amount", "posts", "cost", "pays", "note"}
	if t.Has("tag") {
		headings = append(headings, "tag")
	}
	others := slices.DeleteFunc(t.Others(), func(column csv.Other) bool {
		isFilled := func(row csv.Row) bool { return row.Other(column) != "" }
		return column.Heading == "" && !slices.ContainsFunc(t.Rows, isFilled)
	})
	out := csv.NewWriter(w, addHeadings(headings, others)...)
	for i, row := range t.Rows {
		s := slips[i]
		kind, amount, posts := asTyped(row, "type"), asTyped(row, "amount"), asTyped(row, "posts")
		var note string
		if s.refusal == nil {
			kind, amount, posts = string(s.Type), s.Amount.Plain(), s.Posts()
		} else {
			note = "NO BET: " + oneLine(s.refusal.Error())
		}
		cells := []string{kind, amount, posts, s.cost.Plain(), s.pays.Plain(), note}
		if t.Has("tag") {
			cells = append(cells, asTyped(row, "tag"))
		}
		for _, column := range others {
			cells = append(cells, csv.Inert(oneLine(row.Other(column))))
		}
		out.Row(cells...)
	}
	return out.Flush()
}

// addHeadings adds the other columns' headings. One that is taken gets
// a number, so that a script that looks for "pays" finds the new figure.
func addHeadings(headings []string, others []csv.Other) []string {
	uses := map[string]int{}
	for _, heading := range headings {
		uses[heading] = 1
	}
	for _, column := range others {
		heading := cmp.Or(csv.Inert(oneLine(column.Heading)), fmt.Sprint("column_", column.Position+1))
		for key := strings.ToLower(heading); uses[key] > 0; key = strings.ToLower(heading) {
			uses[key]++
			heading = fmt.Sprint(heading, "_", uses[key])
		}
		uses[strings.ToLower(heading)] = 1
		headings = append(headings, heading)
	}
	return headings
}

// asTyped gives a cell back as it came, but safe on a terminal and in a spreadsheet.
func asTyped(row csv.Row, column string) string {
	text := oneLine(row.Text(column))
	if _, err := strconv.ParseUint(strings.Replace(text, ".", "", 1), 10, 64); err == nil {
		return text // a spreadsheet may safely take this for a number
	}
	return csv.Text(text)
}

// oneLine drops what could act on a terminal, and keeps any script, since slips never
// reach the game's screen. A full-width = is narrowed, for it too can start a formula.
func oneLine(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case !unicode.IsGraphic(r):
			return -1
		}
		return r
	}, width.Fold.String(text))
}
