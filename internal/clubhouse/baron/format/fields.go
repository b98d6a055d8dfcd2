package format

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"hhr/internal/clubhouse/baron"
	"hhr/internal/text/savefile"
	"hhr/internal/text/savefile/keyed"
)

// Counters and cash have no limit in play. These are far beyond any game, and
// leave room for arithmetic.
const (
	maxCount                 = 1 << 30
	maxFortune baron.Dollars = 1e15
)

// namesOf returns the names of all the values below n.
func namesOf[T ~uint8](n T, name func(T) string) []string {
	var names []string
	for v := T(0); v < n; v++ {
		names = append(names, name(v))
	}
	return names
}

func amount(d *baron.Dollars) savefile.Field  { return keyed.Number(d, 0, baron.MaxAmount) }
func fortune(d *baron.Dollars) savefile.Field { return keyed.Number(d, 0, maxFortune) }
func squareNumber(square *int) savefile.Field { return keyed.Number(square, 0, baron.Squares-1) }

// ordinal is a place in a deck, which files count from 1.
func ordinal(l *keyed.Line, what string, index *int) {
	n := *index + 1
	l.Word(what, keyed.Number(&n, 1, baron.DeckSize))
	*index = n - 1
}

var seatNames = []string{"pot", "bank", "1", "2", "3", "4", "5", "6", "7", "8"}

// seat is a player's number or, as far down as lowest, the bank or the pot.
func seat(s *baron.Seat, lowest baron.Seat) savefile.Field {
	return savefile.ChoiceFrom(s, lowest, seatNames[lowest-baron.Pot:]...)
}

// word is one word of text, padded so that the next ones line up.
func word(l *keyed.Line, what string, s *string, limit int) {
	field := text(what, s, limit)
	field.String = func() string { return fmt.Sprintf("%-*s", limit, *s) }
	l.Word(what, field)
}

// text is a name or a sentence, which may not be empty.
func text(what string, s *string, limit int) savefile.Field {
	return savefile.Field{String: func() string { return *s }, Parse: func(found string) error {
		*s = found
		switch n := utf8.RuneCountInString(found); {
		case n == 0:
			return fmt.Errorf("%s is missing", what)
		case n > limit:
			return fmt.Errorf("%s %.24q has %d characters, and the limit is %d", what, found, n, limit)
		}
		return nil
	}}
}

// squareSet is squares joined by +, or "none".
func squareSet(set *baron.Set) savefile.Field {
	return savefile.Field{
		String: func() string {
			var words []string
			for square := range set.All() {
				words = append(words, strconv.Itoa(square))
			}
			return cmp.Or(strings.Join(words, "+"), "none")
		},
		Parse: func(list string) error {
			if strings.EqualFold(list, "none") {
				return nil
			}
			for item := range strings.SplitSeq(list, "+") {
				var square int
				err := keyed.DecodeLine(item, func(l *keyed.Line) { l.Word("the square", squareNumber(&square)) })
				if err != nil {
					return err
				}
				*set = set.With(square)
			}
			return nil
		},
	}
}

func stream(s *baron.Stream) savefile.Field {
	return savefile.Field{
		String: func() string { return fmt.Sprintf("%016x", uint64(*s)) },
		Parse: func(word string) error {
			n, err := strconv.ParseUint(word, 16, 64)
			if err != nil {
				return fmt.Errorf("%.20q is not a hexadecimal number", word)
			}
			*s = baron.Stream(n)
			return nil
		},
	}
}

func dice(l *keyed.Line, pips *[2]int) {
	l.Word("the first die", keyed.Number(&pips[0], 0, baron.MaxForced))
	l.Word("the second die", keyed.Number(&pips[1], 0, baron.MaxForced))
}

func deal(l *keyed.Line, d *baron.Deal) {
	l.Word("the other player", seat(&d.To, 0))
	for _, b := range []*baron.Bundle{&d.Give, &d.Take} {
		l.Word("the cash", amount(&b.Cash))
		l.Word("the list of lots", squareSet(&b.Lots))
		l.Word("the first card", savefile.Either(&b.Cards[0], "-", "JF"))
		l.Word("the second card", savefile.Either(&b.Cards[1], "-", "JFF"))
		l.Word("the number of rides", keyed.Number(&b.Rides, 0, baron.MaxRides))
		l.Word("the square", squareNumber(&b.RideLot))
	}
}

// option is an option's value: yes or no, or a number.
func option(o baron.Option, value *int) savefile.Field {
	if info := o.Info(); info.Max > 1 {
		return keyed.Number(value, info.Min, info.Max)
	}
	return savefile.Choice(value, "no", "yes")
}

// byPlayer describes an optional row that holds a number for each player in
// turn, without trailing zeros.
func byPlayer[T ~int | ~int64](c *keyed.Codec, key string, n int, values []T, most T) {
	c.If(slices.Max(values) > 0).Numbered(key, n, func(l *keyed.Line) {
		for s := range values {
			if l.More(slices.Max(values[s:]) > 0) {
				l.Word(fmt.Sprintf("the figure for player %d", s+1), keyed.Number(&values[s], 0, most))
			}
		}
	})
}
