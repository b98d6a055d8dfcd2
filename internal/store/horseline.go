package store

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game/starter"
	"hhr/internal/text/cp437"
)

// none fills a column that has nothing in it, so that columns can be counted.
const none = "-"

// appendHorse adds a horse's line of the REGISTER.
func appendHorse(file []byte, h engine.Horse) []byte {
	s := h.Ratings.Summary()
	file = append(file, cp437.Encode(fmt.Sprintf("%-5d %-24s %s %6d %3d %3d %3d %-5s %13s %-10s %15s %-14s %6d",
		h.ID, h.Name, h.Sex, h.Class, s.Start, s.Middle, s.Stretch, h.Owner, h.Price.Plain(),
		cmp.Or(h.Bought.String(), none), h.Earnings.Plain(), cmp.Or(h.Outings.String(), none), h.Starts))...)
	for _, tenths := range h.Ratings {
		var room [8]byte
		digits := strconv.AppendInt(room[:0], int64(tenths), 10)
		file = append(append(file, "     "[min(len(digits), 4):]...), digits...)
	}
	return append(file, lineEnd...)
}

// How many figures may follow the sex: a line can stop after any of these.
const (
	upToClass   = 1
	upToStretch = 4
	upToStarts  = 10
	upToRatings = upToStarts + len(engine.Ratings{})
)

// parseHorse reads a line by its words, not its columns, since an edit pushes
// those about. The name runs up to the last word that is a lone letter, the sex.
// The scratch slice is handed back for use with the next line.
func parseHorse(line string, scratch []string) (engine.Horse, []string, error) {
	const longest = 1000
	if len(line) > longest {
		return engine.Horse{}, scratch, fmt.Errorf("the line is longer than the limit of %d characters", longest)
	}
	words := slices.AppendSeq(scratch[:0], strings.FieldsSeq(line))
	sex := len(words) - 1
	for sex > 0 && !isLetter(words[sex]) {
		sex--
	}
	if sex < 2 {
		return engine.Horse{}, words, errors.New("a horse's line starts with its ID#, name, sex (H, C, G, M or F) and class")
	}
	h, err := readHorse(words[0], strings.Join(words[1:sex], " "), words[sex], words[sex+1:])
	return h, words, err
}

func isLetter(word string) bool {
	return len(word) == 1 && 'a' <= word[0]|0x20 && word[0]|0x20 <= 'z'
}

func readHorse(id, name, sex string, figures []string) (engine.Horse, error) {
	if n := len(figures); n != upToClass && n != upToStretch && n != upToStarts && n != upToRatings {
		return engine.Horse{}, fmt.Errorf("%d columns follow the sex %q; a whole line has %d, with %q in an empty one", n, sex, upToRatings, none)
	}
	var c columns
	h := engine.Horse{
		ID: engine.ID(c.whole("ID#", id, int(engine.MaxID))), Name: strings.Clone(strings.Join(strings.Fields(cp437.Fold(name)), " ")), Sex: engine.Sex(rune(sex[0] &^ 0x20)),
		Class: engine.Class(c.whole("class", figures[0], int(engine.MaxClass))), Owner: engine.Track,
	}
	summary := starter.Typical(h.Class)
	if len(figures) >= upToStretch {
		summary.Start = c.whole("st", figures[1], engine.MaxRating)
		summary.Middle = c.whole("mid", figures[2], engine.MaxRating)
		summary.Stretch = c.whole("str", figures[3], engine.MaxRating)
		c.keep(summary.Validate())
	}
	if len(figures) >= upToStarts {
		h.Owner = engine.Tag(strings.ToUpper(strings.Clone(figures[4])))
		if h.Owner != engine.Track {
			_, err := engine.ParseTag(string(h.Owner))
			c.keep(err)
		}
		h.Price = c.cents("price", figures[5])
		c.keep(h.Bought.UnmarshalText([]byte(orNothing(figures[6]))))
		h.Earnings = c.cents("earnings", figures[7])
		h.Outings = c.outings(figures[8])
		h.Starts = c.whole("starts", figures[9], math.MaxInt32)
		for i, tenths := range figures[upToStarts:] {
			h.Ratings[i] = int16(c.whole("a rating", tenths, math.MaxInt16))
		}
	}
	if c.err != nil {
		return h, c.err
	}
	h.Ratings = h.Ratings.Rescale(summary)
	return h, h.Validate()
}

func orNothing(word string) string {
	if word == none {
		return ""
	}
	return word
}

// columns reads the words of a line, and keeps the first fault.
type columns struct{ err error }

func (c *columns) keep(err error) {
	if c.err == nil {
		c.err = err
	}
}

func (c *columns) whole(what, word string, most int) int {
	n, err := strconv.Atoi(word)
	if err != nil || n < 0 || n > most {
		c.keep(fmt.Errorf("%s is a whole number up to %d, in plain digits, not %.20q", what, most, word))
		return 0
	}
	return n
}

// cents does not use money.Parse, since earnings may pass what anyone can type.
func (c *columns) cents(what, word string) money.Cents {
	dollars, pennies, _ := strings.Cut(cmp.Or(orNothing(word), "0"), ".")
	n, err := strconv.ParseUint(dollars+(pennies + "00")[:2], 10, 62)
	if err != nil || len(pennies) > 2 {
		c.keep(fmt.Errorf("%s is in plain dollars, such as 12500.00, not %.20q", what, word))
	}
	return money.Cents(n)
}

func (c *columns) outings(word string) engine.Outings {
	outings, err := engine.ParseOutings(orNothing(word))
	c.keep(err)
	return outings
}
