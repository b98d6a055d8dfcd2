package screen

import (
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/internal/clubhouse/baron"
)

var robotNames = [baron.MaxPlayers]string{"Colonel", "Duchess", "Squire", "Bookie", "Tipster", "Widow", "Judge", "Heiress"}

// robotName returns a name that nobody at the table has.
func (t *table) robotName() string {
	for _, name := range robotNames {
		if !slices.ContainsFunc(t.g.Players[:], func(p baron.Player) bool { return strings.EqualFold(p.Name, name) }) {
			return name
		}
	}
	return ""
}

// gatherPlayers takes the names for a new game, and then their order.
func (t *table) gatherPlayers() error {
	g := t.g
	t.say("Type each player's name below, and press Enter.", "To play the computer, type your own and then press Esc.")
	if err := t.editPlayers(baron.Seat(g.Count)); err != nil {
		return err
	}
	t.news = nil
	if g.Count == 1 {
		t.draw(t.scene())
		n, err := t.askNumber("How many automatic players would you like to play against?", 3, 1, baron.MaxPlayers-1)
		for ; err == nil && n > 0; n-- {
			seat, name := baron.Seat(g.Count), t.robotName()
			d := g.Data(seat)
			d.Name, d.Token, d.Auto = name, g.FreeToken(name), true
			err = t.edit(func(g *baron.Game) error { return g.SetPlayer(seat, d) })
		}
		if err != nil {
			return err
		}
	}
	if g.Count < 2 {
		t.say("To try a sample game choose More, then Game, then Load game.")
		return nil
	}
	t.say("Enter draws lots for the order of play, and Esc keeps it.")
	err := t.playerOrder()
	if escaped(err) {
		t.news = nil
		t.say(g.Name(g.Turn) + " has the dice.")
	}
	return err
}

func (t *table) playerData() error {
	two := unless(t.g.Count >= 2, "The game needs at least two players.")
	return t.submenu("PLAYER DATA",
		option{"Edit player data", func() error { return t.editPlayers(t.g.Turn) }, ""},
		option{"Player order", t.playerOrder, two},
		option{"Retire a player", t.retire, two},
	)
}

func (t *table) playerOrder() error {
	return t.submenu("PLAYER ORDER",
		option{label: "Automatic shuffle", do: func() error { return t.reorder((*baron.Game).ShufflePlayers) }},
		option{label: "Manual shuffle", do: t.shuffleByHand},
		option{label: "Current player", do: func() error {
			s, err := t.pickSeat("WHOSE TURN?", t.rivals(baron.Bank))
			if err != nil {
				return err
			}
			return t.reorder(func(g *baron.Game) error { return g.SetTurn(s) })
		}},
	)
}

func (t *table) reorder(change func(*baron.Game) error) error {
	t.news = nil
	if err := t.edit(change); err != nil {
		return t.explain(err)
	}
	t.say(t.g.Name(t.g.Turn) + " has the dice.")
	return nil
}

// shuffleByHand asks who is first, who is second, and so on.
func (t *table) shuffleByHand() error {
	for place := range baron.Seat(t.g.Count - 1) {
		var rest []baron.Seat
		for s := place; int(s) < t.g.Count; s++ {
			rest = append(rest, s)
		}
		s, err := t.pickSeat(fmt.Sprint("IN PLACE ", place+1), rest)
		if err == nil {
			err = t.reorder(func(g *baron.Game) error { return g.SwapPlayers(place, s) })
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (t *table) retire() error {
	s, err := t.pickSeat("WHO RETIRES?", t.rivals(baron.Bank))
	if err != nil {
		return err
	}
	yes, err := t.c.Confirm("Should " + t.g.Name(s) + " leave the game, and give everything to the bank?")
	switch {
	case err != nil:
		return err
	case !yes:
		return crt.ErrEsc
	}
	return t.do(baron.Move{Verb: baron.Retire, Who: s})
}
