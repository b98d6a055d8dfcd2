package screen

import (
	"cmp"
	"fmt"

	"hhr/crt"
	"hhr/internal/clubhouse/baron"
	"hhr/internal/screen/widgets"
)

func (u *ui) cardsMenu() error {
	defer widgets.Open(u.c, "Cards", help("cards"))()
	withDeck := func(do func(deck int) error) func() error {
		return func() error {
			var options []option
			for deck := range u.g.Board.Decks {
				label := fmt.Sprintf("%d: %s", deck+1, u.g.Board.Decks[deck].Name)
				options = append(options, option{label: label, do: func() error { return do(deck) }})
			}
			return u.submenu("WHICH DECK?", options...)
		}
	}
	return u.submenu("CARDS",
		option{label: "Edit cards", do: withDeck(u.editCards)},
		option{label: "Manual shuffle", do: withDeck(u.stackDeck)},
		option{label: "Automatic shuffle", do: withDeck(func(deck int) error {
			err := u.edit(func(g *baron.Game) error { return g.ShuffleDeck(deck) })
			if err == nil {
				u.say(u.g.Board.Decks[deck].Name + " is shuffled.")
			}
			return u.explain(err)
		})},
		option{label: "Name a deck", do: withDeck(func(deck int) error {
			return u.changeBoardCopy(func(b *baron.Board) error { return u.askName("Name:", &b.Decks[deck].Name) })
		})},
	)
}

// drawDeck lists a deck in its order. The place held, unless that is none, is
// marked as picked up. Enter says what that key does.
func (u *ui) drawDeck(deck int, list *crt.List, held int, enter string) {
	pile, cards := &u.g.Piles[deck], &u.g.Board.Decks[deck]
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
	u.draw(u.scene())
	u.frameList(list, crt.Rows(interior.Y, interior.H), cards.Name, lines)
	u.c.Strip("Enter "+enter, "Esc Back", "F1 Action codes")
}

func (u *ui) editCards(deck int) error {
	var list crt.List
	draw := func() { u.drawDeck(deck, &list, none, "Edit this card") }
	return crt.SkipEsc(widgets.Pick(u.c, &list, draw, func(key crt.Key) error {
		if key != crt.Enter {
			return nil
		}
		index := u.g.Piles[deck].Order[list.At]
		return u.changeBoardCopy(func(b *baron.Board) error { return u.editCard(b, deck, index) })
	}))
}

func (u *ui) editCard(b *baron.Board, deck, index int) error {
	card := &b.Decks[deck].Cards[index]
	if err := u.askText("Text:", &card.Text, baron.MaxCardText, nil); err != nil {
		return err
	}
	code := card.Action.String()
	return u.askText("Action code (F1 lists them):", &code, len("H999999T999999"), func(code string) (err error) {
		card.Action, err = baron.ParseAction(code)
		return cmp.Or(err, b.CheckCard(deck, index, card.Action))
	})
}

// stackDeck shuffles by hand: two cards at a time change places.
func (u *ui) stackDeck(deck int) error {
	var list crt.List
	draw := func() { u.drawDeck(deck, &list, none, "Pick this card up") }
	return crt.SkipEsc(widgets.Pick(u.c, &list, draw, func(key crt.Key) error {
		if key != crt.Enter {
			return nil
		}
		held := list.At
		drawHeld := func() { u.drawDeck(deck, &list, held, "Swap it with this one") }
		_, err := pickFrom(u.c, u.g.Piles[deck].Order[:], &list, drawHeld, func(crt.Key) int { return none })
		if err != nil || list.At == held {
			return err
		}
		return u.explain(u.edit(func(g *baron.Game) error { return g.SwapCards(deck, held, list.At) }))
	}))
}
