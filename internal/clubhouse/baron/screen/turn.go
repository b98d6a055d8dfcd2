package screen

import (
	"fmt"
	"time"

	"hhr/crt"
	"hhr/internal/clubhouse"
	"hhr/internal/clubhouse/baron"
	"hhr/internal/clubhouse/baron/files"
	"hhr/internal/screen/widgets"
)

// question returns a menu for a point at which the game waits for a person.
// All such menus share the hot keys.
func (u *ui) question(title string, options ...option) *menu {
	return &menu{
		title: title, options: options,
		hints: []string{"Enter Choose", "U Undo", "^A Automatic", "^O Sound", "F2 Save", "Esc Quit", "F1 Help"},
		hidden: map[crt.Key]func() error{
			'U':           u.undo,
			crt.Esc:       u.leave,
			crt.F2:        u.saveGame,
			crt.Ctrl('O'): u.toggleSound,
			crt.Ctrl('A'): func() error { return u.do(baron.Move{Verb: baron.SetAuto, Who: u.addressee(), Value: 1}) },
		},
	}
}

// move returns an option's action that makes a move for the Actor.
func (u *ui) move(verb baron.Verb) func() error {
	return func() error { return u.do(baron.Move{Verb: verb, Who: u.g.Actor()}) }
}

func (u *ui) mainMenu() error {
	g := u.g
	over := unless(g.Phase() != baron.Over, "The game is over.")
	first := option{"Roll dice", u.roll, ""}
	switch {
	case over != "":
		first = option{"New game", u.playAgain, ""}
	case g.Count < 2:
		first, over = option{"Add players", u.enterPlayers, ""}, "The game needs at least two players."
	case g.Phase() == baron.Ending:
		first = option{"Next player", u.move(baron.Next), ""}
	}
	heading := "MAIN"
	if over == "" {
		heading = g.Name(g.Turn)
	}
	return u.choose(u.scene(), u.question(heading,
		first,
		option{"Business", func() error { return u.business(g.Turn, 0) }, over},
		option{"View board", u.viewBoard, ""},
		option{"Player data", u.playerData, unless(g.Phase() != baron.Over, over)},
		option{"More...", u.more, ""},
	))
}

func (u *ui) roll() error {
	g := u.g
	if !g.Players[g.Turn].Jailed || g.HasCard(g.Turn) {
		return u.throw()
	}
	return u.submenu("IN JAIL",
		option{label: fmt.Sprintf("Try %d of %d", g.Players[g.Turn].Tries+1, baron.JailTries)},
		option{label: "Roll for a double", do: u.throw},
		option{label: "Pay " + g.Fine().String(), do: func() error {
			if paid, err := u.try(baron.Move{Verb: baron.Bail, Who: g.Turn}); !paid {
				return err
			}
			return u.throw()
		}},
	)
}

// The dice tumble for so many frames, and then stand still until a key is pressed.
const (
	tumbleFrame  = 90 * time.Millisecond
	tumbleFrames = 200
)

// throw tumbles the dice until a key stops them. Two figures force them.
func (u *ui) throw() error {
	var forced []int
	for frame := 0; ; frame++ {
		s := u.scene()
		s.dice = u.shownDice.Throw()
		copy(s.dice[:], forced)
		u.draw(s)
		u.center(menuArea, menuArea.Y+1, onCentre(crt.White), "Press a key")
		u.c.Strip("Space Stop the dice", "Esc Back")
		if len(forced) > 0 {
			u.c.Strip("0-9 Force the dice", "Esc Back")
			u.c.Status("That keeps the game out of the best results.")
		}
		wait := tumbleFrame
		if frame >= tumbleFrames {
			wait = time.Hour
		}
		switch key, err := widgets.EscAsError(u.c.Pause(wait)); {
		case err != nil:
			return err
		case key == crt.Timeout:
		case key < '0' || key > '9':
			return u.do(baron.Move{Verb: baron.Roll, Who: u.g.Turn})
		case len(forced) == 0:
			forced = append(forced, int(key-'0'))
		default:
			return u.do(baron.Move{Verb: baron.Force, Who: u.g.Turn, Dice: [2]int{forced[0], int(key - '0')}})
		}
	}
}

func (u *ui) offerLot() error {
	g := u.g
	no := "No, leave it"
	if g.Options.On(baron.Auctions) {
		no = "No, auction"
	}
	price := g.Board.Squares[g.Players[g.Turn].Square].Price
	m := u.question(g.Name(g.Turn),
		option{label: "Buy at " + price.String() + "?"},
		option{label: "Yes, buy it", do: u.move(baron.Buy)},
		option{label: no, do: u.move(baron.Decline)},
		option{label: "Business", do: func() error { return u.business(g.Turn, 0) }},
		option{label: "View board", do: u.viewBoard},
		option{label: "More...", do: u.more},
	)
	if g.Liquidity(g.Turn) < price {
		m.at = 2
	}
	return u.choose(u.scene(), m)
}

// announceWinner shows the last move. A person who has won outright, in a game
// that is still ranked, goes into the best results.
func (u *ui) announceWinner(events []baron.Event) error {
	g := u.g
	u.announce(events)
	u.draw(u.scene())
	u.dropTypeahead()
	switch {
	case g.Players[g.Winner].Auto || g.Left() > 1:
		return nil
	case g.Unranked:
		u.sayMore("Forced dice or edits keep this out of the best results.")
		return nil
	}
	worth := g.Worth(g.Winner)
	place, err := u.env.Record(clubhouse.Result{
		Table: resultsTable(g), Player: g.Name(g.Winner), Score: int64(worth), Shown: compact(worth, 14),
		Note: fmt.Sprintf("%d players, %d turns", g.Count, g.Turns),
	})
	if place > 0 {
		u.sayMore(fmt.Sprintf("That is number %d in the best results: see More, Results.", place))
	}
	return err
}

// resultsTable keeps wins under house rules apart.
func resultsTable(g *baron.Game) string {
	factory := baron.FactoryOptions()
	copy(factory[baron.Sound:], g.Options[baron.Sound:])
	b, err := files.FactoryBoard()
	if err == nil && g.Options == factory && b.Fingerprint() == g.Board.Fingerprint() {
		return "Standard rules"
	}
	return "House rules"
}
