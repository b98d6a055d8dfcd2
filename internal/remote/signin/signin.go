// Package signin has a remote player's screens for getting in: joining,
// signing in, keys and passwords, and the choice of character set.
package signin

import (
	"errors"
	"fmt"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/remote/auth"
	"hhr/internal/remote/logins"
	"hhr/internal/text/english"
)

const help = `JOIN if you are new here. You choose a tag of 2 to 5 letters and digits, which goes on your bets and your horses, and the track gives you a stake to play with. It is all play money. Unless the track is open to all, you need the gate word, which the Marshall has.

From then on your SSH key is your ticket, and you come straight in. If you have no key, you choose a password.

SIGN IN if you have a password.

USE A CODE if you have played at the table, have lost your key or password, or want to come from a second computer. The Marshall gives out codes, and so does your own screen on the first computer.`

// form is where the questions are asked.
var form = crt.Area(8, 11, 64, 11)

// Enter asks a caller who they are. It returns crt.ErrEsc if they leave.
func Enter(c *crt.Console, d *auth.Service, caller auth.Caller, display Display) (game.Player, error) {
	defer c.Save()()
	c.Help("The turnstile", help)
	t := &turnstile{c, d, caller}
	menu := &crt.Menu{X: form.X + 6, Y: form.Y + 2, Width: form.W - 12, Items: []crt.Item{
		{Key: 'J', Label: "Join: I am new here"},
		{Key: 'S', Label: "Sign in with my tag and password"},
		{Key: 'C', Label: "Use a one-time code"},
		{},
		{Key: 'D', Label: "Display: this screen looks wrong"},
		{Key: 'Q', Label: "Leave"},
	}}
	for {
		t.draw("WELCOME")
		c.Keys(2, 23, "Enter Choose", "F1 Help", "Esc Leave")
		key, err := c.Select(menu)
		var p game.Player
		switch {
		case err != nil:
		case key == 'J':
			p, err = t.join()
		case key == 'S':
			p, err = t.signIn()
		case key == 'C':
			p, err = t.link()
		case key == 'D':
			err = chooseDisplay(c, display)
		default:
			return p, crt.ErrEsc
		}
		if err == nil && p.Tag != "" {
			return p, nil
		}
		if err := sorry(c, err); err != nil {
			return p, err
		}
	}
}

// sorry shows a refusal. The console's own errors come straight back from Alert.
func sorry(c *crt.Console, err error) error {
	if crt.SkipEsc(err) == nil {
		return nil
	}
	return c.Alert("SORRY", english.Sentence(err))
}

type turnstile struct {
	c      *crt.Console
	door   *auth.Service
	caller auth.Caller
}

var sign = []string{
	`█ █ █▀█ █▀█ █▀▀ █▀▀   █▀█ █▀█ █▀▀ ▀█▀ █▄ █ █▀▀`,
	`█▀█ █ █ █▀▄ ▀▀█ █▀    █▀▄ █▀█ █    █  █ ▀█ █ █`,
	`▀ ▀ ▀▀▀ ▀ ▀ ▀▀▀ ▀▀▀   ▀ ▀ ▀ ▀ ▀▀▀ ▀▀▀ ▀  ▀ ▀▀▀`,
}

func (t *turnstile) draw(title string) {
	c, v := t.c, t.door.Office.View()
	present, _ := t.door.Hall.Attendance()
	c.Clear(crt.LightGray)
	c.Fill(crt.Rows(0, 7), crt.White.On(crt.Blue), ' ')
	c.Center(1, crt.White.On(crt.Blue), "H  A  N  D  I  C  A  P")
	for y, row := range sign {
		c.Center(3+y, crt.Yellow.On(crt.Blue), row)
	}
	for x := range crt.Width {
		c.Put(x, 7, crt.White.On(crt.Green), []rune("═══╤")[x%4])
	}
	c.Center(9, crt.LightCyan, fmt.Sprintf("%s   Meet %d, race %d   %d in the grandstand", v.Course.Name, v.Meet, v.Race, present))
	c.DoubleBox(form, crt.LightGreen, title)
}

// ask asks the nth question of a form, with a line of advice under it.
func (t *turnstile) ask(n int, advice string, p crt.Prompt) (string, error) {
	p.X, p.Y, p.Label = form.X+3, form.Y+2+n, crt.Fit(p.Label, 15)
	p.Note = crt.Area(p.X, form.Y+form.H-3, form.W-6, 2)
	t.c.Fill(crt.Rows(22, 2), crt.LightGray, ' ')
	t.c.Center(22, crt.LightCyan, advice)
	t.c.Keys(2, 23, "Enter Go on", "F1 Help", "Esc Back")
	return t.c.Ask(p)
}

func (t *turnstile) join() (p game.Player, err error) {
	if err := t.door.Welcomes(t.caller); err != nil {
		return p, err
	}
	t.draw("JOIN")
	var f auth.Form
	n := 0
	if t.door.NeedsWord() {
		check := func(word string) error { return t.door.CheckWord(t.caller, word) }
		if f.Word, err = t.ask(0, "The Marshall has it on the screen.", crt.Prompt{Label: "Gate word", Limit: 20, Upper: true, Check: check}); err != nil {
			return p, err
		}
		n++
	}
	if f.Tag, err = t.ask(n, "Your initials, say: 2 to 5 letters and digits. It goes on your bets.",
		crt.Prompt{Label: "Your tag", Limit: 5, Upper: true, Check: t.door.CheckTag}); err != nil {
		return p, err
	}
	if f.Name, err = t.ask(n+1, "As the other players will see it.", crt.Prompt{Label: "Your name", Limit: game.MaxPlayerName, Default: f.Tag}); err != nil {
		return p, err
	}
	if f.Password, err = t.passwordIfKeyless(n + 2); err != nil {
		return p, err
	}
	if p, err = t.door.Join(t.caller, f); err != nil || f.Password == "" {
		return p, err
	}
	return p, t.c.Alert("WELCOME", fmt.Sprintf("Next time, put %s@ before the address in your ssh command, and give your password.", p.Tag))
}

func (t *turnstile) passwordIfKeyless(n int) (string, error) {
	if t.caller.Key != "" {
		return "", nil
	}
	return newPassword(func(i int, p crt.Prompt) (string, error) {
		return t.ask(n+i, fmt.Sprintf("You have no SSH key, so choose a password of %d characters or more.", logins.MinPassword), p)
	})
}

// newPassword asks for a password twice.
func newPassword(ask func(int, crt.Prompt) (string, error)) (string, error) {
	p := crt.Prompt{Label: "New password", Limit: logins.MaxPassword, Width: 30, Secret: true, Check: logins.CheckNewPassword}
	password, err := ask(0, p)
	if err != nil {
		return "", err
	}
	p.Label, p.Check = "And again", func(again string) error {
		if again != password {
			return errors.New("those two are not the same")
		}
		return nil
	}
	return ask(1, p)
}

func (t *turnstile) signIn() (p game.Player, err error) {
	t.draw("SIGN IN")
	tag, err := t.ask(0, "Next time, ssh YOURTAG@... goes straight to the password.", crt.Prompt{Label: "Your tag", Limit: 5, Upper: true})
	if err != nil {
		return p, err
	}
	check := func(password string) error { return t.door.Check(t.caller.From, tag, password) }
	if _, err := t.ask(1, "If you have lost it, ask the Marshall for a one-time code.",
		crt.Prompt{Label: "Password", Limit: logins.MaxPassword, Width: 30, Secret: true, Check: check}); err != nil {
		return p, err
	}
	p, _ = t.door.Proved(tag) // a player who has just retired is asked again
	return p, nil
}

func (t *turnstile) link() (p game.Player, err error) {
	t.draw("ONE-TIME CODE")
	code, err := t.ask(0, "Twelve letters, from the Marshall or from your other computer.", crt.Prompt{Label: "Code", Limit: 20, Upper: true})
	if err != nil {
		return p, err
	}
	password, err := t.passwordIfKeyless(1)
	if err != nil {
		return p, err
	}
	return t.door.Link(t.caller, code, password)
}
