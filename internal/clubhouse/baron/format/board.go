package format

import (
	"fmt"
	"strings"

	"hhr/internal/clubhouse/baron"
	"hhr/internal/text/savefile"
	"hhr/internal/text/savefile/keyed"
)

// ReadBoard reads a board. The name is for messages.
func ReadBoard(name string, data []byte) (*baron.Board, error) {
	b := new(baron.Board)
	_, err := read(boardFormat, name, data, func(c *keyed.Codec) { boardLayout(c, b) })
	return b, err
}

// WriteBoard returns the text of a board.
func WriteBoard(b *baron.Board) []byte {
	return boardFormat.Encode(func(c *keyed.Codec) { boardLayout(c, b) })
}

const squareComment = `square NUMBER KIND FIGURES... LABEL NAME, where the figures are:
  a colour    price, rent, rents with 1 to 4 houses, rent with a hotel
  railroad    price, rents with 1 to 4 owned
  utility     price, times the dice with 1 and with 2 owned
  start       salary, bonus for landing
  income-tax  percent of worth, most to pay
  luxury-tax  tax`

const cardComment = `DECK NUMBER ACTION TEXT. Actions: 50 -50 t24 t-3 tJ tR tU JF JFF RE50 PE50 H25T100`

func boardLayout(c *keyed.Codec, b *baron.Board) {
	c.Rest("title", text("the title", &b.Title, baron.MaxSquareName))
	c.Comment("The cost of a house on each side.")
	c.Row("houses", func(l *keyed.Line) {
		for side := range b.HouseCosts {
			l.Word("the cost of a house", amount(&b.HouseCosts[side]))
		}
	})
	c.Comment(squareComment)
	for i := range b.Squares {
		c.Numbered("square", i, func(l *keyed.Line) { codeSquare(l, i, &b.Squares[i]) })
	}
	for d, kind := range []baron.Kind{baron.Chance, baron.Chest} {
		deck := &b.Decks[d]
		c.Comment(cardComment)
		c.Rest(kind.String()+"-name", text("the deck's name", &deck.Name, baron.MaxSquareName))
		for i := range deck.Cards {
			c.Numbered(kind.String(), i+1, func(l *keyed.Line) {
				codeCard(l, &deck.Cards[i])
				l.Check(b.CheckCard(d, i, deck.Cards[i].Action))
			})
		}
	}
}

var kindNames = namesOf(baron.Kinds, baron.Kind.String)

func codeSquare(l *keyed.Line, i int, sq *baron.Square) {
	l.Word("the kind of square", savefile.Choice(&sq.Kind, kindNames...))
	if (sq.Kind == baron.Start) != (i == baron.StartSquare) || (sq.Kind == baron.Jail) != (i == baron.JailSquare) {
		l.Failf("square %d, and no other, is the start, and square %d the jail", baron.StartSquare, baron.JailSquare)
	}
	if sq.Kind.IsLot() {
		l.Word("the price", amount(&sq.Price))
	}
	for n, caption := range sq.Kind.Captions() {
		l.Word(`the figure "`+strings.ToLower(caption)+`"`, amount(&sq.Figures[n]))
	}
	word(l, "the label", &sq.Label, baron.MaxLabel)
	l.Check(baron.CheckLabel(sq.Label))
	l.Rest(text("the name", &sq.Name, baron.MaxSquareName))
	l.Check(sq.Check())
}

func codeCard(l *keyed.Line, c *baron.Card) {
	l.Word("the action code", savefile.Field{
		String: func() string { return fmt.Sprintf("%-7v", c.Action) }, // as wide as H25T100
		Parse: func(code string) (err error) {
			c.Action, err = baron.ParseAction(code)
			return err
		},
	})
	l.Rest(text("the card's text", &c.Text, baron.MaxCardText))
}

// ReadOptions reads kept options. Those not mentioned have their factory values.
func ReadOptions(name string, data []byte) (baron.Options, error) {
	options := baron.FactoryOptions()
	if _, err := read(optionsFormat, name, data, func(c *keyed.Codec) { optionsLayout(c, &options) }); err != nil {
		return baron.FactoryOptions(), err
	}
	return options, nil
}

// WriteOptions returns the text of kept options.
func WriteOptions(options baron.Options) []byte {
	return optionsFormat.Encode(func(c *keyed.Codec) { optionsLayout(c, &options) })
}

func optionsLayout(c *keyed.Codec, options *baron.Options) {
	c.Comment("The play options.")
	for o := range baron.OptionCount {
		key := o.Info().Key
		c.If(true).Word(key, key, option(o, &options[o])) // always written, but may be missing
	}
}
