package textcmd

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"hhr/internal/cli"
	"hhr/internal/game"
	"hhr/internal/office/presence"
	"hhr/internal/remote/auth"
	"hhr/internal/remote/logins"
	"hhr/internal/remote/verbs"
	"hhr/internal/text/cp437"
	"hhr/internal/text/paper"
)

func (c *Call) accountCommands() []command {
	return []command{
		c.joinCommand(),
		c.linkCommand(),
		c.sayCommand(),
		c.mailCommand(),
		c.zoneCommand(),
		{
			use: "keys [drop NUMBER]", short: "list your keys, or drop one",
			who: player, most: 2, lists: true, atOnce: true, run: c.keys,
		},
		{
			use: "code [TAG]", short: "a one-time code, to add another key",
			who: either, most: 1, atOnce: true, run: c.code,
		},
	}
}

func (c *Call) joinCommand() command {
	var gateWord string
	var passwordStdin bool
	return command{
		use: "join TAG NAME [--gate WORD]", short: "open an account", who: anyone, least: 2, most: many, atOnce: true,
		flags: func(fs *pflag.FlagSet) {
			fs.StringVar(&gateWord, "gate", "", "the gate `WORD`, unless the track is open")
			declarePassword(fs, &passwordStdin)
		},
		run: func(words []string) error { return c.join(words, cmp.Or(gateWord, c.GateWord), passwordStdin) },
	}
}

func (c *Call) linkCommand() command {
	var passwordStdin bool
	return command{
		use: "link CODE", short: "take over an account, with a one-time code",
		who: anyone, least: 1, most: 3, atOnce: true,
		flags: func(fs *pflag.FlagSet) { declarePassword(fs, &passwordStdin) },
		run:   func(words []string) error { return c.link(words, passwordStdin) },
	}
}

func declarePassword(fs *pflag.FlagSet, fromStdin *bool) {
	fs.BoolVar(fromStdin, "password-stdin", false, "set a password, read from standard input")
}

// password reads the password that the caller is setting, if any. It is never
// among the words, which other users of the caller's computer can see.
func (c *Call) password(fromStdin bool) (string, error) {
	if c.Grant != nil {
		return "", fmt.Errorf("you are here as %s already.\n"+
			"For another account, use ssh -o IdentitiesOnly=yes -i OTHERKEY,\n"+
			"or ssh -o PubkeyAuthentication=no and --password-stdin",
			c.Grant.Visit.Tag)
	}
	if !fromStdin {
		if c.Key == "" {
			return "", errors.New("you have no SSH key, so you need a password: " +
				"connect with no command, or add --password-stdin")
		}
		return "", nil
	}
	line, err := bufio.NewReader(io.LimitReader(c.Stdin, 8*logins.MaxPassword)).ReadString('\n')
	if err != nil && !errors.Is(err, io.EOF) {
		return "", err
	}
	line = cp437.Fold(strings.TrimRight(line, "\r\n"))
	return line, logins.CheckNewPassword(line)
}

func (c *Call) join(words []string, gateWord string, passwordStdin bool) error {
	password, err := c.password(passwordStdin)
	if err != nil {
		return err
	}
	form := auth.Form{Word: gateWord, Tag: words[0], Name: joinWords(words[1:]), Password: password}
	p, err := c.Auth.Join(c.Caller, form)
	c.arrive(p)
	if errors.Is(err, auth.ErrNoWord) {
		return fmt.Errorf("%w: add --gate WORD", err)
	}
	if errors.Is(err, auth.ErrNeedsCode) {
		return fmt.Errorf("%w; then: link CODE", err)
	}
	if err != nil {
		return err
	}
	c.printf("Welcome, %s. Your tag is %s, and you have %v.", p.Name, p.Tag, c.view().Rules.Stake)
	if c.Key == "" {
		c.printf("Give your tag as the user's name from now on: ssh %s@...", p.Tag)
	}
	if c.inLeague() {
		c.paragraph(c.ZoneAdvice())
	}
	return nil
}

func (c *Call) link(words []string, passwordStdin bool) error {
	password, err := c.password(passwordStdin)
	if err != nil {
		return err
	}
	p, err := c.Auth.Link(c.Caller, joinWords(words), password)
	c.arrive(p)
	if err == nil {
		c.printf("Welcome, %s. You are %s here from now on.", p.Name, p.Tag)
	}
	return err
}

// arrive counts the command by which the caller became a player, if they did, as being at the track.
func (c *Call) arrive(p game.Player) {
	if p.Tag == "" {
		return
	}
	grant, err := c.Auth.Admit(c.Caller, p, presence.Visitor{})
	if err == nil { // otherwise they are here already, with all their sessions, or have just been banned
		grant.Visit.Leave()
	}
}

func (c *Call) code(words []string) (err error) {
	var text string
	switch {
	case len(words) == 1 && c.Marshall:
		text, err = c.admin().NewCode(words[0])
	case len(words) == 1:
		err = c.Auth.Refuse(c.Caller, errors.New("only the Marshall can give a code for a tag"))
	case c.Grant == nil:
		err = cli.Usagef("usage: code TAG")
	default:
		text, err = c.Grant.NewCode()
	}
	if err == nil {
		c.printf("link %s", text)
		c.printf("Give that command with the new key, within %.0f minutes. It works once.", logins.CodeLife.Minutes())
	}
	return err
}

var keysColumns = []column{
	{key: "number", text: paper.Column{Width: 1, Whole: true}},
	{key: "key", text: paper.Column{Whole: true}, name: true},
	{key: "in_use", text: paper.Column{Whole: true}},
}

func (c *Call) keys(words []string) error {
	if len(words) > 0 {
		list := c.Grant.Account().Keys
		n, err := strconv.Atoi(words[len(words)-1])
		if len(words) != 2 || words[0] != "drop" || err != nil || n < 1 || n > len(list) {
			return cli.Usagef("usage: keys drop NUMBER, with a number that 'keys' shows")
		}
		if err := c.Grant.DropKey(list[n-1]); err != nil {
			return err
		}
	}
	keys := table{columns: keysColumns, headless: true}
	for i, key := range c.Grant.Account().Keys {
		keys.add(number(i+1), text(key), truth(key == c.Key, "(this one)"))
	}
	c.list(keys)
	if c.Grant.Account().HasPassword() {
		c.printf("You have a password.")
	}
	return nil
}

func (c *Call) readyCommand() command {
	return command{
		use: "ready", short: "tell the Marshall not to wait for you", who: player, where: notInLeague, run: c.ready,
	}
}

func (c *Call) ready([]string) error {
	words, err := c.user().Ready(true)
	if err != nil {
		return err
	}
	if c.Prompt {
		words = readyFor(c.view(), c.user().Status(), words)
	}
	c.printf("%s", words)
	return nil
}

// readyFor says what a player has become ready for, and then the count of those who are.
func readyFor(v *game.View, status verbs.Status, count string) string {
	switch {
	case status.Over:
		return status.Words
	case v.Paused:
		return "You are ready to go on. " + count
	case v.Phase == game.Running:
		return "They are off, so that only hurries their next move. " + count
	case v.Phase == game.Slips:
		return "Say that again once the result is official."
	case v.Phase == game.Betting:
		return fmt.Sprintf("You are ready for race %d to start. %s", v.Race, count)
	}
	return fmt.Sprintf("You are ready for the betting on race %d. %s", v.Race, count)
}
