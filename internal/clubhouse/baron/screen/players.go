package screen

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/internal/clubhouse/baron"
)

var robotNames = [baron.MaxPlayers]string{
	"Colonel", "Duchess", "Squire", "Bookie", "Tipster", "Widow", "Judge", "Heiress",
}

// robotName returns a name that no player has.
func (u *ui) robotName() string {
	for _, name := range robotNames {
		if !slices.ContainsFunc(u.g.Players[:], func(p baron.Player) bool { return strings.EqualFold(p.Name, name) }) {
			return name
		}
	}
	return ""
}

// enterPlayers takes the names for a new game, and then their order.
func (u *ui) enterPlayers() error {
	g := u.g
	u.say("Type each player's name below, and press Enter.", "To play the computer, type your own and then press Esc.")
	if err := u.editPlayers(baron.Seat(g.Count)); err != nil {
		return err
	}
	u.messages = nil
	if g.Count == 1 {
		u.draw(u.scene())
		n, err := u.askNumber("How many automatic players would you like to play against?", 3, 1, baron.MaxPlayers-1)
		for ; err == nil && n > 0; n-- {
			seat, name := baron.Seat(g.Count), u.robotName()
			d := g.Data(seat)
			d.Name, d.Token, d.Auto = name, g.FreeToken(name), true
			err = u.edit(func(g *baron.Game) error { return g.SetPlayer(seat, d) })
		}
		if err != nil {
			return err
		}
	}
	if g.Count < 2 {
		u.say("To try a sample game choose More, then Game, then Load game.")
		return nil
	}
	u.say("Enter draws lots for the order of play, and Esc keeps it.")
	err := u.playerOrder()
	if escaped(err) {
		u.messages = nil
		u.say(g.Name(g.Turn) + " has the dice.")
	}
	return err
}

func (u *ui) playerData() error {
	two := unless(u.g.Count >= 2, "The game needs at least two players.")
	return u.submenu("PLAYER DATA",
		option{"Edit player data", func() error { return u.editPlayers(u.g.Turn) }, ""},
		option{"Player order", u.playerOrder, two},
		option{"Retire a player", u.retire, two},
	)
}

func (u *ui) playerOrder() error {
	return u.submenu("PLAYER ORDER",
		option{label: "Automatic shuffle", do: func() error { return u.reorder((*baron.Game).ShufflePlayers) }},
		option{label: "Manual shuffle", do: u.shuffleByHand},
		option{label: "Current player", do: func() error {
			s, err := u.pickSeat("WHOSE TURN?", slices.Collect(u.g.Seats()))
			if err != nil {
				return err
			}
			return u.reorder(func(g *baron.Game) error { return g.SetTurn(s) })
		}},
	)
}

func (u *ui) reorder(change func(*baron.Game) error) error {
	u.messages = nil
	if err := u.edit(change); err != nil {
		return u.explain(err)
	}
	u.say(u.g.Name(u.g.Turn) + " has the dice.")
	return nil
}

// shuffleByHand asks who is first, who is second, and so on.
func (u *ui) shuffleByHand() error {
	for place := range baron.Seat(u.g.Count - 1) {
		var rest []baron.Seat
		for s := place; int(s) < u.g.Count; s++ {
			rest = append(rest, s)
		}
		s, err := u.pickSeat(fmt.Sprint("IN PLACE ", place+1), rest)
		if err == nil {
			err = u.reorder(func(g *baron.Game) error { return g.SwapPlayers(place, s) })
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (u *ui) retire() error {
	s, err := u.pickSeat("WHO RETIRES?", slices.Collect(u.g.Seats()))
	if err != nil {
		return err
	}
	if yes, err := u.c.Confirm("Should " + u.g.Name(s) + " leave the game, and give everything to the bank?"); !yes {
		return cmp.Or(err, crt.ErrEsc)
	}
	return u.do(baron.Move{Verb: baron.Retire, Who: s})
}

// playAgain starts a new game that has the last one's players listed.
func (u *ui) playAgain() error {
	last := *u.g
	if err := u.newGame(last.Board); err != nil {
		return err
	}
	return u.edit(func(g *baron.Game) error {
		g.Options = last.Options
		for s, p := range last.Players[:last.Count] {
			d := g.Data(baron.Seat(s))
			d.Name, d.Token, d.Auto = p.Name, p.Token, p.Auto
			if err := g.SetPlayer(baron.Seat(s), d); err != nil {
				return err
			}
		}
		return nil
	})
}
