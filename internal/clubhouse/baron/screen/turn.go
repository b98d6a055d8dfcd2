package screen

import (
	"fmt"
	"time"

	"hhr/crt"
	"hhr/internal/clubhouse"
	"hhr/internal/clubhouse/baron"
	"hhr/internal/clubhouse/baron/files"
)

// question returns a menu for a point at which the game waits for a person.
// All such menus share the hot keys.
func (t *table) question(title string, options ...option) *menu {
	return &menu{
		title: title, options: options,
		hints: []string{"Enter Choose", "U Undo", "^A Automatic", "^O Sound", "F2 Save", "Esc Quit", "F1 Help"},
		hidden: map[crt.Key]func() error{
			'U':           t.undo,
			crt.Esc:       t.leave,
			crt.F2:        t.saveGame,
			crt.Ctrl('O'): t.toggleSound,
			crt.Ctrl('A'): func() error { return t.do(baron.Move{Verb: baron.SetAuto, Who: t.addressee(), Value: 1}) },
		},
	}
}

// move returns an option's action that makes a move for the Actor.
func (t *table) move(verb baron.Verb) func() error {
	return func() error { return t.do(baron.Move{Verb: verb, Who: t.g.Actor()}) }
}

func (t *table) mainMenu() error {
	g := t.g
	over := unless(g.Phase() != baron.Over, "The game is over.")
	first := option{"Roll dice", t.roll, ""}
	switch {
	case over != "":
		first = option{"New game", t.playAgain, ""}
	case g.Count < 2:
		first, over = option{"Add players", t.gatherPlayers, ""}, "The game needs at least two players."
	case g.Phase() == baron.Ending:
		first = option{"Next player", t.move(baron.Next), ""}
	}
	heading := "MAIN"
	if over == "" {
		heading = g.Name(g.Turn)
	}
	return t.choose(t.scene(), t.question(heading,
		first,
		option{"Business", func() error { return t.business(g.Turn, 0) }, over},
		option{"View board", t.viewBoard, ""},
		option{"Player data", t.playerData, unless(g.Phase() != baron.Over, over)},
		option{"More...", t.more, ""},
	))
}

func (t *table) roll() error {
	g := t.g
	if !g.Players[g.Turn].Jailed || g.HasCard(g.Turn) {
		return t.throw()
	}
	return t.submenu("IN JAIL",
		option{label: fmt.Sprintf("Try %d of %d", g.Players[g.Turn].Tries+1, baron.JailTries)},
		option{label: "Roll for a double", do: t.throw},
		option{label: "Pay " + baron.Dollars(g.Options[baron.JailFine]).String(), do: func() error {
			if paid, err := t.try(baron.Move{Verb: baron.Bail, Who: g.Turn}); !paid {
				return err
			}
			return t.throw()
		}},
	)
}

// The dice tumble for so many frames, and then wait in peace.
const (
	tumbleFrame  = 90 * time.Millisecond
	tumbleFrames = 200
)

// throw tumbles the dice until a key stops them. Two figures force them.
func (t *table) throw() error {
	var forced []int
	for frame := 0; ; frame++ {
		s := t.scene()
		s.dice = t.tumble()
		copy(s.dice[:], forced)
		t.draw(s)
		t.center(menuArea, menuArea.Y+1, ink(crt.White), "Press a key")
		t.hints("Space Stop the dice", "Esc Back")
		if len(forced) > 0 {
			t.prose("A second figure forces the dice, and keeps the game out of the best results.")
		}
		wait := tumbleFrame
		if frame >= tumbleFrames {
			wait = time.Hour
		}
		switch key, err := t.c.Pause(wait); {
		case err != nil:
			return err
		case key == crt.Timeout:
		case key == crt.Esc:
			return crt.ErrEsc
		case key < '0' || key > '9':
			return t.do(baron.Move{Verb: baron.Roll, Who: t.g.Turn})
		case len(forced) == 0:
			forced = append(forced, int(key-'0'))
		default:
			return t.do(baron.Move{Verb: baron.Force, Who: t.g.Turn, Dice: [2]int{forced[0], int(key - '0')}})
		}
	}
}

func (t *table) offerLot() error {
	g := t.g
	no := "No, leave it"
	if g.Options.On(baron.Auctions) {
		no = "No, auction"
	}
	price := g.Board.Squares[g.Players[g.Turn].Square].Price
	m := t.question(g.Name(g.Turn),
		option{label: "Buy at " + price.String() + "?"},
		option{label: "Yes, buy it", do: t.move(baron.Buy)},
		option{label: no, do: t.move(baron.Decline)},
		option{label: "Business", do: func() error { return t.business(g.Turn, 0) }},
		option{label: "View board", do: t.viewBoard},
		option{label: "More...", do: t.more},
	)
	if g.Liquidity(g.Turn) < price {
		m.at = 2
	}
	return t.choose(t.scene(), m)
}

// finish announces the winner. A person who has won outright, in a game that
// nobody tampered with, goes into the best results.
func (t *table) finish(events []baron.Event) error {
	g := t.g
	t.tell(events)
	t.draw(t.scene())
	t.drain()
	switch {
	case g.Players[g.Winner].Auto || g.Left() > 1:
		return nil
	case g.Unranked:
		t.add("Forced dice or edits keep this out of the best results.")
		return nil
	}
	worth := g.Worth(g.Winner)
	place, err := t.visit.Record(clubhouse.Result{
		Table: resultsTable(g), Player: g.Name(g.Winner), Score: int64(worth), Shown: compact(worth, 14),
		Note: fmt.Sprintf("%d players, %d turns", g.Count, g.Turns),
	})
	if place > 0 {
		t.add(fmt.Sprintf("That is number %d in the best results: see More, Results.", place))
	}
	return err
}

// resultsTable keeps fortunes made under house rules apart.
func resultsTable(g *baron.Game) string {
	factory := baron.FactoryOptions()
	copy(factory[baron.Sound:], g.Options[baron.Sound:])
	if b, err := files.FactoryBoard(files.Standard); err == nil && g.Options == factory && b.Fingerprint() == g.Board.Fingerprint() {
		return "Standard rules"
	}
	return "House rules"
}
