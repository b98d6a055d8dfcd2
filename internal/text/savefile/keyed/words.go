package keyed

import (
	"fmt"
	"regexp"
	"strings"

	"hhr/internal/text/savefile"
)

var wholeDollars = regexp.MustCompile(`^\$?(\d+|\d{1,3}(,\d{3})+)(\.00)?$`)

// Number reads or writes a whole number, which people may write as $1,500.00.
func Number[T ~int | ~int64](l *Line, n *T, what string, least, most T) {
	field := savefile.Int(n, least, most)
	l.Word(what, savefile.Field{String: field.String, Parse: func(word string) error {
		digits := word
		if m := wholeDollars.FindStringSubmatch(word); m != nil {
			digits = strings.ReplaceAll(m[1], ",", "")
		}
		if field.Parse(digits) != nil {
			return fmt.Errorf("%s should be a whole number from %d to %d, not %.20q", what, least, most, word)
		}
		return nil
	}})
}

// Choice reads or writes a small number as its name in names.
func Choice[T ~int | ~uint8](l *Line, v *T, what string, names ...string) {
	field := savefile.Choice(v, names...)
	l.Word(what, savefile.Field{String: field.String, Parse: func(word string) error {
		if field.Parse(word) != nil {
			return fmt.Errorf("%s should be one of %s, not %.20q", what, strings.Join(names, ", "), word)
		}
		return nil
	}})
}

// Flag reads or writes one of two words.
func Flag(l *Line, on *bool, what, no, yes string) {
	n := 0
	if *on {
		n = 1
	}
	Choice(l, &n, what, no, yes)
	*on = n == 1
}
