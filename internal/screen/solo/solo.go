// Package solo has the Marshall's screens for playing against the computer:
// the rivals, the computer Marshall's switch, and the quick way to play alone.
package solo

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/bots"
	"hhr/internal/bots/owner"
	"hhr/internal/bots/program"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/ask"
	"hhr/internal/screen/career"
	"hhr/internal/screen/help"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
)

// usualRivals are enough to fill the big races, and few enough to get to know.
const usualRivals = 5

// people lists those who could play at this machine: everyone at the table with an account.
func people(s *session.Session) []game.Player {
	return office.Ask(s.Office, func(q game.Query) (list []game.Player) {
		for _, p := range q.Players(0, game.MaxPlayers).Items {
			if !p.Computer() && !p.Remote && !p.Chips {
				list = append(list, p)
			}
		}
		return list
	})
}

// Lone returns the player of a track that is set up for playing alone:
// the computer is its Marshall, and there is just one person to play.
func Lone(s *session.Session) (engine.Tag, bool) {
	if !s.View().Automatic {
		return "", false
	}
	if list := people(s); len(list) == 1 {
		return list[0].Tag, true
	}
	return "", false
}

var errNight = errors.New("a race night is going on here. For a game of your own, quit and type: races --track solo")

// SetUp makes the track ready for playing alone, asking only what it must, and
// returns the player. It gives crt.ErrEsc if that was cancelled or refused.
// If toCareer is not nil the questions offer a career instead, and its key ends them with toCareer's error.
func SetUp(s *session.Session, toCareer session.Screen) (engine.Tag, error) {
	if tag, ok := Lone(s); ok {
		return tag, nil
	}
	if s.View().Night != nil {
		return "", cmp.Or(s.Refuse(errNight), crt.ErrEsc)
	}
	defer s.Open(help.Alone)()
	w, err := askSetUp(s, toCareer)
	if err != nil {
		return "", err
	}
	if err := w.carryOut(s); err != nil {
		return "", cmp.Or(s.Refuse(err), crt.ErrEsc)
	}
	return w.me.Tag, nil
}

// answers are what the set-up's questions were answered with.
type answers struct {
	me            game.Player
	joining       bool
	rivals, level int
	varied        bool
}

func askSetUp(s *session.Session, toCareer session.Screen) (w answers, err error) {
	v, known := s.View(), people(s)
	intro := fmt.Sprintf("The computer runs the track, and its owners race against you. "+
		"You start with %v. Enter takes the usual answer.", v.Rules.Stake)
	if len(known) > 0 {
		intro = "The computer will run this track, for everyone who plays on it. " +
			"For a game of your own, quit and type: races --track solo"
	}
	title := "PLAY ALONE"
	if v.League != nil {
		title = "PLAY IN THE LEAGUE"
		intro = "You play at this computer, by the same calendar as everyone else."
	}
	f := ask.NewForm(s, title, intro, 7)
	if toCareer != nil && s.Phones == nil { // a console has one intercepted key, and the phones have it
		defer offerCareer(s, f, toCareer)()
	}
	if len(known) > 0 {
		w.me = askWho(f, known)
	}
	w.joining = w.me.Tag == ""
	if w.joining {
		w.me.Name = f.Name("Your name", "")
		w.me.Tag = f.NewTag("Your tag", w.me.Name)
	}
	if len(office.Ask(s.Office, game.Query.Rivals)) == 0 && !v.Automatic {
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

// offerCareer shows the key for a career in a form's frame, and has it work at any question until stop is called.
func offerCareer(s *session.Session, f ask.Form, toCareer session.Screen) (stop func()) {
	words := " Or a career, from one cheap horse to a champion: press " + career.Key.String() + " "
	tab := crt.Area((crt.Width-len(words))/2, f.Notes.Y+f.Notes.H, len(words), 1)
	s.C.Print(tab.X, tab.Y, crt.Yellow.On(crt.Red), words)
	s.C.Hot(tab, career.Key)
	always := func() bool { return true }
	return s.C.Intercept(always, func(crt.Key) error { return toCareer(s) }, career.Key)
}

// askWho returns one of the known players, or the zero Player for a newcomer.
func askWho(f ask.Form, known []game.Player) game.Player {
	prompt := crt.Prompt{Label: "Who is playing?", Limit: 5, Upper: true}
	prompt.Hint = func(string) (string, string) {
		return fmt.Sprintf("A tag, such as %s. Leave it blank for a new player.", known[0].Tag), ""
	}
	return widgets.Parse(f.Form, prompt, func(text string) (who game.Player, err error) {
		if i := slices.IndexFunc(known, func(p game.Player) bool { return string(p.Tag) == text }); i >= 0 {
			who = known[i]
		} else if text != "" {
			err = errors.New("nobody at the table has an account with that tag")
		}
		return who, err
	})
}

func askLevel(f ask.Form, usual int) int {
	f.Say(fmt.Sprintf("1 is a %s, 2 a %s, and 3 a %s.", owner.LevelName(1), owner.LevelName(2), owner.LevelName(3)))
	return f.Number("Level, 1 to 3", owner.Greenhorn, owner.Sharp, usual)
}

// carryOut switches the computer Marshall on last, since it posts the card that it finds.
func (w answers) carryOut(s *session.Session) error {
	commands := []game.Command{game.Amend{Player: w.me}}
	if w.joining {
		commands[0] = game.Join{Player: w.me}
	}
	if w.varied {
		commands = append(commands, program.Adopt(s.View().Register)...)
	}
	if err := s.DoAll(commands...); err != nil {
		return err
	}
	if err := recruit(s, w.rivals, w.level); err != nil {
		return err
	}
	if s.View().League != nil { // which needs no Marshall
		return nil
	}
	return s.DoAll(computerMarshall(s, true))
}

// recruit signs up n rivals of one level.
func recruit(s *session.Session, n, level int) error {
	for range n {
		join, err := office.Try(s.Office, func(q game.Query) (game.Join, error) { return bots.Recruit(q, level) })
		if err != nil {
			return err
		}
		if err := s.DoAll(join); err != nil {
			return err
		}
	}
	return nil
}

func computerMarshall(s *session.Session, on bool) game.Command {
	rules := s.View().Rules
	rules.ComputerMarshall = on
	return game.SetRules{Rules: rules}
}
