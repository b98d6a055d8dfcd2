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

func amount(l *keyed.Line, d *baron.Dollars, what string) {
	keyed.Number(l, d, what, 0, baron.MaxAmount)
}

func squareNumber(l *keyed.Line, square *int) {
	keyed.Number(l, square, "the square", 0, baron.Squares-1)
}

// ordinal is a place in a deck, which files count from 1.
func ordinal(l *keyed.Line, index *int, what string) {
	n := *index + 1
	keyed.Number(l, &n, what, 1, baron.DeckSize)
	*index = n - 1
}

var seatNames = []string{"pot", "bank", "1", "2", "3", "4", "5", "6", "7", "8"}

// seat is a player's number or, as far down as lowest, the bank or the pot.
func seat(l *keyed.Line, s *baron.Seat, what string, lowest baron.Seat) {
	i := uint8(max(*s, lowest) - lowest)
	keyed.Choice(l, &i, what, seatNames[lowest-baron.Pot:]...)
	*s = baron.Seat(i) + lowest
}

// word is one word of text, padded so that the next ones line up.
func word(l *keyed.Line, s *string, what string, limit int) {
	field := limitedText(s, what, limit)
	field.String = func() string { return fmt.Sprintf("%-*s", limit, *s) }
	l.Word(what, field)
}

// text is the rest of the line.
func text(l *keyed.Line, s *string, what string, limit int) { l.Rest(limitedText(s, what, limit)) }

func limitedText(s *string, what string, limit int) savefile.Field {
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
func squareSet(l *keyed.Line, set *baron.Set) {
	l.Word("the list of lots", savefile.Field{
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
				l.Check(keyed.Decode(item, func(l *keyed.Line) { squareNumber(l, &square) }))
				*set = set.With(square)
			}
			return nil
		},
	})
}

func stream(l *keyed.Line, s *baron.Stream) {
	l.Word("the state of chance", savefile.Field{
		String: func() string { return fmt.Sprintf("%016x", uint64(*s)) },
		Parse: func(word string) error {
			n, err := strconv.ParseUint(word, 16, 64)
			if err != nil {
				return fmt.Errorf("%.20q is not a hexadecimal number", word)
			}
			*s = baron.Stream(n)
			return nil
		},
	})
}

func dice(l *keyed.Line, pips *[2]int) {
	keyed.Number(l, &pips[0], "the first die", 0, baron.MaxForced)
	keyed.Number(l, &pips[1], "the second die", 0, baron.MaxForced)
}

func deal(l *keyed.Line, d *baron.Deal) {
	seat(l, &d.To, "the other player", 0)
	for _, b := range []*baron.Bundle{&d.Give, &d.Take} {
		amount(l, &b.Cash, "the cash")
		squareSet(l, &b.Lots)
		keyed.Flag(l, &b.Cards[0], "the first card", "-", "JF")
		keyed.Flag(l, &b.Cards[1], "the second card", "-", "JFF")
		keyed.Number(l, &b.Rides, "the number of rides", 0, baron.MaxRides)
		squareNumber(l, &b.RideLot)
	}
}

// option is an option's value: yes or no, or a number.
func option(l *keyed.Line, o baron.Option, value *int) {
	if info := o.Info(); info.Max > 1 {
		keyed.Number(l, value, info.Key, info.Min, info.Max)
	} else {
		keyed.Choice(l, value, info.Key, "no", "yes")
	}
}

// numberEntry describes a line that holds one number.
func numberEntry[T ~int | ~int64](key string, n *T, what string, least, most T) keyed.Entry {
	return keyed.Entry{Key: key, Code: func(l *keyed.Line, _ int) { keyed.Number(l, n, what, least, most) }}
}

// byPlayer describes optional lines that hold a number for each player in turn,
// without trailing zeros.
func byPlayer[T ~int | ~int64](key string, first, count int, most T, row func(i int) []T) keyed.Entry {
	return keyed.Entry{
		Key: key, First: first, Count: count,
		Present: func(i int) bool { return slices.Max(row(i)) > 0 },
		Code: func(l *keyed.Line, i int) {
			values := row(i)
			for s := range values {
				if l.More(slices.Max(values[s:]) > 0) {
					keyed.Number(l, &values[s], fmt.Sprintf("the figure for player %d", s+1), 0, most)
				}
			}
		},
	}
}
