package store

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game/starter"
	"hhr/internal/text/cp437"
	"hhr/internal/text/savefile"
)

// none fills a column that has nothing in it, so that columns can be counted.
const none = "-"

// appendHorse adds a horse's line of the REGISTER.
func appendHorse(file []byte, h engine.Horse) []byte {
	s := h.Ratings.Summary()
	file = append(file, cp437.Encode(fmt.Sprintf("%-5d %-24s %s %6d %3d %3d %3d %-5s %13s %-10s %15s %-14s %6d",
		h.ID, h.Name, h.Sex, h.Class, s.Start, s.Middle, s.Stretch, h.Owner, h.Price.Plain(),
		cmp.Or(h.Bought.String(), none), h.Earnings.Plain(), cmp.Or(h.Outings.String(), none), h.Starts))...)
	for _, tenths := range h.Ratings { // as " %4d", which is slow for two million of them
		var room [8]byte
		digits := strconv.AppendInt(room[:0], int64(tenths), 10)
		file = append(file, "     "[min(len(digits), 4):]...)
		file = append(file, digits...)
	}
	return append(file, savefile.LineEnd...)
}

// How many figures may follow the sex: a line can stop after any of these.
const (
	upToClass   = 1
	upToStretch = 4
	upToStarts  = 10
	upToRatings = upToStarts + len(engine.Ratings{})
)

// A horseParser reads horses' lines, and keeps the first fault in each.
type horseParser struct {
	words []string // reused from line to line
	err   error
}

// parse reads a line by its words, not its columns, since an edit moves those.
// The name runs up to the last word that is a lone letter, the sex.
func (p *horseParser) parse(line string) (engine.Horse, error) {
	const longest = 1000
	if len(line) > longest {
		return engine.Horse{}, fmt.Errorf("the line is longer than the limit of %d characters", longest)
	}
	words := slices.AppendSeq(p.words[:0], strings.FieldsSeq(line))
	p.words, p.err = words, nil
	sex := len(words) - 1
	for sex > 0 && !isLetter(words[sex]) {
		sex--
	}
	if sex < 2 {
		return engine.Horse{}, errors.New("a horse's line starts with its ID#, name, sex (H, C, G, M or F) and class")
	}
	return p.horse(words[0], strings.Join(words[1:sex], " "), words[sex], words[sex+1:])
}

func isLetter(word string) bool {
	return len(word) == 1 && unicode.IsLetter(rune(word[0]))
}

func (p *horseParser) horse(id, name, sex string, figures []string) (engine.Horse, error) {
	if n := len(figures); n != upToClass && n != upToStretch && n != upToStarts && n != upToRatings {
		const problem = "%d columns follow the sex %q; a whole line has %d, with %q in an empty one"
		return engine.Horse{}, fmt.Errorf(problem, n, sex, upToRatings, none)
	}
	name = cp437.Tidy(name)
	// The strings are cloned so that the horse does not keep its whole line in memory.
	h := engine.Horse{
		ID:    engine.ID(p.whole("ID#", id, int(engine.MaxID))),
		Name:  strings.Clone(name),
		Sex:   engine.Sex(unicode.ToUpper(rune(sex[0]))),
		Class: engine.Class(p.whole("class", figures[0], int(engine.MaxClass))),
		Owner: engine.Track,
	}
	summary := starter.Typical(h.Class)
	if len(figures) >= upToStretch {
		summary.Start = p.whole("st", figures[1], engine.MaxRating)
		summary.Middle = p.whole("mid", figures[2], engine.MaxRating)
		summary.Stretch = p.whole("str", figures[3], engine.MaxRating)
		p.keep(summary.Validate())
	}
	if len(figures) >= upToStarts {
		h.Owner = engine.Tag(strings.ToUpper(strings.Clone(figures[4])))
		if h.Owner != engine.Track {
			_, err := engine.ParseTag(string(h.Owner))
			p.keep(err)
		}
		h.Price = p.cents("price", figures[5])
		p.keep(h.Bought.UnmarshalText([]byte(orNothing(figures[6]))))
		h.Earnings = p.cents("earnings", figures[7])
		outings, err := engine.ParseOutings(orNothing(figures[8]))
		p.keep(err)
		h.Outings = outings
		h.Starts = p.whole("starts", figures[9], math.MaxInt32)
		for i, tenths := range figures[upToStarts:] {
			h.Ratings[i] = int16(p.whole("a rating", tenths, math.MaxInt16))
		}
	}
	if p.err != nil {
		return h, p.err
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

func (p *horseParser) keep(err error) { p.err = cmp.Or(p.err, err) }

func (p *horseParser) whole(what, word string, most int) int {
	n, err := strconv.Atoi(word)
	if err != nil || n < 0 || n > most {
		p.keep(fmt.Errorf("%s is a whole number up to %d, in plain digits, not %.20q", what, most, word))
		return 0
	}
	return n
}

// cents does not use money.Parse, since earnings may pass what anyone can type.
func (p *horseParser) cents(what, word string) money.Cents {
	dollars, pennies, _ := strings.Cut(cmp.Or(orNothing(word), "0"), ".")
	n, err := strconv.ParseUint(dollars+(pennies + "00")[:2], 10, 62)
	if err != nil || len(pennies) > 2 {
		p.keep(fmt.Errorf("%s is in plain dollars, such as 12500.00, not %.20q", what, word))
	}
	return money.Cents(n)
}
