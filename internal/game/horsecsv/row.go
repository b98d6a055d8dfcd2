package horsecsv

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game/starter"
	"hhr/internal/text/cp437"
	"hhr/internal/text/csv"
)

// A row reads its cells into a horse, and keeps its faults.
// An empty cell leaves that part of the horse as it is.
type row struct {
	csv.Row
	faults []fault
}

// A fault is why a row will not do.
type fault struct {
	err     error
	columns []string // those without which it would not be one
}

// ok keeps err, if there is one, as a fault of the given columns.
func (r *row) ok(err error, columns ...string) bool {
	if err != nil {
		r.faults = append(r.faults, fault{err, columns})
	}
	return err == nil
}

// refuse keeps a fault that shows a cell, and goes on to say why it will not do.
func (r *row) refuse(column, format string, args ...any) {
	r.ok(r.Refuse(column, fmt.Errorf(format, args...)), column)
}

// given reports whether a cell has a value. A dash is none, as in the REGISTER.
func (r *row) given(column string) bool { return r.Text(column) != "" && r.Text(column) != "-" }

// known is given, for a cell that public lists often mark as unknown.
func (r *row) known(column string) bool {
	unknown := []string{"?", "na", "n/a", "nan", "null", "unknown"}
	return r.given(column) && !slices.Contains(unknown, strings.ToLower(r.Text(column)))
}

func whole[T ~int](r *row, column string, into *T, low, high T) {
	if !r.given(column) {
		return
	}
	n, err := r.Whole(column, int(low), int(high))
	if r.ok(err, column) {
		*into = T(n)
	}
}

func (r *row) cents(column string, into *money.Cents) {
	if !r.given(column) {
		return
	}
	n, err := r.Cents(column)
	switch {
	case !r.ok(err, column):
	case n < 0:
		r.refuse(column, "cannot be negative")
	default:
		*into = money.Cents(n)
	}
}

func (r *row) name() string { return cp437.Tidy(r.Text("name")) }

// checkLetters refuses a name that has lost letters in being folded.
func (r *row) checkLetters(name string) {
	switch {
	case name == "":
		r.ok(r.Errorf("a horse's name cannot be blank"))
	case strings.Count(name, "?") > strings.Count(r.Text("name"), "?"):
		r.ok(r.Refuse("name", errors.New("has characters that the game's screen (code page 437) cannot show")))
	}
}

// checkLength refuses a name that the Register has no room for.
func (r *row) checkLength(name string) {
	if n := utf8.RuneCountInString(name); n > engine.MaxNameLen {
		r.ok(r.Refuse("name", fmt.Errorf("has %d characters, and may have at most %d", n, engine.MaxNameLen)))
	}
}

// rewrite returns h with the row's cells in it, but for the ID# and the name.
func (r *row) rewrite(h engine.Horse) engine.Horse {
	if r.known("sex") {
		sex, ok := readSex(r.Text("sex"), h.Sex)
		if !ok {
			r.refuse("sex", "is not H, C, G, M or F, or a word for one")
		}
		h.Sex = sex
	}
	if r.known("class") {
		whole(r, "class", &h.Class, engine.MinClass, engine.MaxClass)
	}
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
		day, err := r.Date("date")
		r.ok(err, "date")
		h.Bought = engine.DateOf(day)
	} else if r.given("price") && r.Has("date") {
		h.Bought = engine.Date{}
	}
	if r.given("outings") || r.given("earnings") && r.Has("outings") {
		outings, err := engine.ParseOutings(strings.TrimSuffix(r.Text("outings"), ".0"))
		if err != nil {
			r.refuse("outings", "is not up to five places, such as 3 1 12")
		}
		h.Outings = outings
	}
	return h
}

func (r *row) ratings(h engine.Horse) engine.Ratings {
	ratings := h.Ratings
	if ratings == (engine.Ratings{}) {
		ratings = engine.NewRatings(starter.Typical(h.Class))
	}
	if r.given("ratings") {
		given, ok := readRatings(r.Text("ratings"))
		if !ok {
			r.refuse("ratings", "is not %d numbers from 1 to %d", len(ratings), maxTenths)
			return ratings
		}
		ratings = given
	}
	s := ratings.Summary()
	whole(r, "st", &s.Start, engine.MinRating, engine.MaxRating)
	whole(r, "mid", &s.Middle, engine.MinRating, engine.MaxRating)
	whole(r, "str", &s.Stretch, engine.MinRating, engine.MaxRating)
	return ratings.Rescale(s)
}

const maxTenths = 9999

func readRatings(text string) (ratings engine.Ratings, ok bool) {
	words := strings.Fields(text)
	if len(words) != len(ratings) {
		return ratings, false
	}
	for i, word := range words {
		tenths, err := strconv.Atoi(word)
		if err != nil || tenths < 1 || tenths > maxTenths {
			return ratings, false
		}
		ratings[i] = int16(tenths)
	}
	return ratings, true
}
