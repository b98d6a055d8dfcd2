package textcmd

import (
	"strconv"
	"strings"
	"time"

	"hhr/internal/cli"
	"hhr/internal/game"
	"hhr/internal/remote/auth"
	"hhr/internal/text/paper"
)

func (c *Call) admin() auth.Admin { return auth.Admin{Service: c.Auth} }

func (c *Call) who([]string) error {
	table := paper.Table{{Width: 5, Whole: true}, {Width: 20, Whole: true}, {Width: 5}, {Whole: true}}
	for _, p := range c.Auth.People.Everyone() {
		ready := ""
		if p.Ready {
			ready = "ready"
		}
		c.printRow(table, string(p.Tag), p.Name, ready, p.Address())
	}
	present, ready := c.Auth.People.Attendance()
	c.printf("%d here, %d ready.", present, ready)
	if banned := c.admin().Banned(); len(banned) > 0 {
		c.printf("Banned: %s", strings.Join(banned, " "))
	}
	return nil
}

func (c *Call) gate(words []string) (err error) {
	switch word := joinWords(words); word {
	case "":
	case "open", "close":
		err = c.admin().CloseGate(word == "close")
	case "new":
		err = c.admin().ChangeWord()
	default:
		err = cli.Usagef("usage: gate [open|close|new]")
	}
	switch g := c.admin().Gate(); {
	case err != nil:
		return err
	case g.Closed:
		c.printf("The gate is closed to newcomers.")
	case c.Auth.NeedsWord():
		c.printf("The gate word is %s", g.Word)
	default:
		c.printf("The track is open: anyone may join.")
	}
	return nil
}

func (c *Call) lastCall(words []string) error {
	seconds, err := strconv.ParseUint(words[0], 10, 16)
	if err != nil {
		return cli.Usagef("usage: lastcall SECONDS, up to %.0f", game.MaxLastCall.Seconds())
	}
	_, err = c.Auth.Office.Client(game.Marshall).Do(game.LastCall{Wait: time.Duration(seconds) * time.Second})
	return err
}

func (c *Call) hostKeys([]string) error {
	list, err := c.admin().Fingerprints()
	if err != nil {
		return err
	}
	c.printf("%s", list)
	return nil
}

func (c *Call) mute(words []string) error   { return c.admin().Mute(words[0], true) }
func (c *Call) unmute(words []string) error { return c.admin().Mute(words[0], false) }
func (c *Call) remove(words []string) error { return c.admin().Remove(words[0]) }
func (c *Call) pardon(words []string) error { return c.admin().Pardon(words[0]) }
func (c *Call) ban(words []string) error    { return c.admin().Ban(words[0], c.flags.address) }
