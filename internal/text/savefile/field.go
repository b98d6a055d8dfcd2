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

// A Field ties one word of a file to a variable.
type Field struct {
	String func() string
	Parse  func(word string) error
}

// A WordError refuses a word that is not what its field takes.
type WordError struct{ Word, Want string }

func (e *WordError) Error() string { return fmt.Sprintf("%.20q is not %s", e.Word, e.Want) }

// Refuse returns a [*WordError]. The format says what was wanted: "a seed".
func Refuse(word, format string, args ...any) error {
	return &WordError{word, fmt.Sprintf(format, args...)}
}

// Int is a whole number from least to most.
func Int[T ~int | ~int64 | ~uint8](p *T, least, most T) Field {
	return Field{
		String: func() string { return strconv.FormatInt(int64(*p), 10) },
		Parse: func(word string) error {
			n, err := strconv.ParseInt(word, 10, 64)
			if err != nil || n < int64(least) || n > int64(most) {
				return Refuse(word, "a number from %d to %d", least, most)
			}
			*p = T(n)
			return nil
		},
	}
}

// Seed is the seed of a game's chance.
func Seed(p *uint64) Field {
	return Field{
		String: func() string { return strconv.FormatUint(*p, 10) },
		Parse: func(word string) (err error) {
			*p, err = strconv.ParseUint(word, 10, 64)
			if err != nil {
				return Refuse(word, "a seed")
			}
			return nil
		},
	}
}

// Text is one line of at most width characters, without controls.
func Text(p *string, width int) Field {
	return Field{
		String: func() string { return *p },
		Parse: func(word string) error {
			if utf8.RuneCountInString(word) > width || strings.ContainsFunc(word, unicode.IsControl) {
				return Refuse(word, "plain text of up to %d characters", width)
			}
			*p = word
			return nil
		},
	}
}

// Choice is a small number that is saved as its name in names, and read in any case.
func Choice[T ~int | ~uint8](p *T, names ...string) Field { return ChoiceFrom(p, 0, names...) }

// ChoiceFrom is Choice for numbers that begin at first. A lower one is saved as first.
func ChoiceFrom[T ~int | ~int8 | ~uint8](p *T, first T, names ...string) Field {
	return Field{
		String: func() string { return names[max(*p, first)-first] },
		Parse: func(word string) error {
			i := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, word) })
			if i < 0 {
				return Refuse(word, "one of %s", strings.Join(names, ", "))
			}
			*p = first + T(i)
			return nil
		},
	}
}

// Flag is yes or no.
func Flag(p *bool) Field { return Either(p, "no", "yes") }

// Either is a flag with words of its own.
func Either(p *bool, no, yes string) Field {
	return Field{
		String: func() string {
			if *p {
				return yes
			}
			return no
		},
		Parse: func(word string) error {
			var n int
			err := Choice(&n, no, yes).Parse(word)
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
		String: func() string { return p.String() },
		Parse:  func(word string) error { return p.UnmarshalText([]byte(word)) },
	}
}
