// Package starter reads the horses, program and courses that a new track begins with.
package starter

import (
	"cmp"
	"errors"
	"io/fs"
	"math"

	"hhr/data"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/race"
	"hhr/internal/game"
	"hhr/internal/game/shape"
	"hhr/internal/text/csv"
)

// Track returns a track in its original conditions.
func Track() (*game.State, error) {
	horses, horsesErr := Horses()
	courses, coursesErr := Courses()
	program, programErr := Program()
	if err := errors.Join(horsesErr, coursesErr, programErr); err != nil {
		return nil, err
	}
	return game.New(horses, courses[0], program)
}

// Horses returns the starting Register: unraced, owned by the Track, and
// numbered from the best down.
func Horses() (engine.Register, error) {
	var id engine.ID
	headings := []string{"name", "sex", "class", "st", "mid", "str", "break", "turn", "stays"}
	return rows("horses/register.csv", headings, func(c *cells) engine.Horse {
		id++
		summary := engine.Summary{Start: c.whole("st"), Middle: c.whole("mid"), Stretch: c.whole("str")}
		s := shape.Shape{
			Gate: c.between("break", -2, 2), Turn: c.between("turn", 0, 2),
			Stays: c.between("stays", engine.MinFurlongs, engine.MaxFurlongs),
		}
		return engine.Horse{
			ID: id, Name: c.Text("name"), Sex: engine.Sex(c.Text("sex")), Class: engine.Class(c.whole("class")),
			Ratings: s.Ratings(summary), Owner: engine.Track,
		}
	})
}

// Typical returns the st, mid and str of an even-paced horse of the given class,
// for a new horse that comes without any. In the starting Register they are 100
// at class 5,000, and gain two and a half points each time that class doubles.
func Typical(class engine.Class) engine.Summary {
	rating := 100 + int(math.Round(2.5*math.Log2(float64(max(class, engine.MinClass))/5000)))
	return engine.Summary{Start: rating, Middle: rating, Stretch: rating}
}

// Courses returns the ready-made courses. A new track has the first.
func Courses() ([]game.Course, error) {
	headings := []string{"name", "lap", "straight", "finish", "direction", "dirt", "infield", "rail"}
	return rows("courses/courses.csv", headings, func(c *cells) game.Course {
		color := func(column string) game.Color { return game.ColorNamed(c.Text(column)) }
		return game.Course{
			Name: c.Text("name"), Dirt: color("dirt"), Infield: color("infield"), Rail: color("rail"),
			Shape: race.Course{
				Lap: c.whole("lap"), Straight: c.whole("straight"), Finish: c.whole("finish"),
				Clockwise: c.Text("direction") == "right",
			},
		}
	})
}

// Program returns the sample program of ten races.
func Program() (engine.Program, error) {
	headings := []string{
		"name", "furlongs", "purse", "added", "low", "high", "entry", "supplemental", "claiming",
		"sexes", "winless", "supplements_to_winner",
	}
	races, err := rows("programs/sample.csv", headings, func(c *cells) engine.Conditions {
		return engine.Conditions{
			Name: c.Text("name"), Furlongs: c.whole("furlongs"), Purse: c.dollars("purse"), Added: c.dollars("added"),
			Low: engine.Class(c.whole("low")), High: engine.Class(c.whole("high")),
			EntryFee: c.dollars("entry"), Supplement: c.dollars("supplemental"), Claiming: c.dollars("claiming"),
			Sexes: c.Text("sexes"), NonWinners: c.Text("winless") == "yes",
			SupplementsToWinner: c.Text("supplements_to_winner") == "yes",
		}
	})
	return engine.Program{Name: "Sample Program", Races: races}, err
}

// rows reads one of the embedded tables, and converts and validates each of its rows.
func rows[T interface{ Validate() error }](path string, headings []string, convert func(*cells) T) ([]T, error) {
	text, err := fs.ReadFile(data.FS, path)
	if err != nil {
		return nil, err
	}
	columns := make([]csv.Column, len(headings))
	for i, heading := range headings {
		columns[i] = csv.Column{Name: heading, Required: true}
	}
	t, err := csv.Layout{Columns: columns, MaxRows: int(engine.MaxID)}.Parse(path, string(text))
	if err != nil {
		return nil, err
	}
	all := make([]T, len(t.Rows))
	for i, row := range t.Rows {
		c := cells{Row: row}
		all[i] = convert(&c)
		if c.err != nil {
			return nil, c.err
		}
		if err := all[i].Validate(); err != nil {
			return nil, row.Errorf("%w", err)
		}
	}
	return all, nil
}

// cells reads a row, and keeps its first fault. An empty number is zero.
type cells struct {
	csv.Row
	err error
}

func (c *cells) whole(column string) int {
	if c.Text(column) == "" {
		return 0
	}
	return c.between(column, 0, int(money.Max/money.Dollar))
}

// between reads a number that is in range even if the row has a fault.
func (c *cells) between(column string, least, most int) int {
	n, err := c.Whole(column, least, most)
	if err != nil {
		c.err = cmp.Or(c.err, err)
		return least
	}
	return n
}

func (c *cells) dollars(column string) money.Cents {
	return money.Cents(c.whole(column)) * money.Dollar
}
