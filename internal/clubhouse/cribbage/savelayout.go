package cribbage

import (
	"errors"
	"fmt"
	"strings"

	"hhr/internal/text/savefile"
	"hhr/internal/text/savefile/keyed"
)

// maxTotal bounds a saved total, well within a 32-bit int.
const maxTotal = 999_999_999

var (
	seatNames  = []string{Human: "human", Computer: "computer"}
	phaseNames = []string{"cut", "discard", "play", "claim play", "count over", "claim show", "show", "deal over"}
)

// entries lists the lines of a save that are there between games too.
func (s *Save) entries() []keyed.Entry {
	entries := append(s.Options.entries("next"), entry("sound", savefile.Flag(&s.Sound)))
	for seat, name := range seatNames {
		wins := &s.Record.Wins[seat]
		entries = append(entries,
			numbers(name+" wins", maxTotal, &wins[Novice], &wins[Regular], &wins[Expert]),
			numbers(name+" skunks", maxTotal, &s.Record.Skunks[seat]),
			s.Record.Tally[seat].entry(name+" totals"))
	}
	return entries
}

func (o *Options) entries(prefix string) []keyed.Entry {
	return []keyed.Entry{
		entry(prefix+" length", targetField(&o.Target)),
		entry(prefix+" level", savefile.Choice(&o.Level, "novice", "regular", "expert")),
		entry(prefix+" muggins", savefile.Flag(&o.Muggins)),
	}
}

func (t *Tally) entry(key string) keyed.Entry {
	return numbers(key, maxTotal, &t.Pegged, &t.Hands, &t.HandPoints, &t.Boxes, &t.BoxPoints, &t.Best, &t.Forfeited)
}

func (g *Game) entries() []keyed.Entry {
	entries := append(g.options.entries("game"),
		entry("game phase", savefile.Choice(&g.phase, phaseNames...)),
		entry("game dealer", savefile.Choice(&g.dealer, seatNames...)),
		entry("game turn", savefile.Choice(&g.turn, seatNames...)),
		entry("game starter", cardField(&g.starter)),
		entry("game played", cardsField(&g.played)),
		numbers("game turned down", 8, &g.turned),
		numbers("game shown", 3, &g.shown))
	for seat, name := range seatNames {
		s, name := &g.sides[seat], "game "+name
		entries = append(entries,
			numbers(name+" pegs", LongGame, &s.score, &s.back),
			entry(name+" cut", cardField(&s.cut)),
			entry(name+" hand", cardsField(&s.hand)),
			entry(name+" box", cardsField(&s.thrown)),
			entry(name+" said go", savefile.Flag(&s.saidGo)),
			numbers(name+" none up to", 9, &s.noneUpTo),
			s.tally.entry(name+" totals"))
	}
	return entries
}

func entry(key string, value savefile.Field) keyed.Entry {
	return keyed.Entry{Key: key, Code: func(l *keyed.Line, _ int) { l.Rest(value) }}
}

// numbers describes a line of numbers. One that has grown past most is saved as most.
func numbers(key string, most int, values ...*int) keyed.Entry {
	return keyed.Entry{Key: key, Code: func(l *keyed.Line, _ int) {
		for _, n := range values {
			*n = min(*n, most)
			keyed.Number(l, n, "a figure for "+key, 0, most)
		}
	}}
}

func targetField(target *int) savefile.Field {
	field := savefile.Int(target, ShortGame, LongGame)
	return savefile.Field{String: field.String, Parse: func(word string) error {
		if field.Parse(word) != nil || *target != ShortGame && *target != LongGame {
			return fmt.Errorf("%.20q is not one of %d, %d", word, ShortGame, LongGame)
		}
		return nil
	}}
}

func cardsField(cards *[]Card) savefile.Field {
	return savefile.Field{
		String: func() string { return strings.Trim(fmt.Sprint(*cards), "[]") },
		Parse: func(text string) (err error) {
			*cards, err = ParseCards(text)
			return err
		},
	}
}

// cardField is one card, or nothing for the zero Card.
func cardField(card *Card) savefile.Field {
	cards := Without([]Card{*card}, 0)
	list := cardsField(&cards)
	return savefile.Field{String: list.String, Parse: func(text string) error {
		err := list.Parse(text)
		if len(cards) > 1 {
			return errors.New("it should be one card")
		}
		if len(cards) == 1 {
			*card = cards[0]
		}
		return err
	}}
}
