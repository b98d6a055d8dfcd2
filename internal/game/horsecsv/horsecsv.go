// Package horsecsv turns horses into the rows of a CSV file, and rows into
// changes to a Register.
package horsecsv

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game/starter"
	"hhr/internal/text/cp437"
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

// A row reads its cells into a horse, and keeps its first fault.
// An empty cell leaves that part of the horse as it is.
type row struct {
	csv.Row
	err error
}

// given reports whether a cell has a value. A dash is none, as in the REGISTER.
func (r *row) given(column string) bool {
	return r.err == nil && r.Text(column) != "" && r.Text(column) != "-"
}

// fail keeps err, if it is the first fault.
func (r *row) fail(err error) {
	if r.err == nil && err != nil {
		r.err = r.Errorf("%w", err)
	}
}

func whole[T ~int](r *row, column string, into *T, low, high T) {
	if r.given(column) {
		var n int
		n, r.err = r.Whole(column, int(low), int(high))
		*into = T(n)
	}
}

func (r *row) cents(column string, into *money.Cents) {
	if r.given(column) {
		var n int64
		n, r.err = r.Cents(column)
		*into = money.Cents(n)
	}
}

// name returns the name as the Register would have it.
func (r *row) name() string {
	typed := r.Text("name")
	name := strings.Join(strings.Fields(cp437.Fold(typed)), " ")
	if strings.Count(name, "?") > strings.Count(typed, "?") {
		r.fail(fmt.Errorf("the name %.40q has characters that the game's screen (code page 437) cannot show", typed))
	}
	return name
}

// rewrite returns h with the row's cells in it.
func (r *row) rewrite(h engine.Horse) engine.Horse {
	var err error
	h.Name = r.name()
	h.Sex, err = engine.ParseSex(strings.TrimSuffix(r.Text("sex"), "."))
	r.fail(err)
	if !r.given("class") {
		r.fail(errors.New("class is empty"))
	}
	whole(r, "class", &h.Class, engine.MinClass, engine.MaxClass)
	h.Ratings = r.ratings(h)
	if r.given("owner") {
		h.Owner = engine.Tag(strings.ToUpper(cp437.Fold(r.Text("owner"))))
	}
	r.cents("price", &h.Price)
	r.cents("earnings", &h.Earnings)
	whole(r, "starts", &h.Starts, 0, math.MaxInt32)

	// An exported horse may have no date and no outings. So beside a price or
	// earnings, an empty cell for one of those means that there is none.
	if r.given("date") {
		var day time.Time
		day, r.err = r.Date("date")
		h.Bought = engine.DateOf(day)
	} else if r.given("price") && r.Has("date") {
		h.Bought = engine.Date{}
	}
	if r.given("outings") || r.given("earnings") && r.Has("outings") {
		h.Outings, err = engine.ParseOutings(strings.TrimSuffix(r.Text("outings"), ".0"))
		r.fail(err)
	}
	r.fail(h.Validate())
	return h
}

func (r *row) ratings(h engine.Horse) engine.Ratings {
	ratings := h.Ratings
	if ratings == (engine.Ratings{}) {
		ratings = engine.NewRatings(starter.Typical(h.Class))
	}
	if r.given("ratings") {
		words := strings.Fields(r.Text("ratings"))
		for i := range ratings {
			var tenths int64
			if len(words) == len(ratings) {
				tenths, _ = strconv.ParseInt(words[i], 10, 16) // a bad one comes out of range
			}
			ratings[i] = int16(tenths)
			if tenths < 1 || tenths > maxTenths {
				r.fail(fmt.Errorf("ratings are %d numbers from 1 to %d, or else empty", len(ratings), maxTenths))
			}
		}
	}
	s := ratings.Summary()
	whole(r, "st", &s.Start, engine.MinRating, engine.MaxRating)
	whole(r, "mid", &s.Middle, engine.MinRating, engine.MaxRating)
	whole(r, "str", &s.Stretch, engine.MinRating, engine.MaxRating)
	return ratings.Rescale(s)
}

const maxTenths = 9999
