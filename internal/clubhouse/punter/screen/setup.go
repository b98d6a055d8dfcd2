package screen

import (
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/internal/clubhouse/bookie"
	"hhr/internal/clubhouse/bookie/betscreen"
	"hhr/internal/clubhouse/punter"
	"hhr/internal/screen/widgets"
)

// A question is a list of options, of which one is chosen.
type question struct {
	heading string
	keys    []crt.Key
	labels  []string
	at      int
}

// start sets up a new game. Any old one stays until the last question is answered.
func (s *session) start() error {
	if s.game != nil && s.game.Phase != punter.GameOver {
		if err := betscreen.ConfirmNewGame(s.Console); err != nil {
			return err
		}
	}
	players := &question{heading: "PLAYERS", keys: []crt.Key("1234")}
	players.labels = []string{"One player", "Two players", "Three players", "Four players"}
	level := &question{heading: "LEVEL", keys: []crt.Key("EHP")}
	for l := punter.Easy; l <= punter.Pro; l++ {
		const label = "%-5s%8s to start, and a bookmaker who keeps %d%%"
		level.labels = append(level.labels, fmt.Sprintf(label, l, bookie.Pounds(l.Bankroll()), l.Margin()))
	}
	goals := &question{heading: "GAME TYPE", keys: []crt.Key("MFL")}
	for g := punter.Richest; g <= punter.Survival; g++ {
		goals.labels = append(goals.labels, g.String())
	}
	names := make([]string, len(players.keys))
	names[0] = s.env.Player
	askNames := func() error {
		s.setupPage()
		s.Print(20, 6, crt.LightGreen, "WHO IS PLAYING?")
		return betscreen.Names(s.Console, 20, 8, punter.NameWidth, names[:players.at+1])
	}
	err := widgets.Steps(
		func() error { return s.ask(players, level) },
		func() error {
			if players.at == 0 {
				return askNames()
			}
			return widgets.Steps(func() error { return s.ask(goals) }, askNames)
		},
	)
	if err != nil {
		return err
	}
	goal := punter.Richest + punter.Goal(goals.at) // New ignores it for a lone player
	s.game, err = punter.New(s.seed, punter.Level(level.at), goal, names[:players.at+1])
	if err != nil {
		return err
	}
	s.seed += 1 << 32
	s.menu = 0
	return s.save()
}

func (s *session) setupPage() {
	s.header(601, "A new game", help("setup"))
	s.drawBand("A new game", "")
}

// ask shows questions on one page until Enter. The arrows work on the last one
// touched, and Tab moves to the next.
func (s *session) ask(questions ...*question) error {
	for active := 0; ; {
		s.setupPage()
		y := 5
		for n, q := range questions {
			s.Print(8, y, crt.LightGreen, q.heading)
			if n == active && len(questions) > 1 {
				s.Put(6, y, crt.Yellow, '►')
			}
			for i, label := range q.labels {
				y++
				a, mark := crt.White, ' '
				if i == q.at {
					a, mark = bar, '*'
				}
				s.Print(8, y, a, crt.Fit(fmt.Sprintf(" (%c) %s  %s", mark, q.keys[i], label), 64))
				s.Hot(crt.Area(8, y, 64, 1), q.keys[i])
			}
			y += 2
		}
		betscreen.Button(s.Console, 8, y, crt.Black.On(crt.Yellow), "  OK  ", crt.Enter)
		s.showKeys("Enter OK", "F1 Help", "Esc Back")
		key, err := widgets.EscAsError(s.Key())
		switch q := questions[active]; {
		case err != nil || key == crt.Enter:
			return err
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
