package admin

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/remote/logins"
)

func (s *screen) act(key crt.Key) error {
	switch key {
	case 'G':
		return s.CloseGate(!s.Gate().Closed)
	case 'W':
		if yes, err := s.c.Confirm("Draw a new gate word? Those who have joined do not need it."); !yes {
			return err
		}
		return s.ChangeWord()
	case 'L':
		return s.lastCall()
	case 'K':
		return s.desk.Talk()
	case 'O':
		return s.giveCode()
	case 'M':
		return s.askTag("Mute, or unmute, whom?", func(tag string) error { return s.Mute(tag, !s.Muted(tag)) })
	case 'R':
		return s.askTag("Remove whom?", s.saying("is removed, and may come back", s.Remove))
	case 'B':
		return s.ban()
	case 'U':
		banned := s.Banned()
		if len(banned) == 0 {
			return errors.New("nobody is banned")
		}
		return s.ask(crt.Prompt{Label: "Lift whose ban?", Limit: 5, Upper: true, Default: banned[0], Check: s.saying("may come back", s.Pardon),
			Hint: func(string) (string, string) { return "Banned: " + strings.Join(banned, " "), "" }})
	}
	return nil
}

// saying wraps a deed, so that the screen says when it has been done.
func (s *screen) saying(outcome string, do func(tag string) error) func(string) error {
	return func(tag string) error {
		err := do(tag)
		if err == nil {
			s.done = tag + " " + outcome + "."
		}
		return err
	}
}

// ask asks on the rows of the keys. Its Check does the deed, so that a refusal can be mended in place.
func (s *screen) ask(p crt.Prompt) error {
	_, err := prompt(s.c, p)
	return err
}

func prompt(c *crt.Console, p crt.Prompt) (string, error) {
	defer c.Save()()
	c.Fill(crt.Rows(22, 2), crt.LightGray, ' ')
	p.X, p.Y = 1, 22
	return c.Ask(p)
}

func (s *screen) askTag(question string, do func(tag string) error) error {
	return s.ask(crt.Prompt{Label: question, Limit: 5, Upper: true, Text: string(s.chosen()), Check: do})
}

func (s *screen) giveCode() error {
	var code string
	tag, err := prompt(s.c, crt.Prompt{Label: "A code for whose account?", Limit: 5, Upper: true, Check: func(tag string) (err error) {
		code, err = s.NewCode(tag)
		return err
	}})
	if err != nil {
		return err
	}
	return s.c.Alert("A CODE FOR "+tag, fmt.Sprintf("%s\n\nWithin %.0f minutes, %s types %s, presses C, and gives this code. It works once.",
		code, logins.CodeLife.Minutes(), tag, s.Command))
}

func (s *screen) ban() error {
	tag, err := prompt(s.c, crt.Prompt{Label: "Ban whom?", Limit: 5, Upper: true, Text: string(s.chosen())})
	if err != nil {
		return err
	}
	address := false
	if p, ok := s.Hall.Find(engine.Tag(tag)); ok {
		key, err := s.c.Dialog("BAN "+tag, fmt.Sprintf("%s is connected from %s, which others may share. Turn away newcomers from there too?", tag, p.Address()),
			"Y Yes", "N No, only "+tag, "Esc Cancel")
		if err != nil || key == crt.Esc {
			return err
		}
		address = key == 'Y'
	}
	return s.saying("is banned", func(tag string) error { return s.Ban(tag, address) })(tag)
}

func (s *screen) lastCall() error {
	marshall := s.Office.Client(game.Marshall)
	if marshall.View().Phase != game.Betting {
		return errors.New("the last call is given during the betting")
	}
	_, err := prompt(s.c, crt.Prompt{Label: "Seconds until the off (0 calls it off)?", Limit: 4, Default: "30", Check: func(typed string) error {
		seconds, err := strconv.ParseUint(typed, 10, 16)
		if err != nil {
			return errors.New("give a whole number of seconds")
		}
		_, err = marshall.Do(game.LastCall{Wait: time.Duration(seconds) * time.Second})
		return err
	}})
	return err
}
