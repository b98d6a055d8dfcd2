package textcmd

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"hhr/internal/cli"
	"hhr/internal/remote/auth"
	"hhr/internal/remote/logins"
	"hhr/internal/text/cp437"
)

func passwordFlag(_ *Call, fs *pflag.FlagSet) {
	fs.Bool("password-stdin", false, "set a password, read from standard input")
}

func joinFlags(_ *Call, fs *pflag.FlagSet) {
	fs.String("gate", "", "the gate `WORD`, unless the track is open")
	passwordFlag(nil, fs)
}

// password reads the password that the caller is setting, if any. It is never
// among the words, which other users of the caller's computer can see.
func (c *Call) password() (string, error) {
	if c.Pass != nil {
		return "", fmt.Errorf("you are here as %s already", c.Pass.Seat.Tag)
	}
	if c.flag("password-stdin") != "true" {
		if c.Key == "" {
			return "", errors.New("you have no SSH key, so you need a password: connect with no command, or add --password-stdin")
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

func join(c *Call) error {
	password, err := c.password()
	if err != nil {
		return err
	}
	p, err := c.Door.Join(c.Caller, auth.Form{Word: c.flag("gate"), Tag: c.words[0], Name: c.rest(1), Password: password})
	if errors.Is(err, auth.ErrNoWord) {
		return fmt.Errorf("%w: add --gate WORD", err)
	}
	if err != nil {
		return err
	}
	c.printf("Welcome, %s. Your tag is %s, and you have %v.", p.Name, p.Tag, c.view().Rules.Stake)
	if c.Key == "" {
		c.printf("Give your tag as the user's name from now on: ssh %s@...", p.Tag)
	}
	return nil
}

func link(c *Call) error {
	password, err := c.password()
	if err != nil {
		return err
	}
	p, err := c.Door.Link(c.Caller, c.rest(0), password)
	if err == nil {
		c.printf("Welcome, %s. You are %s here from now on.", p.Name, p.Tag)
	}
	return err
}

func code(c *Call) (err error) {
	var text string
	switch {
	case len(c.words) == 1 && c.Marshall:
		text, err = c.powers().NewCode(c.words[0])
	case len(c.words) == 1:
		err = c.Door.Refuse(c.Caller, errors.New("only the Marshall can give a code for a tag"))
	case c.Pass == nil:
		err = cli.Usagef("usage: code TAG")
	default:
		text, err = c.Pass.NewCode()
	}
	if err == nil {
		c.printf("link %s", text)
		c.printf("Give that command with the new key, within %.0f minutes. It works once.", logins.CodeLife.Minutes())
	}
	return err
}

func keys(c *Call) error {
	if list := c.Pass.Account().Keys; len(c.words) > 0 {
		n, err := strconv.Atoi(c.words[len(c.words)-1])
		if len(c.words) != 2 || c.words[0] != "drop" || err != nil || n < 1 || n > len(list) {
			return cli.Usagef("usage: keys drop NUMBER, with a number that 'keys' shows")
		}
		if err := c.Pass.DropKey(list[n-1]); err != nil {
			return err
		}
	}
	for i, key := range c.Pass.Account().Keys {
		c.printf("%d %s %s", i+1, key, map[bool]string{true: "(this one)"}[key == c.Key])
	}
	if c.Pass.Account().HasPassword() {
		c.printf("You have a password.")
	}
	return nil
}

func say(c *Call) error {
	switch {
	case len(c.words) == 0:
		for _, line := range c.Door.Hall.Chat() {
			c.printf("%s: %s", line.By, line.Text)
		}
		return nil
	case c.Pass != nil:
		return c.Pass.Seat.Say(c.rest(0))
	}
	return c.Door.Hall.Announce(c.rest(0))
}

func ready(c *Call) error {
	c.Pass.Seat.Ready()
	present, ready := c.Door.Hall.Attendance()
	c.printf("%d of %d ready.", ready, present)
	return nil
}
