package screen

import (
	"fmt"

	"hhr/crt"
	"hhr/internal/clubhouse/cribbage"
)

var banner = []string{
	"▄█▀▀█▄ ██▀▀█▄ ▀██▀ ██▀▀█▄ ██▀▀█▄ ▄█▀▀█▄ ▄█▀▀█▄ ██▀▀▀▀",
	"██     ██▄▄█▀  ██  ██▄▄█▀ ██▄▄█▀ ██▄▄██ ██ ▄▄▄ ██▄▄▄ ",
	"██  ▄▄ ██ ▀█▄  ██  ██  ██ ██  ██ ██  ██ ██  ██ ██    ",
	" ▀▀▀▀  ▀▀  ▀▀ ▀▀▀▀ ▀▀▀▀▀  ▀▀▀▀▀  ▀▀  ▀▀  ▀▀▀▀  ▀▀▀▀▀▀",
}

func (s *session) title() error {
	c := s.c
	c.Clear(chalk)
	if c.Look().ASCII {
		c.Center(5, crt.Yellow.On(felt), "C  R  I  B  B  A  G  E")
	} else {
		for i, row := range banner {
			c.Center(3+i, crt.Yellow.On(felt), row)
		}
	}
	five := func(suit cribbage.Suit) cribbage.Card { return cribbage.NewCard(5, suit) }
	drawFan(c, 13, 9, cardStep, []cribbage.Card{
		five(cribbage.Clubs), five(cribbage.Diamonds), five(cribbage.Spades), cribbage.NewCard(cribbage.Jack, cribbage.Hearts),
	})
	drawCard(c, 57, 9, five(cribbage.Hearts))
	c.Center(17, chalk, "Twenty-nine: the best hand that there is.")
	c.Center(20, crt.Yellow.On(felt), "Press a key")
	c.Strip("Enter Continue", "F1 Help", "Esc Leave")
	c.Help("Cribbage", rules)
	_, err := s.key()
	return err
}

const optionsHelp = `Press 1 to 4, or click, to change an option. A game keeps the options that it began with, except for sound.

` + mugginsRule + `

The Novice sees only what is in front of it. The Regular allows for the starter, and is careful in the play. The Expert works out every discard, and searches the play to its end. None of them can see your cards.

The game is saved after every move. R resets the statistics: it is for the keyboard only, so that a stray click cannot do it.`

// options is the game's menu, from which Esc leaves.
func (s *session) options() error {
	menu := crt.Menu{X: 3, Y: 4, Width: 30, NoteRow: 20, Also: []crt.Key{'R', crt.RightClick}}
	for {
		s.drawOptions()
		menu.Items = s.optionItems()
		key, err := s.c.Select(&menu)
		if err != nil || key == crt.Esc {
			return err
		}
		if err := crt.SkipEsc(s.act(key)); err != nil {
			return err
		}
		if key == 'N' {
			menu.At = 0
		}
	}
}

func (s *session) optionItems() []crt.Item {
	o := s.save.Options
	onOff := map[bool]string{true: "On", false: "Off"}
	items := []crt.Item{{Key: 'N', Label: "New game", Note: "Begin a game, with a cut for the deal."}}
	later := ""
	if s.save.Game != nil {
		v := s.save.Game.View(cribbage.Human)
		later = " This is for the next game."
		items = []crt.Item{
			{Key: 'C', Label: "Carry on", Note: fmt.Sprintf("You have %d and the computer %d (%s).", v.Score[cribbage.Human], v.Score[cribbage.Computer], terms(v.Options))},
			{Key: 'N', Label: "New game", Note: "Give up the game in hand, and begin another."},
		}
	}
	return append(items,
		crt.Item{},
		crt.Item{Key: '1', Label: "Muggins   " + onOff[o.Muggins], Note: "Count your own points, or lose them." + later},
		crt.Item{Key: '2', Label: fmt.Sprint("Game to   ", o.Target), Note: "A long game of 121, or a short one of 61." + later},
		crt.Item{Key: '3', Label: fmt.Sprint("Computer  ", o.Level), Note: "Novice, Regular or Expert." + later},
		crt.Item{Key: '4', Label: "Sound     " + onOff[s.save.Sound], Note: "The bell, for a big count, muggins, a wrong key and the end."},
		crt.Item{},
		crt.Item{Key: 'H', Label: "How to play", Note: "The rules, on one screen."},
		crt.Item{Key: 'B', Label: "Best results", Note: "The widest wins at each level."})
}

func (s *session) drawOptions() {
	c, record := s.c, &s.save.Record
	c.Clear(slate)
	c.Title("CRIBBAGE", s.Player)
	c.DoubleBox(crt.Area(1, 2, 34, 16), slate, "OPTIONS")
	r := c.DoubleBox(crt.Area(36, 2, 43, 16), slate, "STATISTICS")

	var figures []figure
	for level := range cribbage.Expert + 1 {
		figures = append(figures, figure{"Wins at " + level.String(), func(s cribbage.Seat) string { return fmt.Sprint(record.Wins[s][level]) }})
	}
	tally := record.Tally
	drawFigures(c, r.X+2, r.Y+1, append(figures,
		figure{"Skunks given", func(s cribbage.Seat) string { return fmt.Sprint(record.Skunks[s]) }},
		figure{"Average hand", func(s cribbage.Seat) string { return mean(tally[s].HandPoints, tally[s].Hands) }},
		figure{"Average box", func(s cribbage.Seat) string { return mean(tally[s].BoxPoints, tally[s].Boxes) }},
		figure{"Pegged for each hand", func(s cribbage.Seat) string { return mean(tally[s].Pegged, tally[s].Hands) }},
		figure{"Best count", func(s cribbage.Seat) string { return fmt.Sprint(tally[s].Best) }},
		figure{"Lost to muggins", func(s cribbage.Seat) string { return fmt.Sprint(tally[s].Forfeited) }}))
	c.Print(c.Print(r.X+2, r.Y+12, slateMark, "R"), r.Y+12, slate, " Reset (keyboard only)")

	c.Keys(1, 23, "Enter Choose", "F1 Help", "Esc Leave")
	c.Help("Options", optionsHelp)
}

func (s *session) act(key crt.Key) error {
	o := &s.save.Options
	switch key {
	case 'C':
		return s.begin()
	case 'N':
		if s.save.Game == nil {
			return s.begin()
		}
		if sure, err := s.c.Confirm("Give up the game in hand? Once the cards are dealt, that counts as a loss."); err != nil || !sure {
			return err
		}
		if v := s.save.Game.View(cribbage.Human); v.Phase != cribbage.Cutting {
			s.save.Record.Add(v)
		}
		s.save.Game = nil
		return s.begin()
	case 'H':
		s.c.Help("How to play", rules)
		fallthrough
	case crt.RightClick:
		s.c.Unread(crt.Event{Key: crt.F1})
		_, err := s.c.Wait()
		return err
	case 'B':
		return s.ShowBest("Cribbage")
	case 'R':
		if sure, err := s.c.Confirm("Reset all of your cribbage statistics to nothing?"); err != nil || !sure {
			return err
		}
		s.save.Record = cribbage.Record{}
	case '1':
		o.Muggins = !o.Muggins
	case '2':
		o.Target = cribbage.ShortGame + cribbage.LongGame - o.Target
	case '3':
		o.Level = (o.Level + 1) % (cribbage.Expert + 1)
	case '4':
		s.save.Sound = !s.save.Sound
	}
	return s.store()
}

// begin plays the game in hand, or a new one.
func (s *session) begin() error {
	if s.save.Game == nil {
		s.save.Game = cribbage.New(s.save.Options, s.rng)
		if err := s.store(); err != nil {
			return err
		}
	}
	return s.play()
}
