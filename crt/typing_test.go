package crt_test

import (
	"errors"
	"slices"
	"testing"
	"time"

	"hhr/crt"
	"hhr/internal/dev/crttest"
)

// A twoScreens asks for lines until it is moved on, and then takes keys as commands.
type twoScreens struct {
	*crttest.Session
	news     chan struct{}
	moved    error
	commands []crt.Key
	said     []string
}

func startTwoScreens(t *testing.T) *twoScreens {
	s := &twoScreens{news: make(chan struct{}, 1)}
	s.Session = crttest.Start(t, func(c *crt.Console) error {
		defer c.Listen(s.news)()
		c.Help("Help", "How to type.")
		c.Aside(crt.Prompt{Y: 23, Label: "Say:", Check: s.say}, 'K', crt.Ctrl('T'))
		if err := s.askLines(c); crt.Ended(err) {
			return err
		}
		c.Clear(crt.LightGray)
		c.Line(23, crt.White, "The second screen")
		for {
			key, err := c.Key()
			if err != nil {
				return err
			}
			s.commands = append(s.commands, key)
		}
	})
	return s
}

func (s *twoScreens) say(text string) error {
	if text == "shh" {
		return errors.New("you are muted")
	}
	s.said = append(s.said, text)
	return nil
}

func (s *twoScreens) askLines(c *crt.Console) error {
	defer c.Guard(func() error { return s.moved })()
	for {
		if _, err := c.Ask(crt.Prompt{Label: "Bid:"}); err != nil {
			return err
		}
	}
}

func (s *twoScreens) moveOn() {
	s.moved = errors.New("moved on")
	s.news <- struct{}{}
	s.WantNot("Bid:")
}

func (s *twoScreens) wantCommands(t *testing.T, want ...crt.Key) {
	t.Helper()
	if !slices.Equal(s.commands, want) {
		t.Errorf("the second screen got %v, want %v", s.commands, want)
	}
}

func TestTheRestOfALineIsNoCommand(t *testing.T) {
	s := startTwoScreens(t)
	s.Type("half a")
	s.Advance(time.Minute)
	s.moveOn()
	s.Want("NOT TAKEN")
	for _, key := range " line\rand one more\r" {
		s.Advance(600 * time.Millisecond)
		s.Press(crt.Key(key))
	}
	s.wantCommands(t)
	s.Advance(2 * time.Second)
	s.Want("NOT TAKEN", "Keys count again now.")
	s.Type("q")
	s.Want("The second screen")
	s.wantCommands(t, 'q')
	if s.Bells() != 1 {
		t.Errorf("the bell rang %d times, want 1", s.Bells())
	}
}

func TestTheNextLineIsNoCommand(t *testing.T) {
	s := startTwoScreens(t)
	s.Type("a line\r")
	s.moveOn()
	s.WantNot("NOT TAKEN")
	s.Type("the next\r")
	s.Want("NOT TAKEN")
	s.wantCommands(t)
}

func TestSomeoneWhoIsLookingLosesNoKey(t *testing.T) {
	for name, c := range map[string]struct {
		typed string
		then  func(*twoScreens)
		want  []crt.Key
	}{
		"a pause": {"done\r", func(s *twoScreens) { s.Advance(2 * time.Second) }, []crt.Key{'q'}},
		"Esc":     {"half", func(s *twoScreens) { s.Press(crt.Esc) }, []crt.Key{'q'}},
		"Esc, having read why": {"half", func(s *twoScreens) {
			s.Advance(4 * time.Second)
			s.Press(crt.Esc)
		}, []crt.Key{'q'}},
		"Esc, once that has gone": {"half", func(s *twoScreens) {
			s.Advance(5 * time.Second)
			s.WantNot("NOT TAKEN")
			s.Press(crt.Esc)
		}, []crt.Key{crt.Esc, 'q'}},
		"an arrow": {"half", func(s *twoScreens) { s.Press(crt.Up) }, []crt.Key{crt.Up, 'q'}},
		"one key over and over": {"half", func(s *twoScreens) {
			for range 2 {
				s.Type("q")
				s.Advance(time.Second)
			}
		}, []crt.Key{'q'}},
	} {
		t.Run(name, func(t *testing.T) {
			s := startTwoScreens(t)
			s.Type(c.typed)
			s.moveOn()
			c.then(s)
			s.Type("q")
			s.wantCommands(t, c.want...)
		})
	}
}

func TestAnAnswerThatEndsItsOwnScreenLosesNoKey(t *testing.T) {
	var sold error
	var next crt.Key
	s := crttest.Start(t, func(c *crt.Console) (err error) {
		stop := c.Guard(func() error { return sold })
		for err == nil {
			_, err = c.Ask(crt.Prompt{Label: "Bid:"})
			sold = errors.New("sold")
		}
		stop()
		next, err = c.Key()
		return err
	})
	s.Type("500\rq")
	if next != 'q' {
		t.Errorf("the next screen got %v", next)
	}
}

func TestAnAsideOutlastsItsScreen(t *testing.T) {
	s := startTwoScreens(t)
	s.Type("k5")
	s.Want("Bid: k5")
	s.Press(crt.Ctrl('T'))
	s.Type("what a")
	s.Press(crt.F1)
	s.Want("How to type.")
	s.Press(crt.Esc)
	s.moveOn()
	s.Want("Say: what a")
	s.Type(" race?\r")
	s.Advance(2 * time.Second)
	s.Type("Kshh\r")
	s.Want("you are muted")
	s.Press(crt.Esc)
	s.Want("The second screen")
	s.WantNot("Say:", "muted")
	s.wantCommands(t)
	if !slices.Equal(s.said, []string{"what a race?"}) {
		t.Errorf("said %q", s.said)
	}
}

func TestAMenuKeepsItsKeyFromAnAside(t *testing.T) {
	var chosen crt.Key
	s := crttest.Start(t, func(c *crt.Console) (err error) {
		c.Aside(crt.Prompt{Y: 23, Label: "Say:"}, 'K')
		chosen, err = c.Select(&crt.Menu{Items: []crt.Item{{Key: 'K', Label: "Keys"}}})
		return err
	})
	s.Type("k")
	if chosen != 'K' {
		t.Errorf("chose %v", chosen)
	}
}

func TestALetterOfOtherTextAnswersNoQuestion(t *testing.T) {
	for name, question := range map[string]func(*crt.Console) (bool, error){
		"Confirm": func(c *crt.Console) (bool, error) { return c.Confirm("Sure?") },
		"YesNo":   func(c *crt.Console) (bool, error) { return c.YesNo(0, 0, "Sure?", true) },
	} {
		t.Run(name, func(t *testing.T) {
			yes := true
			s := crttest.Start(t, func(c *crt.Console) (err error) {
				yes, err = question(c)
				return err
			})
			s.Type("amy w 10 4\rned p 2 1\r")
			s.Want("Sure?", "NOT TAKEN")
			s.Advance(time.Second)
			s.Type("n")
			s.Advance(time.Second)
			if s.Result() != nil || yes {
				t.Errorf("the answer is %v, %v", yes, s.Result())
			}
		})
	}
}

func TestTheFirstLetterOfALaterLineAnswersNoDialog(t *testing.T) {
	s := crttest.Start(t, func(c *crt.Console) error {
		_, err := c.Confirm("Sure?")
		return err
	})
	s.Type("le w 10 4\r")
	s.Advance(time.Minute)
	s.Type("yve p 2 1\r")
	s.Want("Sure?", "NOT TAKEN")
}

func TestAnAlertEatsNoLetterOfTheNextAnswer(t *testing.T) {
	for keys, want := range map[string]string{"Bob\r": "Bob", "\rBob\r": "Bob", " Bob\r": "Bob"} {
		var name string
		s := crttest.Start(t, func(c *crt.Console) (err error) {
			_ = c.Alert("DONE", "Hand over the chips.")
			name, err = c.Ask(crt.Prompt{Label: "Name"})
			return err
		})
		s.Type(keys)
		if name != want {
			t.Errorf("%q gave %q, want %q", keys, name, want)
		}
	}
}

func TestTheLetterThatClosesAnAlertIsNoCommand(t *testing.T) {
	var key crt.Key
	var name string
	s := crttest.Start(t, func(c *crt.Console) (err error) {
		_ = c.Alert("DONE", "Saved.")
		key, _ = c.Key()
		name, err = c.Ask(crt.Prompt{Label: "Name"})
		return err
	})
	s.Type("qnBob\r")
	if key != 'n' || name != "Bob" {
		t.Errorf("got the key %v and the name %q", key, name)
	}
}
