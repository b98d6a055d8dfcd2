// Package bookie holds the rules that the Clubhouse's betting games share: a
// British bookmaker's fixed odds, money in pounds and pence, and refusals.
package bookie

import "fmt"

// A Refusal is an error that tells a player, in a whole sentence, why
// something cannot be done.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// Refusef formats a Refusal.
func Refusef(format string, args ...any) error { return Refusal(fmt.Sprintf(format, args...)) }

// Must wraps a call that can fail only if the program is wrong, such as one
// that reads built-in data.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
