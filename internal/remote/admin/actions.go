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
	"hhr/internal/screen/hosting"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
)

func (s *screen) act(key crt.Key) error {
	if s.Command == "" && key == 'H' {
		return errors.New("host keys are for SSH, which is not served")
	}
	switch key {
	case session.MailKey:
		return s.ShowMail()
	case 'G':
		return s.CloseGate(!s.Gate().Closed)
	case 'W':
		if yes, err := s.C.Confirm("Draw a new gate word? Those who have joined do not need it."); !yes {
			return err
		}
		return s.ChangeWord()
	case 'L':
		return s.lastCall()
	case 'O':
		return s.giveCode()
	case 'H':
		return s.showHostKeys()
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
		p := crt.Prompt{Label: "Lift whose ban?", Limit: 5, Upper: true, Default: banned[0]}
		p.Hint = func(string) (string, string) { return "Banned: " + strings.Join(banned, " "), "" }
		return s.ask(p, s.saying("may come back", s.Pardon))
	}
	return hosting.Menu(s.View()).Run(s.Session, key)
}

// saying wraps an action, so that the screen says when it has been done.
func (s *screen) saying(outcome string, do func(tag string) error) func(string) error {
	return func(tag string) error {
		err := do(tag)
		if err == nil {
			s.done = tag + " " + outcome + "."
		}
		return err
	}
}

// ask asks in place of the chat until do succeeds, so that a refused answer can be corrected in place.
func (s *screen) ask(p crt.Prompt, do func(answer string) error) error {
	defer s.C.Save()()
	s.C.Fill(crt.Rows(ruleRow+1, 3), widgets.Plain, ' ')
	s.Keys("Enter Accept", "Esc Cancel")
	p.X, p.Y, p.Check = 1, ruleRow+2, do
	_, err := s.C.Ask(p)
	return err
}

// askTag is ask for a player, by default the one under the bar.
func (s *screen) askTag(question string, do func(tag string) error) error {
	chosen, _ := s.list.Chosen()
	return s.ask(crt.Prompt{Label: question, Limit: 5, Upper: true, Text: string(chosen.Tag)}, do)
}

func (s *screen) giveCode() error {
	var tag, code string
	err := s.ask(crt.Prompt{Label: "A code for whose account?", Limit: 5, Upper: true}, func(typed string) (err error) {
		tag = typed
		code, err = s.NewCode(tag)
		return err
	})
	if err != nil {
		return err
	}
	var ways []string
	if s.Command != "" {
		ways = append(ways, "types "+s.Command+", presses C")
	}
	if site, ok := s.site(); ok {
		ways = append(ways, "opens "+site.Short())
	}
	use := fmt.Sprintf("Within %.0f minutes, %s %s, and gives this code. It works once.",
		logins.CodeLife.Minutes(), tag, strings.Join(ways, ", or "))
	return s.C.Alert("A CODE FOR "+tag, code+"\n\n"+use)
}

func (s *screen) showHostKeys() error {
	list, err := s.Fingerprints()
	if err != nil {
		return err
	}
	return s.C.Alert("HOST KEYS", "A player's client shows one of these; most show the first.\n\n"+list)
}

func (s *screen) ban() error {
	var tag string
	err := s.askTag("Ban whom?", func(typed string) error {
		tag = typed
		return nil
	})
	if err != nil {
		return err
	}
	address := false
	if p, ok := s.People.Find(engine.Tag(tag)); ok {
		question := fmt.Sprintf("%s is connected from %s, which others may share. Turn away newcomers from there too?",
			tag, p.Address())
		key, err := s.C.Dialog("BAN "+tag, question, "Y Yes", "N No, only "+tag, "Esc Cancel")
		if err != nil || key == crt.Esc {
			return err
		}
		address = key == 'Y'
	}
	return s.saying("is banned", func(tag string) error { return s.Ban(tag, address) })(tag)
}

func (s *screen) lastCall() error {
	if s.View().League != nil {
		return errors.New("a league has no last call: its races start by the calendar")
	}
	if s.View().Phase != game.Betting {
		return errors.New("the last call is given during the betting")
	}
	p := crt.Prompt{Label: "Seconds until the off (0 calls it off)?", Limit: 4, Default: "30"}
	return s.ask(p, func(typed string) error {
		seconds, err := strconv.ParseUint(typed, 10, 16)
		if err != nil {
			return errors.New("give a whole number of seconds")
		}
		return s.DoAll(game.LastCall{Wait: time.Duration(seconds) * time.Second})
	})
}
