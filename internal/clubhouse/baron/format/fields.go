package format

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"hhr/internal/clubhouse/baron"
)

// Counters and purses have no limit in play. These are far beyond any game, and
// leave room for arithmetic.
const (
	maxCount                 = 1 << 30
	maxFortune baron.Dollars = 1e15
)

var wholeDollars = regexp.MustCompile(`^\$?(\d+|\d{1,3}(,\d{3})+)(\.00)?$`)

func number[T ~int | ~int64](f *fields, n *T, what string, lo, hi T) {
	if f.writing {
		f.put(strconv.FormatInt(int64(*n), 10))
		return
	}
	word := f.take(what)
	digits := word
	if m := wholeDollars.FindStringSubmatch(word); m != nil {
		digits = strings.ReplaceAll(m[1], ",", "")
	}
	value, err := strconv.ParseInt(digits, 10, 64)
	if err != nil || value < int64(lo) || value > int64(hi) {
		f.failf("%s should be a whole number from %d to %d, not %.20q", what, lo, hi, word)
		return
	}
	*n = T(value)
}

func choice[T ~uint8](f *fields, v *T, what string, names ...string) {
	if f.writing {
		f.put(names[*v])
		return
	}
	word := f.take(what)
	i := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, word) })
	if i < 0 {
		f.failf("%s should be one of %s, not %.20q", what, strings.Join(names, ", "), word)
		return
	}
	*v = T(i)
}

// namesOf returns the names of all the values below n.
func namesOf[T interface {
	~uint8
	fmt.Stringer
}](n T) []string {
	var names []string
	for v := T(0); v < n; v++ {
		names = append(names, v.String())
	}
	return names
}

func (f *fields) flag(on *bool, what, no, yes string) {
	var v uint8
	if *on {
		v = 1
	}
	choice(f, &v, what, no, yes)
	*on = v == 1
}

func (f *fields) amount(d *baron.Dollars, what string) { number(f, d, what, 0, baron.MaxAmount) }

func (f *fields) square(square *int) { number(f, square, "the square", 0, baron.Squares-1) }

var seatNames = []string{"pot", "bank", "1", "2", "3", "4", "5", "6", "7", "8"}

// seat takes a player's number, or the name of a purse from lowest on.
func (f *fields) seat(s *baron.Seat, what string, lowest baron.Seat) {
	i := uint8(max(*s, lowest) - lowest)
	choice(f, &i, what, seatNames[lowest-baron.Pot:]...)
	*s = baron.Seat(i) + lowest
}

// word takes one word of text.
func (f *fields) word(s *string, what string, limit int) {
	if f.writing {
		f.put(fmt.Sprintf("%-*s", limit, *s))
		return
	}
	*s = f.take(what)
	f.fits(*s, what, limit)
}

// text takes the rest of the line.
func (f *fields) text(s *string, what string, limit int) {
	if f.writing {
		f.put(*s)
		return
	}
	if *s, f.rest = f.rest, ""; *s == "" {
		f.failf("%s is missing", what)
	}
	f.fits(*s, what, limit)
}

func (f *fields) fits(s, what string, limit int) {
	if n := utf8.RuneCountInString(s); n > limit {
		f.failf("%s %.24q has %d characters, and the limit is %d", what, s, n, limit)
	}
}

// set takes squares joined by +, or "none".
func (f *fields) set(set *baron.Set) {
	if f.writing {
		var words []string
		for square := range set.All() {
			words = append(words, strconv.Itoa(square))
		}
		if len(words) == 0 {
			words = []string{"none"}
		}
		f.put(strings.Join(words, "+"))
		return
	}
	if list := f.take("the list of lots"); !strings.EqualFold(list, "none") {
		for word := range strings.SplitSeq(list, "+") {
			item, square := fields{rest: word}, 0
			item.square(&square)
			f.check(item.err)
			*set = set.With(square)
		}
	}
}

func (f *fields) stream(s *baron.Stream) {
	if f.writing {
		f.put(fmt.Sprintf("%016x", uint64(*s)))
		return
	}
	word := f.take("the state of chance")
	n, err := strconv.ParseUint(word, 16, 64)
	if err != nil {
		f.failf("%.20q is not a hexadecimal number", word)
	}
	*s = baron.Stream(n)
}

func (f *fields) dice(dice *[2]int) {
	number(f, &dice[0], "the first die", 0, baron.MaxForced)
	number(f, &dice[1], "the second die", 0, baron.MaxForced)
}

// byPlayer takes a number for each player in turn, without trailing zeros.
func byPlayer[T ~int | ~int64](f *fields, values *[baron.MaxPlayers]T, hi T) {
	for i := range values {
		more := f.rest != ""
		if f.writing {
			more = slices.Max(values[i:]) > 0
		}
		if more {
			number(f, &values[i], fmt.Sprintf("the figure for player %d", i+1), 0, hi)
		}
	}
}

func (f *fields) deal(d *baron.Deal) {
	f.seat(&d.To, "the other player", 0)
	for _, b := range []*baron.Bundle{&d.Give, &d.Take} {
		f.amount(&b.Cash, "the cash")
		f.set(&b.Lots)
		f.flag(&b.Cards[0], "the first card", "-", "JF")
		f.flag(&b.Cards[1], "the second card", "-", "JFF")
		number(f, &b.Rides, "the number of rides", 0, baron.MaxRides)
		f.square(&b.RideLot)
	}
}

// option takes an option's value: yes or no, or a number.
func (f *fields) option(o baron.Option, value *int) {
	info := o.Info()
	if info.Max > 1 {
		number(f, value, info.Key, info.Min, info.Max)
		return
	}
	v := uint8(*value)
	choice(f, &v, info.Key, "no", "yes")
	*value = int(v)
}
