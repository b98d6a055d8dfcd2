package format

import (
	"strings"

	"hhr/internal/clubhouse/baron"
)

// ReadBoard reads a board. The name is for messages.
func ReadBoard(name string, data []byte) (*baron.Board, error) {
	r, err := open(name, data, "BOARD")
	if err != nil {
		return nil, err
	}
	b := new(baron.Board)
	if err := r.read(boardEntries(b), ""); err != nil {
		return nil, err
	}
	return b, nil
}

// WriteBoard returns the text of a board.
func WriteBoard(b *baron.Board) []byte {
	w, scratch := create("BOARD"), *b
	w.write(boardEntries(&scratch))
	return w.text
}

const squareComment = `square NUMBER KIND FIGURES... LABEL NAME, where the figures are:
  a colour    price, rent, rents with 1 to 4 houses, rent with a hotel
  railroad    price, rents with 1 to 4 owned
  utility     price, times the dice with 1 and with 2 owned
  start       salary, bonus for landing
  income-tax  percent of worth, most to pay
  luxury-tax  tax`

const cardComment = `DECK NUMBER ACTION TEXT. Actions: 50 -50 t24 t-3 tJ tR tU JF JFF RE50 PE50 H25T100`

func boardEntries(b *baron.Board) []entry {
	entries := []entry{
		{keyword: "title", code: func(f *fields, _ int) { f.text(&b.Title, "the title", baron.MaxSquareName) }},
		{keyword: "houses", comment: "The cost of a house on each side.", code: func(f *fields, _ int) {
			for side := range b.HouseCosts {
				f.amount(&b.HouseCosts[side], "the cost of a house")
			}
		}},
		{keyword: "square", count: baron.Squares, comment: squareComment, code: func(f *fields, i int) {
			codeSquare(f, i, &b.Squares[i])
		}},
	}
	for d, kind := range []baron.Kind{baron.Chance, baron.Chest} {
		deck := &b.Decks[d]
		entries = append(entries,
			entry{keyword: kind.String() + "-name", comment: cardComment, code: func(f *fields, _ int) {
				f.text(&deck.Name, "the deck's name", baron.MaxSquareName)
			}},
			entry{keyword: kind.String(), first: 1, count: baron.DeckSize, code: func(f *fields, i int) {
				codeCard(f, &deck.Cards[i])
				f.check(b.CheckCard(d, i, deck.Cards[i].Action))
			}})
	}
	return entries
}

var kindNames = namesOf(baron.Kinds)

func codeSquare(f *fields, i int, sq *baron.Square) {
	choice(f, &sq.Kind, "the kind of square", kindNames...)
	if (sq.Kind == baron.Start) != (i == baron.StartSquare) || (sq.Kind == baron.Jail) != (i == baron.JailSquare) {
		f.failf("square %d, and no other, is the start, and square %d the jail", baron.StartSquare, baron.JailSquare)
	}
	if sq.Kind.IsLot() {
		f.amount(&sq.Price, "the price")
	}
	for n, caption := range sq.Kind.Captions() {
		f.amount(&sq.Figures[n], `the figure "`+strings.ToLower(caption)+`"`)
	}
	f.word(&sq.Label, "the label", baron.MaxLabel)
	f.check(baron.CheckLabel(sq.Label))
	f.text(&sq.Name, "the name", baron.MaxSquareName)
	f.check(sq.Check())
}

func codeCard(f *fields, c *baron.Card) {
	if f.writing {
		code := c.Action.String()
		f.word(&code, "", len("H25T100"))
	} else {
		action, err := baron.ParseAction(f.take("the action code"))
		f.check(err)
		c.Action = action
	}
	f.text(&c.Text, "the card's text", baron.MaxCardText)
}

// ReadOptions reads kept options. Those not mentioned have their factory values.
func ReadOptions(name string, data []byte) (baron.Options, error) {
	options := baron.FactoryOptions()
	r, err := open(name, data, "OPTIONS")
	if err == nil {
		err = r.read(optionEntries(&options), "")
	}
	if err != nil {
		return baron.FactoryOptions(), err
	}
	return options, nil
}

// WriteOptions returns the text of kept options.
func WriteOptions(options baron.Options) []byte {
	w := create("OPTIONS")
	w.write(optionEntries(&options))
	return w.text
}

func always(int) bool { return true }

func optionEntries(options *baron.Options) []entry {
	var entries []entry
	for o := range baron.OptionCount {
		entries = append(entries, entry{keyword: o.Info().Key, present: always, code: func(f *fields, _ int) {
			f.option(o, &options[o])
		}})
	}
	entries[0].comment = "The play options."
	return entries
}
