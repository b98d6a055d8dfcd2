package screen

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"hhr/crt"
	"hhr/internal/clubhouse/cribbage"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

func (u *ui) cut() error {
	if !u.cutTurned {
		_, err := u.ask("The lower card deals first. Press a key to turn yours.", "Enter Turn")
		u.cutTurned = true
		return err
	}
	switch yours, its := u.view.Cut[cribbage.Human].Rank(), u.view.Cut[cribbage.Computer].Rank(); {
	case yours < its:
		return u.proceed("Yours is lower, so the first box is yours. Press a key to deal.")
	case its < yours:
		return u.proceed("The computer's is lower, so it has the first box. Press a key for the deal.")
	}
	return u.proceed("A tie. Press a key to cut again.")
}

// refuse explains, in place of the next prompt, why a key did nothing.
func (u *ui) refuse(format string, args ...any) error {
	u.problem = fmt.Sprintf(format, args...)
	u.bell()
	return nil
}

// cardFor returns the card in the player's hand that a key stands for.
func (u *ui) cardFor(key crt.Key) (cribbage.Card, bool) {
	if i := int(key - '1'); i >= 0 && i < len(u.view.Hand) {
		return u.view.Hand[i], true
	}
	return 0, false
}

func (u *ui) discard() error {
	text := "Choose two cards for your box."
	if u.view.Dealer == cribbage.Computer {
		text = "Choose two cards for the computer's box."
	}
	if len(u.chosen) == 2 {
		text = fmt.Sprintf("Press Enter to lay %s away, or a card's number to take it back.", shorts(u.chosen))
	}
	key, err := u.ask(text, "1-6 Choose", "Enter Box")
	card, isCard := u.cardFor(key)
	switch {
	case err != nil || key == crt.Click:
		return err
	case slices.Contains(u.chosen, card):
		u.chosen = cribbage.Without(u.chosen, card)
	case isCard && len(u.chosen) == 2:
		return u.refuse("The box takes only two. Take one back first, or press Enter.")
	case isCard:
		u.chosen = append(u.chosen, card)
	case key == crt.Backspace && len(u.chosen) > 0:
		u.chosen = u.chosen[:len(u.chosen)-1]
	case key != crt.Enter:
		return u.refuse("%v does nothing here. Choose two cards with 1 to 6, then press Enter.", key)
	case len(u.chosen) < 2:
		return u.refuse("The box needs two cards. Choose them with 1 to 6, then press Enter.")
	default:
		return u.layAway()
	}
	return nil
}

func (u *ui) layAway() error {
	events, err := u.game.Discard(cribbage.Human, [2]cribbage.Card(u.chosen))
	if err != nil {
		return err
	}
	u.addToLog(fmt.Sprintf("You lay %s away.", shorts(u.chosen)))
	u.chosen, u.messages = nil, nil
	text := fmt.Sprintf("The starter is %s.", short(u.game.View(cribbage.Human).Starter))
	if len(events) > 0 {
		text += fmt.Sprintf(" %s 2 for his heels.", does(u.view.Dealer, "peg"))
	}
	return u.moved(events, text)
}

func (u *ui) lay() error {
	v := u.view
	text := fmt.Sprintf("The count is %d. Lay a card.", v.Count())
	switch {
	case len(v.Pile) == 0:
		text = "Your lead. Lay a card."
	case len(v.Playable()) == 0:
		text = fmt.Sprintf("The count is %d, and none of your cards fits. Press Enter to say go.", v.Count())
	}
	key, err := u.ask(text, "1-4 Lay", "Enter Go")
	card, isCard := u.cardFor(key)
	switch {
	case err != nil || key == crt.Click:
		return err
	case !isCard && key != crt.Enter && key != 'G':
		return u.refuse("%v does nothing here. Lay a card with 1 to 4, or press Enter to say go.", key)
	case slices.Contains(v.Played, card):
		return u.refuse("You have already laid %s. Choose a card that is still in your hand.", short(card))
	}
	events, text, err := u.playCard(cribbage.Human, card)
	switch {
	case errors.Is(err, cribbage.ErrFalseGo):
		return u.refuse("You may say go only when no card fits. You can lay %s.", shorts(v.Playable()))
	case err != nil:
		return u.refuse("%s", english.Sentence(err))
	}
	u.messages = nil
	return u.moved(events, text)
}

// claim asks for a score under muggins.
func (u *ui) claim() error {
	label := "Points for that card, leaving out 31 and the go:"
	if shows := u.view.Shows; len(shows) > 0 {
		label = showName(shows[len(shows)-1]) + " is worth:"
	}
	u.prompt("", "Enter Claim")
	u.drawKeypad()

	var claimed int
	_, ended, err := widgets.AskUntil(u.c, crt.Prompt{
		X: 1, Y: promptRow, Label: label, Limit: 2, Note: crt.Area(1, messageRow, crt.Width-1, 1),
		Until: []crt.Key{crt.RightClick, 'L', 'l'},
		Check: func(answer string) (err error) {
			claimed, err = strconv.Atoi(answer)
			if err != nil || claimed < 0 || claimed > cribbage.MaxClaim {
				return errors.New(english.Sentence(fmt.Errorf("a claim is a number from 0 to %d", cribbage.MaxClaim)))
			}
			return nil
		},
	})
	switch {
	case err != nil:
		return err
	case ended.Key == crt.RightClick:
		u.c.Unread(crt.Event{Key: crt.F1})
		return nil
	case ended.Key != crt.Enter:
		return u.showLog()
	}
	events, err := u.game.Claim(claimed)
	if err != nil {
		return err
	}
	u.messages = nil
	return u.moved(events, narrateClaim(claimed, events, len(u.view.Shows) == 0))
}

// drawKeypad lets a claim be made with the mouse alone.
func (u *ui) drawKeypad() {
	const x = crt.Width - 21
	for digit := range 10 {
		u.c.Printf(x+2*digit, promptRow, panelMark, "%d ", digit)
		u.c.Hot(crt.Area(x+2*digit, promptRow, 2, 1), crt.Key('0'+digit))
	}
	u.c.Print(x-3, promptRow, panelMark, " ← ")
	u.c.Hot(crt.Area(x-3, promptRow, 3, 1), crt.Backspace)
}
