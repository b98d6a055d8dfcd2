package screen

import (
	"fmt"

	"hhr/crt"
	"hhr/internal/clubhouse/baron"
)

func (t *table) boardMenu() error {
	return t.submenu("BOARD",
		option{label: "Load board", do: t.loadBoard},
		option{label: "Save board", do: t.saveBoard},
		option{label: "Edit board", do: t.editBoard},
		option{label: "Cards", do: t.cardsMenu},
		option{label: "Title", do: func() error {
			return t.amend(func(b *baron.Board) error { return t.askText("Title:", &b.Title, baron.MaxSquareName, nil) })
		}},
	)
}

// amend lets change work on a copy of the board, and plays on with the result.
func (t *table) amend(change func(*baron.Board) error) error {
	board := *t.g.Board
	if err := change(&board); err != nil || board == *t.g.Board {
		return t.explain(err)
	}
	return t.explain(t.edit(func(g *baron.Game) error { return g.SetBoard(&board) }))
}

// askText edits a text that may not be empty.
func (t *table) askText(label string, text *string, limit int, check func(string) error) (err error) {
	*text, err = t.ask(crt.Prompt{Label: label, Text: *text, Limit: limit, Check: func(answer string) error {
		switch {
		case answer == "":
			return baron.Refusal("Type something, or press Esc.")
		case check != nil:
			return check(answer)
		}
		return nil
	}})
	return err
}

func (t *table) editBoard() error {
	defer t.c.Save()()
	t.c.Help("Edit board", editHelp)
	return t.roam("EDIT BOARD", "Enter changes the names and figures here.", false, t.editSquare)
}

// A setting is one line of the form for a square.
type setting struct {
	caption, value string
	change         func(*baron.Board) error
}

func (t *table) settings(square int) []setting {
	sq := &t.g.Board.Squares[square]
	figure := func(caption, value string, step int, of func(*baron.Board) *baron.Dollars) setting {
		return setting{caption, value, func(b *baron.Board) error {
			n, err := t.askInSteps(caption+":", int(*of(b)), 0, int(baron.MaxAmount), step)
			if *of(b) = baron.Dollars(n); err != nil {
				return err
			}
			return b.Squares[square].Check()
		}}
	}
	settings := []setting{
		{"Name", sq.Name, func(b *baron.Board) error {
			return t.askText("Name:", &b.Squares[square].Name, baron.MaxSquareName, nil)
		}},
		{"Label", sq.Label, func(b *baron.Board) error {
			return t.askText("Label on the board:", &b.Squares[square].Label, baron.MaxLabel, baron.CheckLabel)
		}},
	}
	if sq.Kind.IsLot() {
		settings = append(settings, figure("Price", sq.Price.String(), moneyStep,
			func(b *baron.Board) *baron.Dollars { return &b.Squares[square].Price }))
	}
	for i, caption := range sq.Kind.Captions() {
		step := countStep
		if isMoney(sq, i) {
			step = moneyStep
		}
		settings = append(settings, figure(caption, showFigure(sq, i), step,
			func(b *baron.Board) *baron.Dollars { return &b.Squares[square].Figures[i] }))
	}
	if sq.Kind.IsColour() {
		settings = append(settings, figure("Houses, this side", t.g.Board.HouseCost(square).String(), moneyStep,
			func(b *baron.Board) *baron.Dollars { return &b.HouseCosts[square/baron.SideLength] }))
	}
	return settings
}

func (t *table) editSquare(square int) error {
	var list crt.List
	for {
		settings := t.settings(square)
		var lines []string
		for _, s := range settings {
			lines = append(lines, fmt.Sprintf("%-17s%20s", s.caption, s.value))
		}
		t.draw(t.scene().withDeed(square))
		box := crt.Area(interior.X, interior.Y, deedArea.X-interior.X, 14)
		list.Area, list.Fetch = t.c.DoubleBox(box, crt.White, fmt.Sprint("SQUARE ", square)), crt.Lines(lines)
		t.hints("Enter Change", "Esc Back", "F1 Help")
		key, err := t.c.Pick(&list)
		if err != nil || key == crt.Esc {
			return err
		}
		if key.Printable() {
			t.c.Unread(crt.Event{Key: key})
		} else if key != crt.Enter {
			continue
		}
		if err := crt.SkipEsc(t.amend(settings[list.At].change)); err != nil {
			return err
		}
	}
}

func (t *table) cardsMenu() error {
	defer t.c.Save()()
	t.c.Help("Cards", cardsHelp)
	withDeck := func(do func(deck int) error) func() error {
		return func() error {
			var options []option
			for deck := range t.g.Board.Decks {
				label := fmt.Sprintf("%d: %s", deck+1, t.g.Board.Decks[deck].Name)
				options = append(options, option{label: label, do: func() error { return do(deck) }})
			}
			return t.submenu("WHICH DECK?", options...)
		}
	}
	return t.submenu("CARDS",
		option{label: "Edit cards", do: withDeck(t.editCards)},
		option{label: "Manual shuffle", do: withDeck(t.stackDeck)},
		option{label: "Automatic shuffle", do: withDeck(func(deck int) error {
			err := t.edit(func(g *baron.Game) error { return g.ShuffleDeck(deck) })
			if err == nil {
				t.say(t.g.Board.Decks[deck].Name + " is shuffled.")
			}
			return t.explain(err)
		})},
		option{label: "Name a deck", do: withDeck(func(deck int) error {
			return t.amend(func(b *baron.Board) error { return t.askText("Name:", &b.Decks[deck].Name, baron.MaxSquareName, nil) })
		})},
	)
}

// pickFromDeck shows a deck in its order, and returns the chosen place in it.
// The card at held, unless that is none, is marked as being in the hand.
func (t *table) pickFromDeck(deck int, list *crt.List, held int, enter string) (int, error) {
	pile, cards := &t.g.Piles[deck], &t.g.Board.Decks[deck]
	var lines []string
	for place, card := range pile.Order {
		mark := ' '
		switch place {
		case held:
			mark = '*'
		case pile.Top:
			mark = '>'
		}
		line := fmt.Sprintf("%c %-8v %s", mark, cards.Cards[card].Action, cards.Cards[card].Text)
		if room := crt.Width - listMargins; len([]rune(line)) > room {
			line = crt.Wrap(line, room-len("..."))[0] + "..."
		}
		lines = append(lines, line)
	}
	t.draw(t.scene())
	list.Area, list.Fetch = t.c.DoubleBox(crt.Rows(interior.Y, interior.H), crt.White, cards.Name), crt.Lines(lines)
	t.hints("Enter "+enter, "Esc Back", "F1 Action codes")
	for {
		switch key, err := t.c.Pick(list); {
		case err != nil:
			return 0, err
		case key == crt.Esc:
			return 0, crt.ErrEsc
		case key == crt.Enter:
			return list.At, nil
		}
	}
}

func (t *table) editCards(deck int) error {
	var list crt.List
	for {
		place, err := t.pickFromDeck(deck, &list, none, "Edit this card")
		if err != nil {
			return crt.SkipEsc(err)
		}
		index := t.g.Piles[deck].Order[place]
		if err := crt.SkipEsc(t.amend(func(b *baron.Board) error {
			card := &b.Decks[deck].Cards[index]
			if err := t.askText("Text:", &card.Text, baron.MaxCardText, nil); err != nil {
				return err
			}
			code := card.Action.String()
			return t.askText("Action code (F1 lists them):", &code, len("H999999T999999"), func(code string) (err error) {
				if card.Action, err = baron.ParseAction(code); err != nil {
					return err
				}
				return b.CheckCard(deck, index, card.Action)
			})
		})); err != nil {
			return err
		}
	}
}

// stackDeck shuffles by hand: two cards at a time change places.
func (t *table) stackDeck(deck int) error {
	var list crt.List
	for {
		first, err := t.pickFromDeck(deck, &list, none, "Pick this card up")
		if err != nil {
			return crt.SkipEsc(err)
		}
		second, err := t.pickFromDeck(deck, &list, first, "Swap it with this one")
		if err == nil && second != first {
			err = t.explain(t.edit(func(g *baron.Game) error { return g.SwapCards(deck, first, second) }))
		}
		if err := crt.SkipEsc(err); err != nil {
			return err
		}
	}
}
