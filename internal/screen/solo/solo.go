// Package solo has the Marshall's screens for playing against the computer:
// the rivals, the computer Marshall's switch, and the quick way to play alone.
package solo

import (
	"errors"
	"fmt"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/bots"
	"hhr/internal/bots/owner"
	"hhr/internal/bots/program"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/desk"
)

// usualRivals are enough to fill the big races, and few enough to get to know.
const usualRivals = 5

const aloneHelp = `The computer runs the track, and owns horses against you. Nothing moves until you say so, and everything is saved as it happens.

A Greenhorn buys on class and hope, overbids, and bets on hunches. A Regular reads the Register with half an eye. A Sharp reads it well, knows what a horse is worth, and bets only at a price.

Varied programs are drawn up afresh for each meet. Otherwise every meet runs the program in use.

To keep this game apart from one that you play with friends, quit and start it with: races --track solo`

// people lists those who could play at this machine: everyone at the table with an account.
func people(d *desk.Desk) []game.Player {
	return office.Ask(d.Office, func(s game.Sight) (list []game.Player) {
		for _, p := range s.Players(0, game.MaxPlayers).Items {
			if !p.Computer() && !p.Remote && !p.Chips {
				list = append(list, p)
			}
		}
		return list
	})
}

// Lone returns the player of a track that is set up for playing alone:
// the computer is its Marshall, and there is just one person to play.
func Lone(d *desk.Desk) (engine.Tag, bool) {
	if !d.View().Automatic {
		return "", false
	}
	if list := people(d); len(list) == 1 {
		return list[0].Tag, true
	}
	return "", false
}

// SetUp makes the track ready for playing alone, asking only what it must, and
// returns the player. It gives crt.ErrEsc if that was cancelled or refused.
func SetUp(d *desk.Desk) (engine.Tag, error) {
	if tag, ok := Lone(d); ok {
		return tag, nil
	}
	defer d.C.Save()()
	d.C.Help("Playing alone", aloneHelp)
	w, err := askWishes(d)
	if err != nil {
		return "", err
	}
	if err := w.carryOut(d); err != nil {
		if err := d.Refuse(err); err != nil {
			return "", err
		}
		return "", crt.ErrEsc
	}
	return w.me.Tag, nil
}

// wishes are the answers to the set-up's questions.
type wishes struct {
	me            game.Player
	joining       bool
	rivals, level int
	varied        bool
}

func askWishes(d *desk.Desk) (w wishes, err error) {
	v, known := d.View(), people(d)
	intro := fmt.Sprintf("The computer runs the track, and its owners race against you. You start with %v. Enter takes the usual answer.", v.Rules.Stake)
	if len(known) > 0 {
		intro = "The computer will run this track, for everyone who plays on it. For a game of your own, quit and type: races --track solo"
	}
	f := d.Form("PLAY ALONE", intro, 7)
	if len(known) > 0 {
		w.me = askWho(f, known)
	}
	if w.joining = w.me.Tag == ""; w.joining {
		w.me.Name = f.Name("Your name", "")
		w.me.Tag = f.NewTag("Your tag", desk.Initials(w.me.Name))
	}
	if len(office.Ask(d.Office, game.Sight.Rivals)) == 0 && !v.Automatic {
		w.rivals = f.Number(fmt.Sprintf("Rivals, 0 to %d", bots.Max), 0, bots.Max, usualRivals)
	}
	if w.rivals > 0 {
		w.level = askLevel(f, owner.Regular)
	}
	if !v.Automatic {
		w.me.Rides = f.YesNo("Ride your own horses, move by move?", w.me.Rides)
		w.varied = f.YesNo("A new program for every meet?", true)
	}
	return w, f.End()
}

// askWho returns one of the known players, or the zero Player for a newcomer.
func askWho(f *desk.Form, known []game.Player) (who game.Player) {
	f.Text("Who is playing?", crt.Prompt{
		Limit: 5, Upper: true,
		Hint: func(string) (string, string) {
			return fmt.Sprintf("A tag, such as %s. Leave it blank for a new player.", known[0].Tag), ""
		},
		Check: func(text string) error {
			who = game.Player{}
			for _, p := range known {
				if string(p.Tag) == text {
					who = p
				}
			}
			if text != "" && who.Tag == "" {
				return errors.New("nobody at the table has an account with that tag")
			}
			return nil
		},
	})
	return who
}

func askLevel(f *desk.Form, usual int) int {
	f.Say(fmt.Sprintf("1 is a %s, 2 a %s, and 3 a %s.", owner.LevelName(1), owner.LevelName(2), owner.LevelName(3)))
	return f.Number("Level, 1 to 3", owner.Greenhorn, owner.Sharp, usual)
}

// carryOut switches the computer Marshall on last, since it posts the card that it finds.
func (w wishes) carryOut(d *desk.Desk) error {
	commands := []game.Command{game.Amend{Player: w.me}}
	if w.joining {
		commands[0] = game.Join{Player: w.me}
	}
	if w.varied {
		commands = append(commands, program.Adopt(d.View().Register)...)
	}
	if err := do(d, commands...); err != nil {
		return err
	}
	for range w.rivals {
		if err := recruit(d, w.level); err != nil {
			return err
		}
	}
	return do(d, computerMarshall(d, true))
}

// do gives commands until one is refused.
func do(d *desk.Desk, commands ...game.Command) error {
	for _, c := range commands {
		if _, err := d.Office.Do(c); err != nil {
			return err
		}
	}
	return nil
}

func recruit(d *desk.Desk, level int) error {
	var join game.Join
	var full error
	err := d.Office.Look(func(s game.Sight) { join, full = bots.Recruit(s, level) })
	if err := errors.Join(err, full); err != nil {
		return err
	}
	return do(d, join)
}

func computerMarshall(d *desk.Desk, on bool) game.Command {
	rules := d.View().Rules
	rules.ComputerMarshall = on
	return game.SetRules{Rules: rules}
}
