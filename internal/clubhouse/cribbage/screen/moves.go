package screen

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"hhr/crt"
	"hhr/internal/clubhouse/cribbage"
	"hhr/internal/text/english"
)

func (t *table) cut() error {
	if !t.cutTurned {
		_, err := t.ask("The lower card deals first. Press a key to turn yours.", "Enter Turn")
		t.cutTurned = true
		return err
	}
	switch yours, its := t.view.Cut[cribbage.Human].Rank(), t.view.Cut[cribbage.Computer].Rank(); {
	case yours < its:
		return t.proceed("Yours is lower, so the first box is yours. Press a key to deal.")
	case its < yours:
		return t.proceed("The computer's is lower, so it has the first box. Press a key for the deal.")
	}
	return t.proceed("A tie. Press a key to cut again.")
}

// refuse explains, in place of the next prompt, why a key did nothing.
func (t *table) refuse(format string, args ...any) error {
	t.problem = fmt.Sprintf(format, args...)
	t.bell()
	return nil
}

// cardFor returns the card in the player's hand that a key stands for.
func (t *table) cardFor(key crt.Key) (cribbage.Card, bool) {
	if i := int(key - '1'); i >= 0 && i < len(t.view.Hand) {
		return t.view.Hand[i], true
	}
	return 0, false
}

func (t *table) discard() error {
	text := "Choose two cards for your box."
	if t.view.Dealer == cribbage.Computer {
		text = "Choose two cards for the computer's box."
	}
	if len(t.chosen) == 2 {
		text = fmt.Sprintf("Press Enter to lay %s away, or a card's number to take it back.", shorts(t.chosen))
	}
	key, err := t.ask(text, "1-6 Choose", "Enter Box")
	card, isCard := t.cardFor(key)
	switch {
	case err != nil || key == crt.Click:
		return err
	case slices.Contains(t.chosen, card):
		t.chosen = cribbage.Without(t.chosen, card)
	case isCard && len(t.chosen) == 2:
		return t.refuse("The box takes only two. Take one back first, or press Enter.")
	case isCard:
		t.chosen = append(t.chosen, card)
	case key == crt.Backspace && len(t.chosen) > 0:
		t.chosen = t.chosen[:len(t.chosen)-1]
	case key != crt.Enter:
		return t.refuse("%v does nothing here. Choose two cards with 1 to 6, then press Enter.", key)
	case len(t.chosen) < 2:
		return t.refuse("The box needs two cards. Choose them with 1 to 6, then press Enter.")
	default:
		return t.layAway()
	}
	return nil
}

func (t *table) layAway() error {
	events, err := t.game.Discard(cribbage.Human, [2]cribbage.Card(t.chosen))
	if err != nil {
		return err
	}
	t.record(fmt.Sprintf("You lay %s away.", shorts(t.chosen)))
	t.chosen, t.news = nil, nil
	news := fmt.Sprintf("The starter is %s.", short(t.game.View(cribbage.Human).Starter))
	if len(events) > 0 {
		news += fmt.Sprintf(" %s 2 for his heels.", does(t.view.Dealer, "peg"))
	}
	return t.moved(events, news)
}

func (t *table) lay() error {
	v := t.view
	text := fmt.Sprintf("The count is %d. Lay a card.", v.Count())
	switch {
	case len(v.Pile) == 0:
		text = "Your lead. Lay a card."
	case len(v.Playable()) == 0:
		text = fmt.Sprintf("The count is %d, and none of your cards fits. Press Enter to say go.", v.Count())
	}
	key, err := t.ask(text, "1-4 Lay", "Enter Go")
	card, isCard := t.cardFor(key)
	switch {
	case err != nil || key == crt.Click:
		return err
	case !isCard && key != crt.Enter && key != 'G':
		return t.refuse("%v does nothing here. Lay a card with 1 to 4, or press Enter to say go.", key)
	case slices.Contains(v.Played, card):
		return t.refuse("You have already laid %s. Choose a card that is still in your hand.", short(card))
	}
	events, news, err := t.playCard(cribbage.Human, card)
	switch {
	case errors.Is(err, cribbage.ErrFalseGo):
		return t.refuse("You may say go only when no card fits. You can lay %s.", shorts(v.Playable()))
	case err != nil:
		return t.refuse("%s", english.Sentence(err))
	}
	t.news = nil
	return t.moved(events, news)
}

// claim asks for a score under muggins.
func (t *table) claim() error {
	label := "Points for that card, leaving out 31 and the go:"
	if shows := t.view.Shows; len(shows) > 0 {
		label = showName(shows[len(shows)-1]) + " is worth:"
	}
	t.prompt("", "Enter Claim")
	t.drawKeypad()

	claimed := -1
	_, err := t.c.Ask(crt.Prompt{
		X: 1, Y: promptRow, Label: label, Limit: 2, Note: crt.Area(1, newsRow, crt.Width-1, 1),
		Until: []crt.Key{crt.RightClick, 'L', 'l'},
		Check: func(answer string) error {
			points, err := strconv.Atoi(answer)
			if err != nil || points < 0 || points > cribbage.MaxClaim {
				return errors.New(english.Sentence(fmt.Errorf("a claim is a number from 0 to %d", cribbage.MaxClaim)))
			}
			claimed = points
			return nil
		},
	})
	if err != nil {
		return err
	}
	if claimed < 0 {
		return t.aside()
	}
	events, err := t.game.Claim(claimed)
	if err != nil {
		return err
	}
	t.news = nil
	return t.moved(events, narrateClaim(claimed, events, len(t.view.Shows) == 0))
}

// aside answers the key that broke off a claim, for the log or for help.
func (t *table) aside() error {
	ev, err := t.c.Wait()
	if err != nil {
		return err
	}
	if ev.Key == crt.RightClick {
		t.c.Unread(crt.Event{Key: crt.F1})
		return nil
	}
	return t.showLog()
}

// drawKeypad lets a claim be made with the mouse alone.
func (t *table) drawKeypad() {
	const x = crt.Width - 21
	for digit := range 10 {
		t.c.Printf(x+2*digit, promptRow, slateMark, "%d ", digit)
		t.c.Hot(crt.Area(x+2*digit, promptRow, 2, 1), crt.Key('0'+digit))
	}
	t.c.Print(x-3, promptRow, slateMark, " ← ")
	t.c.Hot(crt.Area(x-3, promptRow, 3, 1), crt.Backspace)
}
