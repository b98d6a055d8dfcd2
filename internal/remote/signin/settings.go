package signin

import (
	"errors"
	"fmt"
	"strconv"

	"hhr/crt"
	"hhr/internal/remote/auth"
	"hhr/internal/remote/logins"
	"hhr/internal/screen/widgets"
)

// promptRow is where the Connection screen asks its questions, below the menu.
const promptRow = 21

// ErrPrompt ends the full screen, for the prompt.
var ErrPrompt = errors.New("to the prompt")

// OfferToKeepKey asks a player who signed in by password whether their key should do next time.
func OfferToKeepKey(c *crt.Console, grant *auth.Grant) error {
	if !grant.KeyIsNew() {
		return nil
	}
	const question = "Let this computer's SSH key in as %s from now on, with no password?"
	keep, err := c.Confirm(fmt.Sprintf(question, grant.Visit.Tag))
	if err != nil || !keep {
		return err
	}
	return showRefusal(c, grant.KeepKey())
}

// Settings shows a player's keys and password, and their choices of display, picture, sound and speed.
func Settings(c *crt.Console, grant *auth.Grant, display Display) error {
	defer widgets.Open(c, "Your connection", help("settings"))()
	menu := &crt.Menu{X: 4, Y: 13, Width: 72, Items: []crt.Item{
		{Key: 'A', Label: "Add a key: get a one-time code for another computer"},
		{Key: 'K', Label: "Drop a key"},
		{Key: 'P', Label: "Set a password"},
		{Key: 'D', Label: "Display: character set, colour and bell"},
		{Key: 'R'},
		{Key: 'S'},
		{Key: 'L'},
		{Key: 'T', Label: "Type commands at a prompt, in place of this screen"},
	}}
	describe := func() {
		menu.Items[4].Label = "Race picture: " + describePicture(display)
		menu.Items[5].Label = "Sound: " + describeSound(c, display)
		menu.Items[6].Label = "Line speed: " + describeBaud(display)
	}
	defer c.Live(describe)()
	var account logins.Account
	draw := func() {
		account = grant.Account()
		drawAccount(c, grant, account)
		describe()
	}
	return crt.SkipEsc(widgets.PickMenu(c, menu, draw, func(key crt.Key) (err error) {
		switch key {
		case 'A':
			err = showCode(c, grant)
		case 'K':
			err = dropKey(c, grant, account.Keys)
		case 'P':
			err = setPassword(c, grant)
		case 'D':
			err = chooseDisplay(c, display)
		case 'R':
			err = choosePicture(c, display)
		case 'S':
			err = chooseSound(c, display)
		case 'L':
			err = chooseBaud(c, display)
		case 'T':
			return ErrPrompt
		}
		return showRefusal(c, err)
	}))
}

func drawAccount(c *crt.Console, grant *auth.Grant, account logins.Account) {
	c.Clear(crt.LightGray)
	c.Title("YOUR CONNECTION", string(grant.Visit.Tag))
	in := c.Box(crt.Area(2, 2, 76, logins.MaxKeys+3), crt.LightGreen, "YOUR WAYS IN").Inset(2, 0)
	for i, key := range account.Keys {
		x := c.Printf(in.X, in.Y+i, crt.White, "%d  %s", i+1, key)
		if key == grant.Key {
			c.Print(x+2, in.Y+i, crt.Yellow, "this one")
		}
	}
	password := "You have no password."
	if account.HasPassword() {
		password = "You have a password."
	}
	c.Print(in.X, in.Y+in.H-1, crt.LightCyan, password)
	c.Strip("Enter Choose", "F1 Help", "Esc Back")
}

func showCode(c *crt.Console, grant *auth.Grant) error {
	code, err := grant.NewCode()
	if err != nil {
		return err
	}
	const text = "%s\n\nConnect from the other computer within %.0f minutes, press C, and type it. " +
		"Whoever has this code can become you, so show it to nobody."
	return c.Alert("ONE-TIME CODE", fmt.Sprintf(text, code, logins.CodeLife.Minutes()))
}

func dropKey(c *crt.Console, grant *auth.Grant, keys []string) error {
	if len(keys) == 0 {
		return c.Alert("DROP A KEY", "You have no keys.")
	}
	drop := func(typed string) error {
		n, err := strconv.Atoi(typed)
		if err != nil || n < 1 || n > len(keys) {
			return fmt.Errorf("give a number from 1 to %d", len(keys))
		}
		return grant.DropKey(keys[n-1])
	}
	_, err := c.Ask(crt.Prompt{X: 6, Y: promptRow, Label: "The number of the key to drop?", Limit: 1, Check: drop})
	return err
}

func setPassword(c *crt.Console, grant *auth.Grant) error {
	f := &widgets.Form{C: c, Area: crt.Area(6, promptRow, 70, 2), LabelWidth: 13}
	password := askNewPassword(f)
	if f.Err() != nil {
		return f.Err()
	}
	if err := grant.SetPassword(password); err != nil {
		return err
	}
	return c.Alert("PASSWORD", "Your password is set.")
}
