package game

import (
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"

	"hhr/engine/money"
	"hhr/internal/text/cp437"
)

// firstError returns the first of some checks to fail.
func firstError(checks ...error) error { return cmp.Or(checks...) }

// tidy makes a name safe for every screen, printer and file.
func tidy(name string) string { return strings.Join(strings.Fields(cp437.Fold(name)), " ") }

func checkName(what, name string, limit int) error {
	if n := utf8.RuneCountInString(name); n < 1 || n > limit || name != tidy(name) {
		return fmt.Errorf("%s is 1 to %d plain characters", what, limit)
	}
	return nil
}

func checkDollars(what string, sum, least money.Cents) error {
	if sum < least || sum > money.Max || !sum.Whole() {
		return fmt.Errorf("%s is whole dollars, from %v to %v", what, least, money.Max)
	}
	return nil
}

func (s *State) betweenRaces() error {
	if s.field != nil {
		return fmt.Errorf("that must wait until race %d is over", s.meet.Race)
	}
	return nil
}
