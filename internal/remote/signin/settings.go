package signin

import (
	"fmt"
	"strconv"

	"hhr/crt"
	"hhr/internal/remote/auth"
	"hhr/internal/remote/logins"
)

const settingsHelp = `Each of your SSH keys brings you straight in. To add one, get a one-time code here, connect from the other computer, and choose "Use a one-time code" there. Drop the key of a computer that you have lost.

A password lets you in from anywhere, with no key: ssh YOURTAG@... The track keeps only a slow hash of it.`

const displayHelp = `The track guesses your terminal's character set from what ssh tells it. If lines and horses come out as rubbish, try each set until the sample is a neat box.

To start that way every time, give a command:

  ssh -t HOST play --charset ascii --mono --silent`

// A Display is a terminal whose look the player can change.
type Display interface {
	SetCharset(crt.Charset)
	SetMono(bool)
}

// OfferToKeepKey asks a player who signed in by password whether their key should do next time.
func OfferToKeepKey(c *crt.Console, pass *auth.Grant) error {
	if !pass.KeyIsNew() {
		return nil
	}
	keep, err := c.Confirm("Let this computer's SSH key in as " + string(pass.Seat.Tag) + " from now on, with no password?")
	if err != nil || !keep {
		return err
	}
	return sorry(c, pass.KeepKey())
}

// Settings shows a player's keys, password and display.
func Settings(c *crt.Console, pass *auth.Grant, display Display) error {
	defer c.Save()()
	c.Help("Your connection", settingsHelp)
	menu := &crt.Menu{X: 4, Y: 15, Width: 60, Items: []crt.Item{
		{Key: 'A', Label: "Add a key: get a one-time code for another computer"},
		{Key: 'K', Label: "Drop a key"},
		{Key: 'P', Label: "Set a password"},
		{Key: 'D', Label: "Display: character set, colour and bell"},
	}}
	for {
		account := pass.Account()
		drawAccount(c, pass, account)
		key, err := c.Select(menu)
		switch {
		case err != nil || key == crt.Esc:
			return err
		case key == 'A':
			err = showCode(c, pass)
		case key == 'K':
			err = dropKey(c, pass, account.Keys)
		case key == 'P':
			err = setPassword(c, pass)
		case key == 'D':
			err = chooseDisplay(c, display)
		}
		if err := sorry(c, err); err != nil {
			return err
		}
	}
}

func drawAccount(c *crt.Console, pass *auth.Grant, account logins.Account) {
	c.Clear(crt.LightGray)
	c.Title("YOUR CONNECTION", string(pass.Seat.Tag))
	box := c.Box(crt.Area(2, 2, 76, logins.MaxKeys+4), crt.LightGreen, "YOUR WAYS IN").Inset(2, 0)
	for i, key := range account.Keys {
		if x := c.Printf(box.X, box.Y+i, crt.White, "%d  %s", i+1, key); key == pass.Key {
			c.Print(x+2, box.Y+i, crt.Yellow, "this one")
		}
	}
	password := "You have no password."
	if account.HasPassword() {
		password = "You have a password."
	}
	c.Print(box.X, box.Y+box.H-1, crt.LightCyan, password)
	c.Keys(2, 23, "Enter Choose", "F1 Help", "Esc Back")
}

func showCode(c *crt.Console, pass *auth.Grant) error {
	code, err := pass.NewCode()
	if err != nil {
		return err
	}
	return c.Alert("ONE-TIME CODE", fmt.Sprintf("%s\n\nConnect from the other computer within %.0f minutes, press C, and type it. "+
		"Whoever has this code can become you, so show it to nobody.", code, logins.CodeLife.Minutes()))
}

func dropKey(c *crt.Console, pass *auth.Grant, keys []string) error {
	if len(keys) == 0 {
		return c.Alert("DROP A KEY", "You have no keys.")
	}
	_, err := c.Ask(crt.Prompt{X: 6, Y: 20, Label: "The number of the key to drop?", Limit: 1, Check: func(typed string) error {
		n, err := strconv.Atoi(typed)
		if err != nil || n < 1 || n > len(keys) {
			return fmt.Errorf("give a number from 1 to %d", len(keys))
		}
		return pass.DropKey(keys[n-1])
	}})
	return err
}

func setPassword(c *crt.Console, pass *auth.Grant) error {
	password, err := newPassword(func(i int, p crt.Prompt) (string, error) {
		p.X, p.Y, p.Label = 6, 20+i, crt.Fit(p.Label, 13)
		return c.Ask(p)
	})
	if err == nil {
		err = pass.SetPassword(password)
	}
	if err != nil {
		return err
	}
	return c.Alert("PASSWORD", "Your password is set.")
}

// chooseDisplay words its choices in plain ASCII, to be read when nothing else can be.
func chooseDisplay(c *crt.Console, display Display) error {
	defer c.Save()()
	c.Help("The display", displayHelp)
	menu := &crt.Menu{X: 14, Y: 10, Width: 52, Items: []crt.Item{
		{Key: 'U', Label: "UTF-8: most terminals of today"},
		{Key: 'P', Label: "CP437: a PC, or a BBS terminal"},
		{Key: 'A', Label: "ASCII: works everywhere"},
		{},
		{Key: 'C', Label: "Colour on or off"},
		{Key: 'B'},
	}}
	for {
		c.Clear(crt.LightGray)
		c.Title("THE DISPLAY", "")
		c.Center(2, crt.White, "Choose until this is a neat box, with a horse in it.")
		c.DoubleBox(crt.Area(28, 4, 24, 5), crt.LightGreen, "")
		c.Center(6, crt.Yellow, "░▒▓ ~█7█▀ ▓▒░")
		c.Keys(2, 23, "Enter Choose", "F1 Help", "Esc Done")
		if menu.Items[5].Label = "Turn the bell off"; c.Silent {
			menu.Items[5].Label = "Turn the bell on"
		}
		switch key, err := c.Select(menu); {
		case err != nil || key == crt.Esc:
			return err
		case key == 'C':
			display.SetMono(!c.Look().Mono)
		case key == 'B':
			c.Silent = !c.Silent
		default:
			display.SetCharset(map[crt.Key]crt.Charset{'U': crt.UTF8, 'P': crt.CP437, 'A': crt.ASCII}[key])
		}
	}
}
