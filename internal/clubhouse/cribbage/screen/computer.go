package screen

import (
	"fmt"
	"time"

	"hhr/crt"
	"hhr/internal/clubhouse/cribbage"
	"hhr/internal/clubhouse/cribbage/player"
)

// beat is the unit of the table's pauses.
func (t *table) beat() time.Duration { return min(t.Pace, time.Second) }

// think turns the cogs for a moment, during which no card can be chosen. Any
// key ends the wait.
func (t *table) think(text string) error {
	const turns = 6
	for i := 0; t.Pace > 0 && i < turns; i++ {
		t.prompt([...]string{"☼* ", "*☼ "}[i%2] + text)
		ev, err := t.c.WaitFor(t.beat() / (turns + 2))
		switch {
		case err != nil:
			return err
		case ev.Key == crt.Esc:
			return crt.ErrEsc
		case ev.Key == crt.RightClick:
			t.c.Unread(crt.Event{Key: crt.F1})
			i--
		case ev.Key.Upper() == 'L':
			return t.showLog()
		case ev.Key.Pressed():
			return nil
		}
	}
	return nil
}

func (t *table) computerDiscards() error {
	if err := t.think("The computer is choosing two cards for the box."); err != nil {
		return err
	}
	events, err := t.game.Discard(cribbage.Computer, player.Discard(t.view.Level, t.game.View(cribbage.Computer)))
	if err != nil {
		return err
	}
	return t.moved(events, narrate(cribbage.Computer, "Computer lays two cards away", events))
}

func (t *table) computerPlays() error {
	if err := t.think("The computer is thinking."); err != nil {
		return err
	}
	card, _ := player.Play(t.view.Level, t.game.View(cribbage.Computer))
	events, news, err := t.playCard(cribbage.Computer, card)
	if err != nil {
		return err
	}
	return t.moved(events, news)
}

// playCard lays a card or, for the zero Card, says go. It words the move too.
func (t *table) playCard(seat cribbage.Seat, card cribbage.Card) (events []cribbage.Event, news string, err error) {
	if card == 0 {
		events, err = t.game.Go(seat)
		return events, narrate(seat, does(seat, "say")+" go", events), err
	}
	events, err = t.game.Play(seat, card)
	move := fmt.Sprintf("%s %s: %d", does(seat, "lay"), short(card), t.view.Count()+card.Value())
	return events, narrate(seat, move, events), err
}
