package textcmd

import (
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"hhr/internal/cli"
	"hhr/internal/game"
	"hhr/internal/remote/auth"
)

func (c *Call) powers() auth.Admin { return auth.Admin{Service: c.Door} }

func who(c *Call) error {
	for _, p := range c.Door.Hall.Everyone() {
		c.printf("%-5s %-20s %-5s %s", p.Tag, p.Name, map[bool]string{true: "ready"}[p.Ready], p.Address())
	}
	present, ready := c.Door.Hall.Attendance()
	c.printf("%d here, %d ready.", present, ready)
	if banned := c.powers().Banned(); len(banned) > 0 {
		c.printf("Banned: %s", strings.Join(banned, " "))
	}
	return nil
}

func gate(c *Call) (err error) {
	switch word := c.rest(0); word {
	case "":
	case "open", "close":
		err = c.powers().CloseGate(word == "close")
	case "new":
		err = c.powers().ChangeWord()
	default:
		err = cli.Usagef("usage: gate [open|close|new]")
	}
	switch g := c.powers().Gate(); {
	case err != nil:
		return err
	case g.Closed:
		c.printf("The gate is closed to newcomers.")
	case c.Door.NeedsWord():
		c.printf("The gate word is %s", g.Word)
	default:
		c.printf("The track is open: anyone may join.")
	}
	return nil
}

func lastCall(c *Call) error {
	seconds, err := strconv.ParseUint(c.words[0], 10, 16)
	if err != nil {
		return cli.Usagef("usage: lastcall SECONDS, up to %.0f", game.MaxLastCall.Seconds())
	}
	_, err = c.Door.Office.Client(game.Marshall).Do(game.LastCall{Wait: time.Duration(seconds) * time.Second})
	return err
}

func mute(c *Call) error   { return c.powers().Mute(c.words[0], true) }
func unmute(c *Call) error { return c.powers().Mute(c.words[0], false) }
func remove(c *Call) error { return c.powers().Remove(c.words[0]) }
func pardon(c *Call) error { return c.powers().Pardon(c.words[0]) }
func ban(c *Call) error    { return c.powers().Ban(c.words[0], c.flag("address") == "true") }

func banFlags(_ *Call, fs *pflag.FlagSet) {
	fs.Bool("address", false, "also turn away newcomers from where the player is connected")
}
