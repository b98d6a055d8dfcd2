package textcmd

import (
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"hhr/internal/cli"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/remote/auth"
	"hhr/internal/text/paper"
)

// marshallCommands never wait for a finish, which they cannot give away.
func (c *Call) marshallCommands() []command {
	commands := []command{
		{use: "who", short: "who is connected, and ready", lists: true, run: c.who},
		{use: "gate [open|close|new]", short: "show the gate word, or change the gate", most: 1, run: c.gate},
		{
			use: "lastcall SECONDS", short: "count down to the off; 0 calls it off",
			where: notInLeague, least: 1, most: 1, run: c.lastCall,
		},
		{use: "mute TAG", short: "stop a player's chat and mail", least: 1, most: 1, run: c.mute},
		{use: "unmute TAG", short: "let it go on", least: 1, most: 1, run: c.unmute},
		{use: "remove TAG", short: "end a player's sessions", least: 1, most: 1, run: c.remove},
		c.banCommand(),
		{use: "pardon TAG", short: "lift a ban", least: 1, most: 1, run: c.pardon},
		{use: "seats", short: "the phones that ask for a seat", lists: true, run: c.seats},
		c.seatCommand(),
		{use: "hostkeys", short: "the fingerprints that players' clients show", run: c.hostKeys},
		c.motdCommand(),
		c.pauseCommand(),
		c.resumeCommand(),
		c.postponeCommand(),
		c.rivalsCommand(),
	}
	for i := range commands {
		commands[i].who, commands[i].atOnce = marshall, true
	}
	return commands
}

func (c *Call) banCommand() command {
	var address bool
	return command{
		use: "ban TAG [--address]", short: "keep a player out", least: 1, most: 1,
		flags: func(fs *pflag.FlagSet) {
			fs.BoolVar(&address, "address", false, "also turn away newcomers from where the player is connected")
		},
		run: func(words []string) error { return c.admin().Ban(words[0], address) },
	}
}

func (c *Call) admin() auth.Admin { return auth.Admin{Service: c.Auth} }

func (c *Call) asMarshall() office.Client { return c.Auth.Office.Client(game.Marshall) }

var whoColumns = []column{
	{key: "tag", text: paper.Column{Width: 5, Whole: true}},
	{key: "name", text: paper.Column{Width: 20, Whole: true}, name: true},
	{key: "ready", text: paper.Column{Width: 5}},
	{key: "address", text: paper.Column{Whole: true}, spare: 1, folds: true},
}

func (c *Call) who([]string) error {
	here := table{columns: whoColumns, headless: true}
	for _, p := range c.Auth.People.Everyone() {
		here.add(text(p.Tag), text(p.Name), truth(p.Ready, "ready"), text(p.Address()))
	}
	c.list(here)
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
	_, err = c.asMarshall().Do(game.LastCall{Wait: time.Duration(seconds) * time.Second})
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
