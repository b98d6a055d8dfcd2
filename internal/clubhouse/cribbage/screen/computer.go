package screen

import (
	"fmt"
	"time"

	"hhr/crt"
	"hhr/internal/clubhouse/cribbage"
	"hhr/internal/clubhouse/cribbage/player"
)

// pauseUnit is what the game's pauses are fractions of.
func (u *ui) pauseUnit() time.Duration { return min(u.Pace, time.Second) }

// think shows a busy sign for a moment, during which no card can be chosen. Any
// key ends the wait.
func (u *ui) think(text string) error {
	const turns = 6
	for i := 0; u.Pace > 0 && i < turns; i++ {
		u.prompt([...]string{"☼* ", "*☼ "}[i%2] + text)
		ev, err := u.c.WaitFor(u.pauseUnit() / (turns + 2))
		switch {
		case err != nil:
			return err
		case ev.Key == crt.Esc:
			return crt.ErrEsc
		case ev.Key == crt.RightClick:
			u.c.Unread(crt.Event{Key: crt.F1})
			i--
		case ev.Key.Upper() == 'L':
			return u.showLog()
		case ev.Key.Pressed():
			return nil
		}
	}
	return nil
}

func (u *ui) computerDiscards() error {
	if err := u.think("The computer is choosing two cards for the box."); err != nil {
		return err
	}
	events, err := u.game.Discard(cribbage.Computer, player.Discard(u.view.Level, u.game.View(cribbage.Computer)))
	if err != nil {
		return err
	}
	return u.moved(events, narrate(cribbage.Computer, "Computer lays two cards away", events))
}

func (u *ui) computerPlays() error {
	if err := u.think("The computer is thinking."); err != nil {
		return err
	}
	card, _ := player.Play(u.view.Level, u.game.View(cribbage.Computer))
	events, text, err := u.playCard(cribbage.Computer, card)
	if err != nil {
		return err
	}
	return u.moved(events, text)
}

// playCard lays a card or, for the zero Card, says go. It words the move too.
func (u *ui) playCard(seat cribbage.Seat, card cribbage.Card) (events []cribbage.Event, text string, err error) {
	if card == 0 {
		events, err = u.game.Go(seat)
		return events, narrate(seat, does(seat, "say")+" go", events), err
	}
	events, err = u.game.Play(seat, card)
	move := fmt.Sprintf("%s %s: %d", does(seat, "lay"), short(card), u.view.Count()+card.Value())
	return events, narrate(seat, move, events), err
}
