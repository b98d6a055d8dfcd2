// Package bookie holds the rules that the Clubhouse's betting games share: a
// British bookmaker's fixed odds, money in pounds and pence, refusals, and the
// reading of built-in data.
package bookie

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"io/fs"

	"hhr/data"
)

// A Refusal is an error that tells a player, in a whole sentence, why
// something cannot be done.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// Refusef formats a Refusal.
func Refusef(format string, args ...any) error { return Refusal(fmt.Sprintf(format, args...)) }

// Must wraps a call that can fail only if the program is wrong.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// File returns a file of the built-in data.
func File(name string) []byte { return Must(fs.ReadFile(data.FS, name)) }

// Rows returns the rows below the heading of a built-in CSV file.
func Rows(name string) [][]string {
	return Must(csv.NewReader(bytes.NewReader(File(name))).ReadAll())[1:]
}
