// Package starter reads the horses, program and courses that a new track begins with.
package starter

import (
	"errors"
	"io/fs"

	"hhr/data"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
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

// rows reads one of the embedded tables, and converts each of its rows.
func rows[T any](path string, headings []string, convert func(*cells) T) ([]T, error) {
	text, err := fs.ReadFile(data.FS, path)
	if err != nil {
		return nil, err
	}
	columns := make([]csv.Column, len(headings))
	for i, heading := range headings {
		columns[i] = csv.Column{Name: heading, Required: true}
	}
	t, err := csv.Parse(path, string(text), columns, int(engine.MaxID))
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
	}
	return all, nil
}

// cells reads a row, and keeps its first fault. An empty number is zero.
type cells struct {
	csv.Row
	err error
}

func (c *cells) whole(column string) int {
	if c.err != nil || c.Text(column) == "" {
		return 0
	}
	var n int
	n, c.err = c.Whole(column, 0, int(money.Max/money.Dollar))
	return n
}

func (c *cells) dollars(column string) money.Cents {
	return money.Cents(c.whole(column)) * money.Dollar
}

func (c *cells) check(err error) {
	if c.err == nil && err != nil {
		c.err = c.Errorf("%w", err)
	}
}
