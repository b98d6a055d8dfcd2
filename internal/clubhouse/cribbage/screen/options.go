package screen

import (
	"fmt"

	"hhr/crt"
	"hhr/internal/clubhouse/cribbage"
	"hhr/internal/screen/poster"
	"hhr/internal/screen/sound"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/paper"
)

func (s *session) title() error {
	c := s.c
	c.Clear(textColour)
	poster.Banner(c, 4, crt.Yellow.On(background), "CRIBBAGE")
	five := func(suit cribbage.Suit) cribbage.Card { return cribbage.NewCard(5, suit) }
	jack := cribbage.NewCard(cribbage.Jack, cribbage.Hearts)
	hand := []cribbage.Card{five(cribbage.Clubs), five(cribbage.Diamonds), five(cribbage.Spades), jack}
	drawFan(c, 13, 9, cardStep, hand)
	drawCard(c, 57, 9, five(cribbage.Hearts))
	c.Center(17, textColour, "Twenty-nine: the best hand that there is.")
	c.Center(20, crt.Yellow.On(background), "Press a key")
	c.Strip("Enter Continue", "F1 Help", "Esc Leave")
	c.Help("Cribbage", rules)
	if s.wantsTheme() {
		sound.Play(c, sound.CribbageTheme)
		defer sound.Stop(c)
	}
	_, err := s.key()
	return err
}

// options is the game's menu, from which Esc leaves.
func (s *session) options() error {
	menu := crt.Menu{X: 3, Y: 4, Width: 30, NoteRow: 20, Also: []crt.Key{'R', crt.RightClick}}
	draw := func() {
		s.drawOptions()
		menu.Items = s.optionItems()
	}
	return crt.SkipEsc(widgets.PickMenu(s.c, &menu, draw, func(key crt.Key) error {
		if key == 'N' {
			menu.At = 0
		}
		return s.act(key)
	}))
}

func (s *session) optionItems() []crt.Item {
	o := s.save.Options
	onOff := map[bool]string{true: "On", false: "Off"}
	items := []crt.Item{{Key: 'N', Label: "New game", Note: "Begin a game, with a cut for the deal."}}
	later := ""
	if s.save.Game != nil {
		v := s.save.Game.View(cribbage.Human)
		later = " This is for the next game."
		standing := fmt.Sprintf("You have %d and the computer %d (%s).",
			v.Score[cribbage.Human], v.Score[cribbage.Computer], describeOptions(v.Options))
		items = []crt.Item{
			{Key: 'C', Label: "Carry on", Note: standing},
			{Key: 'N', Label: "New game", Note: "Give up the game in hand, and begin another."},
		}
	}
	return append(items,
		crt.Item{},
		setting('1', "Muggins", onOff[o.Muggins], "Count your own points, or lose them."+later),
		setting('2', "Game to", fmt.Sprint(o.Target), "A long game of 121, or a short one of 61."+later),
		setting('3', "Computer", o.Level.String(), "Novice, Regular or Expert."+later),
		setting('4', "Sound", onOff[s.save.Sound], "The tunes, the pegs, and the bell for a wrong key."),
		crt.Item{},
		crt.Item{Key: 'H', Label: "How to play", Note: "The rules, on one screen."},
		crt.Item{Key: 'B', Label: "Best results", Note: "The widest wins at each level."})
}

func setting(key crt.Key, name, value, note string) crt.Item {
	return crt.Item{Key: key, Label: paper.Left(name, 10) + value, Note: note}
}

func (s *session) drawOptions() {
	c, record := s.c, &s.save.Record
	c.Clear(panelText)
	c.Title("CRIBBAGE", s.Player)
	c.DoubleBox(crt.Area(1, 2, 34, 16), panelText, "OPTIONS")
	r := c.DoubleBox(crt.Area(36, 2, 43, 16), panelText, "STATISTICS")

	drawFigures(c, r.X+2, r.Y+1, func(seat cribbage.Seat) (figures []figure) {
		for level, wins := range record.Wins[seat] {
			figures = append(figures, figure{"Wins at " + cribbage.Level(level).String(), fmt.Sprint(wins)})
		}
		tally := record.Tally[seat]
		return append(figures,
			figure{"Skunks given", fmt.Sprint(record.Skunks[seat])},
			figure{"Average hand", mean(tally.HandPoints, tally.Hands)},
			figure{"Average box", mean(tally.BoxPoints, tally.Boxes)},
			figure{"Pegged for each hand", mean(tally.Pegged, tally.Hands)},
			figure{"Best count", fmt.Sprint(tally.Best)},
			figure{"Lost to muggins", fmt.Sprint(tally.Forfeited)})
	})
	c.Print(c.Print(r.X+2, r.Y+12, panelMark, "R"), r.Y+12, panelText, " Reset (keyboard only)")

	c.Strip("Enter Choose", "F1 Help", "Esc Leave")
	c.Help("Options", help("options", "muggins", "levels"))
}

func (s *session) act(key crt.Key) error {
	o := &s.save.Options
	switch key {
	case 'C':
		return s.playGame()
	case 'N':
		return s.newGame()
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
		if sure, err := s.c.Confirm("Reset all of your cribbage statistics to nothing?"); !sure {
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

// newGame gives up any game in hand, and plays another.
func (s *session) newGame() error {
	if s.save.Game != nil {
		const question = "Give up the game in hand? Once the cards are dealt, that counts as a loss."
		if sure, err := s.c.Confirm(question); !sure {
			return err
		}
		if v := s.save.Game.View(cribbage.Human); v.Phase != cribbage.Cutting {
			s.save.Record.Add(v)
		}
	}
	s.save.Game = cribbage.New(s.save.Options, s.rng)
	if err := s.store(); err != nil {
		return err
	}
	return s.playGame()
}
