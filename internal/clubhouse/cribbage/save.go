package cribbage

import (
	"errors"
	"fmt"
	"strings"

	"golang.org/x/text/encoding/unicode"

	"hhr/internal/text/savefile"
	"hhr/internal/text/savefile/keyed"
	"hhr/internal/text/textfile"
)

var saveFormat = keyed.Format{Format: savefile.Format{Name: "HHR CRIBBAGE", Version: 1}, Colon: true}

const maxSave = 16 << 10

// Save is all that is kept for a player between visits.
type Save struct {
	Options Options // for the next game
	Sound   bool
	Record  Record
	Game    *Game // nil between games
}

// NewSave returns what a newcomer starts with.
func NewSave() *Save {
	return &Save{Options: Options{Target: LongGame, Level: Regular}, Sound: true}
}

// Encode writes the save as lines of "name: value". A finished game is left out.
func (s Save) Encode() []byte {
	return saveFormat.Encode(func(c *keyed.Codec) {
		s.layout(c)
		if s.Game != nil && s.Game.phase != GameOver {
			g := *s.Game // Writing holds each number to its limit.
			g.layout(c)
		}
		c.Stop("end")
	})
}

// Decode reads a save. It refuses one that is newer, damaged or over 16 KB.
func Decode(data []byte) (*Save, error) {
	if len(data) > maxSave {
		return nil, fmt.Errorf("it is over the limit of %d KB", maxSave>>10)
	}
	text, err := textfile.Decode("", data, unicode.UTF8)
	if err != nil {
		return nil, errors.New("it is not plain text: if it was edited, save it as ASCII or UTF-8")
	}
	s, g := new(Save), new(Game)
	r, err := saveFormat.Decode("", strings.ToLower(text), func(c *keyed.Codec) {
		s.layout(c)
		g.layout(c.If(true)) // There may be no game.
		c.Stop("end")
	})
	if err != nil {
		return nil, err
	}
	if err := r.End(); err != nil {
		return nil, err
	}
	if r.LineOf("game phase") > 0 {
		if err := g.check(); err != nil {
			return nil, fmt.Errorf("its game cannot be played: %w", err)
		}
		s.Game = g
	}
	return s, nil
}

// maxTotal bounds a saved total, well within a 32-bit int.
const maxTotal = 999_999_999

var (
	seatNames  = []string{Human: "human", Computer: "computer"}
	phaseNames = []string{"cut", "discard", "play", "claim play", "count over", "claim show", "show", "deal over"}
)

// layout describes the rows of a save that are there between games too.
func (s *Save) layout(c *keyed.Codec) {
	s.Options.layout(c, "next")
	c.Rest("sound", savefile.Flag(&s.Sound))
	for seat, name := range seatNames {
		wins := &s.Record.Wins[seat]
		numbers(c, name+" wins", maxTotal, &wins[Novice], &wins[Regular], &wins[Expert])
		numbers(c, name+" skunks", maxTotal, &s.Record.Skunks[seat])
		s.Record.Tally[seat].layout(c, name+" totals")
	}
}

func (o *Options) layout(c *keyed.Codec, prefix string) {
	c.Rest(prefix+" length", targetField(&o.Target))
	c.Rest(prefix+" level", savefile.Choice(&o.Level, "novice", "regular", "expert"))
	c.Rest(prefix+" muggins", savefile.Flag(&o.Muggins))
}

func (t *Tally) layout(c *keyed.Codec, key string) {
	numbers(c, key, maxTotal, &t.Pegged, &t.Hands, &t.HandPoints, &t.Boxes, &t.BoxPoints, &t.Best, &t.Forfeited)
}

func (g *Game) layout(c *keyed.Codec) {
	g.options.layout(c, "game")
	c.Rest("game phase", savefile.Choice(&g.phase, phaseNames...))
	c.Rest("game dealer", savefile.Choice(&g.dealer, seatNames...))
	c.Rest("game turn", savefile.Choice(&g.turn, seatNames...))
	c.Rest("game starter", cardField(&g.starter))
	c.Rest("game played", cardsField(&g.played))
	numbers(c, "game turned down", 8, &g.turned)
	numbers(c, "game shown", 3, &g.shown)
	for seat, name := range seatNames {
		s, name := &g.sides[seat], "game "+name
		numbers(c, name+" pegs", LongGame, &s.score, &s.back)
		c.Rest(name+" cut", cardField(&s.cut))
		c.Rest(name+" hand", cardsField(&s.hand))
		c.Rest(name+" box", cardsField(&s.thrown))
		c.Rest(name+" said go", savefile.Flag(&s.saidGo))
		numbers(c, name+" none up to", 9, &s.noneUpTo)
		s.tally.layout(c, name+" totals")
	}
}

// numbers describes a row of numbers. One that has grown past most is saved as most.
func numbers(c *keyed.Codec, key string, most int, values ...*int) {
	c.Row(key, func(l *keyed.Line) {
		for _, n := range values {
			*n = min(*n, most)
			l.Word("a figure for "+key, keyed.Number(n, 0, most))
		}
	})
}

func targetField(target *int) savefile.Field {
	field := savefile.Int(target, ShortGame, LongGame)
	return savefile.Field{String: field.String, Parse: func(word string) error {
		if field.Parse(word) != nil || *target != ShortGame && *target != LongGame {
			return savefile.Refuse(word, "one of %d, %d", ShortGame, LongGame)
		}
		return nil
	}}
}

func cardsField(cards *[]Card) savefile.Field {
	return savefile.Field{
		String: func() string { return strings.Trim(fmt.Sprintf("%v", *cards), "[]") },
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
