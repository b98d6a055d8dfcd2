// Package textcmd answers commands of one line, such as those that follow the host on an ssh
// command line, for phones and scripts: ssh track bet W 10 4.
//
// To add one, write a method that returns a [command], and name it in [Call.topics].
package textcmd

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"hhr/internal/cli"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/remote/auth"
	"hhr/internal/remote/shown"
	"hhr/internal/remote/verbs"
	"hhr/internal/text/cp437"
)

// A Call is somebody who gives commands, and where the answers go.
// It may Run any number of lines, one at a time, and its fields may be changed between them.
type Call struct {
	cli.Streams
	auth.Caller
	Auth *auth.Service
	// Context ends a command that waits; optional.
	Context context.Context
	// AdmitWatcher lets a stranger stay for as long as a race takes, given the gate word; optional.
	AdmitWatcher func(word string) error
	// Result reads a race that is over, for print and results; optional.
	Result func(meet, race int) (game.Result, error)

	Grant    *auth.Grant // nil unless the caller is a player
	Marshall bool        // the caller's key is listed as the Marshall's
	// GateWord stands in for --gate. Run keeps a word here once it has let the caller watch,
	// and clears one that no longer does.
	GateWord string
	Watcher  bool // the caller has been admitted as one, and needs no word

	PTY    bool // the output goes to a terminal that the server is running
	ASCII  bool // the client's locale has only ASCII
	Prompt bool // the lines are typed at a prompt, so help leaves out what only a shell can use
	// Width is the most columns that a line may take. If it is 0, tables and paragraphs
	// keep to 79, and no other line is broken, so that a script finds each message on one.
	Width int

	answer answer // to the line at hand
}

// Run carries out a command line, and returns its exit code: 0 if it was done,
// 1 if it was refused, and 2 if it was not understood.
func (c *Call) Run(line string) int {
	c.answer = answer{}
	err := c.run(strings.Fields(cp437.Fold(line)))
	err = cmp.Or(err, c.flush())
	if err == nil && c.answer.whenRead != nil && !c.Prompt {
		_ = c.answer.whenRead() // if it fails, they are only told the same again
	}
	holdup := c.holdup()
	if holdup != "" && !c.answer.hasHoldup && !errors.Is(err, office.ErrStopped) {
		c.warn(holdup)
	}
	if err != nil {
		c.warn(err.Error())
	}
	exit := cli.ExitCode(err)
	if exit == cli.ExitUsage {
		c.warn("Try 'help'.")
	}
	return exit
}

// holdup says why play is at a stand, if it is. Only the Marshall is given the details.
func (c *Call) holdup() string {
	why := c.Auth.Office.Holdup()
	if why == nil {
		return ""
	}
	if c.Marshall {
		why = cmp.Or(c.Auth.Office.Trouble(), why)
	}
	return office.DescribeHoldup(why)
}

func (c *Call) run(words []string) error {
	if len(words) == 0 || slices.Contains(helpFlags, words[0]) {
		words = []string{"help"}
	}
	cmd, err := c.find(words[0])
	if err != nil {
		return err
	}
	words = words[1:]
	var common commonFlags
	if !cmd.verbatim {
		words, err = parseFlags(cmd.flagSet(&common), words, cmd.flagsFirst)
	}
	switch {
	case errors.Is(err, pflag.ErrHelp):
		return c.run([]string{"help", cmd.name()})
	case err != nil:
		return cli.Usagef("%w", err)
	case len(words) < cmd.least || len(words) > cmd.most:
		return cli.Usagef("usage: %s", cmd.use)
	}
	if err := c.admit(cmd, common.gateWord); err != nil {
		return err
	}
	if err := c.outOfScope(cmd); err != nil {
		return err
	}
	c.answer.format = common.format
	if cmd.atOnce {
		err = cmd.run(words)
	} else {
		err = c.runSettled(cmd, words)
	}
	if err == nil && cmd.dates != nil && c.inLeague() {
		cmd.dates()
	}
	return err
}

// runSettled runs a command once the room has seen the finish, and afresh if a race ends under it.
func (c *Call) runSettled(cmd command, words []string) error {
	for {
		if _, err := c.Auth.Shown.Settled(c.context()); err != nil {
			return err
		}
		err := cmd.run(words)
		if !errors.Is(err, verbs.ErrFinishing) {
			return err
		}
		c.answer.unsent = nil
	}
}

func (c *Call) context() context.Context {
	if c.Context == nil {
		return context.Background()
	}
	return c.Context
}

// user returns the caller as the verbs know them. A Marshall who is not a player looks on as a watcher does.
func (c *Call) user() verbs.User { return verbs.User{Track: c.Auth, Grant: c.Grant} }

// now returns the track as the room has seen it.
func (c *Call) now() *shown.Moment { return c.user().Now() }

func (c *Call) view() *game.View { return c.now().View }
