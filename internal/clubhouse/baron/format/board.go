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
	if _, err := read(boardFormat, name, data, boardEntries(b), ""); err != nil {
		return nil, err
	}
	return b, nil
}

// WriteBoard returns the text of a board.
func WriteBoard(b *baron.Board) []byte {
	w := boardFormat.NewWriter()
	w.Write(boardEntries(b))
	return w.Bytes()
}

const squareComment = `square NUMBER KIND FIGURES... LABEL NAME, where the figures are:
  a colour    price, rent, rents with 1 to 4 houses, rent with a hotel
  railroad    price, rents with 1 to 4 owned
  utility     price, times the dice with 1 and with 2 owned
  start       salary, bonus for landing
  income-tax  percent of worth, most to pay
  luxury-tax  tax`

const cardComment = `DECK NUMBER ACTION TEXT. Actions: 50 -50 t24 t-3 tJ tR tU JF JFF RE50 PE50 H25T100`

func boardEntries(b *baron.Board) []keyed.Entry {
	entries := []keyed.Entry{
		{Key: "title", Code: func(l *keyed.Line, _ int) { text(l, &b.Title, "the title", baron.MaxSquareName) }},
		{Key: "houses", Comment: "The cost of a house on each side.", Code: func(l *keyed.Line, _ int) {
			for side := range b.HouseCosts {
				amount(l, &b.HouseCosts[side], "the cost of a house")
			}
		}},
		{Key: "square", Count: baron.Squares, Comment: squareComment, Code: func(l *keyed.Line, i int) {
			codeSquare(l, i, &b.Squares[i])
		}},
	}
	for d, kind := range []baron.Kind{baron.Chance, baron.Chest} {
		deck := &b.Decks[d]
		entries = append(entries,
			keyed.Entry{Key: kind.String() + "-name", Comment: cardComment, Code: func(l *keyed.Line, _ int) {
				text(l, &deck.Name, "the deck's name", baron.MaxSquareName)
			}},
			keyed.Entry{Key: kind.String(), First: 1, Count: baron.DeckSize, Code: func(l *keyed.Line, i int) {
				codeCard(l, &deck.Cards[i])
				l.Check(b.CheckCard(d, i, deck.Cards[i].Action))
			}})
	}
	return entries
}

var kindNames = namesOf(baron.Kinds, baron.Kind.String)

func codeSquare(l *keyed.Line, i int, sq *baron.Square) {
	keyed.Choice(l, &sq.Kind, "the kind of square", kindNames...)
	if (sq.Kind == baron.Start) != (i == baron.StartSquare) || (sq.Kind == baron.Jail) != (i == baron.JailSquare) {
		l.Failf("square %d, and no other, is the start, and square %d the jail", baron.StartSquare, baron.JailSquare)
	}
	if sq.Kind.IsLot() {
		amount(l, &sq.Price, "the price")
	}
	for n, caption := range sq.Kind.Captions() {
		amount(l, &sq.Figures[n], `the figure "`+strings.ToLower(caption)+`"`)
	}
	word(l, &sq.Label, "the label", baron.MaxLabel)
	l.Check(baron.CheckLabel(sq.Label))
	text(l, &sq.Name, "the name", baron.MaxSquareName)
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
	text(l, &c.Text, "the card's text", baron.MaxCardText)
}

// ReadOptions reads kept options. Those not mentioned have their factory values.
func ReadOptions(name string, data []byte) (baron.Options, error) {
	options := baron.FactoryOptions()
	if _, err := read(optionsFormat, name, data, optionEntries(&options), ""); err != nil {
		return baron.FactoryOptions(), err
	}
	return options, nil
}

// WriteOptions returns the text of kept options.
func WriteOptions(options baron.Options) []byte {
	w := optionsFormat.NewWriter()
	w.Write(optionEntries(&options))
	return w.Bytes()
}

func always(int) bool { return true }

func optionEntries(options *baron.Options) []keyed.Entry {
	var entries []keyed.Entry
	for o := range baron.OptionCount {
		entries = append(entries, keyed.Entry{Key: o.Info().Key, Present: always, Code: func(l *keyed.Line, _ int) {
			option(l, o, &options[o])
		}})
	}
	entries[0].Comment = "The play options."
	return entries
}
