package savefile

import (
	"encoding"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Field ties one word of a row to a variable.
type Field struct {
	write func([]byte) []byte
	read  func(string) error
}

// Int is a whole number from least to most.
func Int[T ~int | ~int64](p *T, least, most T) Field {
	return Field{
		write: func(b []byte) []byte { return strconv.AppendInt(b, int64(*p), 10) },
		read: func(word string) error {
			n, err := strconv.ParseInt(word, 10, 64)
			if err != nil || n < int64(least) || n > int64(most) {
				return fmt.Errorf("%.20q is not a number from %d to %d", word, least, most)
			}
			*p = T(n)
			return nil
		},
	}
}

// Seed is the seed of a game's chance.
func Seed(p *uint64) Field {
	return Field{
		write: func(b []byte) []byte { return strconv.AppendUint(b, *p, 10) },
		read: func(word string) (err error) {
			if *p, err = strconv.ParseUint(word, 10, 64); err != nil {
				return fmt.Errorf("%.20q is not a seed", word)
			}
			return nil
		},
	}
}

// Text is one line of at most width characters, without controls.
func Text(p *string, width int) Field {
	return Field{
		write: func(b []byte) []byte { return append(b, *p...) },
		read: func(word string) error {
			if utf8.RuneCountInString(word) > width || strings.ContainsFunc(word, unicode.IsControl) {
				return fmt.Errorf("%.20q is not plain text of up to %d characters", word, width)
			}
			*p = word
			return nil
		},
	}
}

// Choice is a small number that is saved as its name in names.
func Choice[T ~int](p *T, names ...string) Field {
	return Field{
		write: func(b []byte) []byte { return append(b, names[*p]...) },
		read: func(word string) error {
			i := slices.Index(names, word)
			if i < 0 {
				return fmt.Errorf("%.20q is not one of %s", word, strings.Join(names, ", "))
			}
			*p = T(i)
			return nil
		},
	}
}

// Flag is yes or no.
func Flag(p *bool) Field {
	n := 0
	if *p {
		n = 1
	}
	choice := Choice(&n, "no", "yes")
	return Field{
		write: choice.write,
		read: func(word string) error {
			err := choice.read(word)
			*p = n == 1
			return err
		},
	}
}

// A Notation is a value with a written form of its own, such as odds.
type Notation interface {
	fmt.Stringer
	encoding.TextUnmarshaler
}

// Noted is a value in its own notation.
func Noted(p Notation) Field {
	return Field{
		write: func(b []byte) []byte { return append(b, p.String()...) },
		read:  func(word string) error { return p.UnmarshalText([]byte(word)) },
	}
}
