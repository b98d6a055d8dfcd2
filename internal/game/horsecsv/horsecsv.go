// Package horsecsv turns horses into the rows of a CSV file, and rows into
// changes to a Register.
package horsecsv

import (
	"fmt"
	"strconv"
	"strings"

	"hhr/engine"
	"hhr/internal/text/csv"
)

// columns are those of a file of horses, in the order that [Cells] gives them.
var columns = []csv.Column{
	{Name: "id", Aliases: []string{"horse id"}},
	{Name: "name", Required: true, Aliases: []string{
		"horse name", "horse", "winner", "winning horse", "winner name", "runner", "runner name", "name of horse",
		"names", "horse names", "horses", "winners",
	}},
	{Name: "sex", Aliases: []string{"gender"}, Usual: true},
	{Name: "class", Usual: true},
	{Name: "st", Aliases: []string{"start"}},
	{Name: "mid", Aliases: []string{"middle"}},
	{Name: "str", Aliases: []string{"stretch"}},
	{Name: "owner"},
	{Name: "price", Aliases: []string{"price paid"}},
	{Name: "date", Aliases: []string{"bought", "date of purchase", "purchase date"}},
	{Name: "earnings"},
	{Name: "outings", Aliases: []string{"last five outings", "last 5 outings"}},
	{Name: "starts"},
	{Name: "ratings"},
}

// Layout returns the layout of a file of horses, which may be a plain list of names.
func Layout() csv.Layout {
	return csv.Layout{Columns: columns, MaxRows: int(engine.MaxID), ListOf: "name", KeepFew: fewOthers}
}

// Headings returns the names of the columns.
func Headings() []string {
	names := make([]string, len(columns))
	for i, c := range columns {
		names[i] = c.Name
	}
	return names
}

// Cells returns a horse's row. It has all there is to know of the horse.
func Cells(h engine.Horse) []string {
	s := h.Ratings.Summary()
	return []string{
		strconv.Itoa(int(h.ID)), csv.Text(h.Name), string(h.Sex), strconv.Itoa(int(h.Class)),
		strconv.Itoa(s.Start), strconv.Itoa(s.Middle), strconv.Itoa(s.Stretch),
		csv.Text(string(h.Owner)), h.Price.Plain(), h.Bought.String(), h.Earnings.Plain(),
		strings.ReplaceAll(h.Outings.String(), "-", " "), // a spreadsheet would take 3-1-12 for a date
		strconv.Itoa(h.Starts), strings.Trim(fmt.Sprint(h.Ratings), "[]"),
	}
}
