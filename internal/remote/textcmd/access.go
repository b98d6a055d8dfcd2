package textcmd

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"hhr/internal/remote/auth"
	"hhr/internal/text/cp437"
)

// An audience is those who may give a command.
type audience int

const (
	player   audience = iota
	marshall          // whether a player or not
	either            // a player or the Marshall
	watcher           // either, or anyone on an open track or with the gate word
	anyone
)

// mayGive reports whether the caller is of an audience, or could be with the gate word.
func (c *Call) mayGive(who audience) bool {
	switch who {
	case player:
		return c.Grant != nil
	case marshall:
		return c.Marshall
	case either:
		return c.Grant != nil || c.Marshall
	default:
		return true
	}
}

// Official returns the name of a line's command, and reports whether it can use the Marshall's powers.
func (c *Call) Official(line string) (name string, official bool) {
	words := strings.Fields(cp437.Fold(line))
	if len(words) == 0 {
		return "", false
	}
	cmd, err := c.find(words[0])
	return cmd.name(), err == nil && (cmd.who == marshall || cmd.who == either)
}

// admit counts a command against the caller's limit, or says why they may not give it.
func (c *Call) admit(cmd command, gateWord string) error {
	switch {
	case !c.mayGive(cmd.who) && cmd.who == marshall:
		return c.Auth.Refuse(c.Caller, errors.New("only the Marshall can do that"))
	case !c.mayGive(cmd.who):
		return c.Auth.Refuse(c.Caller, c.stranger())
	case cmd.who == watcher && !c.mayGive(either):
		return c.admitWatcher(cmd, cmp.Or(gateWord, c.GateWord))
	case c.Grant != nil && !cmd.countsItself:
		return c.Grant.CountCommand()
	}
	return nil
}

func (c *Call) admitWatcher(cmd command, word string) error {
	if err := c.Auth.CountWatching(c.Caller); err != nil || c.Watcher {
		return err
	}
	err := c.Auth.MayWatch(c.Caller, word)
	switch {
	case err == nil:
		c.GateWord = word
	case errors.Is(err, auth.ErrNoWordToWatch):
		const watch = "%w\nOnly to watch, ask the Marshall for the gate word; then: %s --gate WORD"
		return c.Auth.Refuse(c.Caller, fmt.Errorf(watch, c.stranger(), cmd.name()))
	case word == c.GateWord:
		c.GateWord = "" // or every line would count as another wrong guess
	}
	return err
}

// stranger is unknown, with a shorter way in for one who came under the tag of a player with a password.
func (c *Call) stranger() error {
	tag, ok := c.Auth.ClaimedTag(c.Caller)
	if !ok {
		return c.unknown()
	}
	return fmt.Errorf("%w\nTo be asked for %s's password, give the tag in capitals: ssh %[2]s@HOST", c.unknown(), tag)
}

// unknown refuses a caller who is not known as any player. They may be one all the same.
func (c *Call) unknown() error {
	what := "the track does not know your key"
	if c.Key == "" {
		what = "you gave no key or password that the track knows"
	}
	if c.Auth.LostLogins() {
		what += ". It has lost some logins, but every account is safe"
	}
	return fmt.Errorf("%s.\nIf you have played here before, %w; then: link CODE\n"+
		"If you are new here: join TAG NAME", what, auth.ErrNeedsCode)
}
