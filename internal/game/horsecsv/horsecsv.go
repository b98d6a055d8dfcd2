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

// Columns are those of a file of horses, in the order that [Cells] gives them.
var Columns = []csv.Column{
	{Name: "id", Aliases: []string{"horse id"}},
	{Name: "name", Aliases: []string{"horse name", "horse"}, Required: true},
	{Name: "sex", Aliases: []string{"gender"}, Required: true},
	{Name: "class", Required: true},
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

// Headings returns the names of the columns.
func Headings() []string {
	names := make([]string, len(Columns))
	for i, c := range Columns {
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
