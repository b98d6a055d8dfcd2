package screen

import (
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/internal/clubhouse/bookie"
	"hhr/internal/clubhouse/bookie/betscreen"
	"hhr/internal/clubhouse/punter"
)

// A question is a list of options, of which one is lit.
type question struct {
	heading string
	keys    []crt.Key
	labels  []string
	at      int
}

// start sets up a new game. Any old one stays until the last question is answered.
func (s *set) start() error {
	if s.game != nil && s.game.Phase != punter.GameOver {
		if err := betscreen.Insist(s.Console, betscreen.GiveUp); err != nil {
			return err
		}
	}
	players := &question{heading: "PLAYERS", keys: []crt.Key{'1', '2', '3', '4'}, labels: []string{"One player", "Two players", "Three players", "Four players"}}
	level := &question{heading: "LEVEL", keys: []crt.Key{'E', 'H', 'P'}}
	for l := punter.Easy; l <= punter.Pro; l++ {
		level.labels = append(level.labels, fmt.Sprintf("%-5s%8s to start, and a bookmaker who keeps %d%%", l, bookie.Pounds(l.Bankroll()), l.Margin()))
	}
	goals := &question{heading: "GAME TYPE", keys: []crt.Key{'M', 'F', 'L'}}
	for g := punter.Richest; g <= punter.Survival; g++ {
		goals.labels = append(goals.labels, g.String())
	}
	names := make([]string, len(players.keys))
	names[0] = s.visit.Player
	askNames := func() error {
		s.setupPage()
		s.Print(20, 6, crt.LightGreen, "WHO IS PLAYING?")
		return betscreen.Names(s.Console, 20, 8, punter.NameWidth, names[:players.at+1])
	}
	err := betscreen.Interview(
		func() error { return s.ask(players, level) },
		func() error {
			if players.at == 0 {
				return askNames()
			}
			return betscreen.Interview(func() error { return s.ask(goals) }, askNames)
		},
	)
	if err != nil {
		return err
	}
	goal := punter.Seasons
	if players.at > 0 {
		goal = punter.Richest + punter.Goal(goals.at)
	}
	if s.game, err = punter.New(s.seed, punter.Level(level.at), goal, names[:players.at+1]); err != nil {
		return err
	}
	s.seed += 1 << 32
	s.menu = 0
	return s.save()
}

func (s *set) setupPage() {
	s.header(601, "A new game", setupHelp)
	s.Fill(crt.Rows(1, 3), onBand(crt.White), ' ')
	s.Print(2, 2, onBand(crt.Yellow), "A NEW GAME")
}

// ask shows questions on one page until Enter. The arrows work on the last one
// touched, and Tab moves to the next.
func (s *set) ask(questions ...*question) error {
	for active := 0; ; {
		s.setupPage()
		y := 5
		for n, q := range questions {
			s.Print(8, y, crt.LightGreen, q.heading)
			if n == active && len(questions) > 1 {
				s.Put(6, y, crt.Yellow, '►')
			}
			for i, label := range q.labels {
				a, mark := crt.White, ' '
				if y++; i == q.at {
					a, mark = bar, '*'
				}
				s.Print(8, y, a, crt.Fit(fmt.Sprintf(" (%c) %s  %s", mark, q.keys[i], label), 64))
				s.Hot(crt.Area(8, y, 64, 1), q.keys[i])
			}
			y += 2
		}
		betscreen.Button(s.Console, 8, y, crt.Black.On(crt.Yellow), "  OK  ", crt.Enter)
		s.foot("Enter OK", "F1 Help", "Esc Back")
		key, err := s.Key()
		switch q := questions[active]; {
		case err != nil || key == crt.Enter:
			return err
		case key == crt.Esc:
			return crt.ErrEsc
		case key == crt.Up:
			q.at = (q.at + len(q.keys) - 1) % len(q.keys)
		case key == crt.Down:
			q.at = (q.at + 1) % len(q.keys)
		case key == crt.Tab || key == crt.Left || key == crt.Right:
			active = (active + 1) % len(questions)
		}
		for n, q := range questions {
			if i := slices.Index(q.keys, key.Upper()); i >= 0 {
				active, q.at = n, i
			}
		}
	}
}
