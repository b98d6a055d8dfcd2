// Package textcmd answers the commands that follow the host on an ssh command
// line, for phones and scripts: ssh track bet W 10 4.
package textcmd

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"hhr/internal/cli"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/remote/auth"
	"hhr/internal/text/cp437"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

// A Call is one command line, and who gave it.
type Call struct {
	cli.Streams
	auth.Caller
	Auth *auth.Service
	// Result reads a race that is over, for print and results; optional.
	Result func(meet, race int) (game.Result, error)

	Grant    *auth.Grant // nil unless the caller is a player
	Marshall bool        // the caller's key is listed as the Marshall's
	PTY      bool        // the output goes to a terminal that the server is running
	ASCII    bool        // the client's locale has only ASCII

	flags        flags
	out          strings.Builder
	toldOfHoldup bool // the answer has it, so standard error need not
}

// Run carries out a command line, and returns its exit code: 0 if it was done,
// 1 if it was refused, and 2 if it was not understood.
func (c *Call) Run(line string) int {
	err := c.run(strings.Fields(cp437.Fold(line)))
	_, writeErr := io.WriteString(c.Stdout, c.forClient(c.out.String()))
	err = cmp.Or(err, writeErr)
	var message string
	if holdup := c.holdup(); holdup != "" && !c.toldOfHoldup && !errors.Is(err, office.ErrStopped) {
		message = holdup + "\n"
	}
	exit := cli.ExitCode(err)
	if err != nil {
		message += err.Error() + "\n"
	}
	if exit == cli.ExitUsage {
		message += "Try 'help'.\n"
	}
	if message != "" {
		_, _ = io.WriteString(c.Stderr, c.forClient(message)) // the exit code tells, even if this is lost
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
	return english.Sentence(why) + " Nothing is lost."
}

// run does not use cobra's Execute, which would add its hidden completion
// commands, and depends on settings and hooks that belong to the whole process.
func (c *Call) run(words []string) error {
	if len(words) == 0 || slices.Contains(helpFlags, words[0]) {
		words = []string{"help"}
	}
	cmd, err := c.find(words[0])
	if err != nil {
		return err
	}
	words = words[1:]
	if cmd.Name() != "say" { // a line of chat has no flags
		words, err = parseFlags(cmd.Flags(), words)
	}
	switch {
	case errors.Is(err, pflag.ErrHelp):
		return c.run([]string{"help", cmd.Name()})
	case err != nil:
		return cli.Usagef("%w", err)
	case cmd.ValidateArgs(words) != nil:
		return cli.Usagef("usage: %s", cmd.Use)
	}
	if err := c.checkCaller(cmd.GroupID); err != nil {
		return c.Auth.Refuse(c.Caller, err)
	}
	if c.Grant != nil && cmd.Name() != "bet" { // the office's client counts a bet
		if err := c.Grant.CountCommand(); err != nil {
			return err
		}
	}
	return cmd.RunE(cmd, words)
}

func (c *Call) checkCaller(group string) error {
	switch {
	case group == marshall && !c.Marshall:
		return errors.New("only the Marshall can do that")
	case group == player && c.Grant == nil, group == either && c.Grant == nil && !c.Marshall:
		return c.stranger()
	}
	return nil
}

// stranger is unknown, with a shorter way in for one who came under the tag of a player with a password.
func (c *Call) stranger() error {
	tag, ok := c.Auth.ClaimedTag(c.Caller)
	if !ok {
		return c.unknown()
	}
	return fmt.Errorf("%w\nTo be asked for %s's password, give the tag in capitals: ssh %[2]s@HOST", c.unknown(), tag)
}

func (c *Call) view() *game.View { return c.Auth.Office.View() }

// printf adds a line to the answer, which is sent all at once.
func (c *Call) printf(format string, args ...any) {
	c.out.WriteString(strings.TrimRight(fmt.Sprintf(format, args...), " ") + "\n")
}

func (c *Call) printRow(t paper.Table, cells ...string) { c.printf("%s", t.Format(cells...)) }

// forClient gives text the character set and line ends of the client's terminal.
func (c *Call) forClient(s string) string {
	lines := strings.Split(s, "\n")
	for i, line := range lines {
		lines[i] = cp437.Fold(strings.TrimRight(line, "\r"))
		if c.ASCII {
			lines[i] = paper.ASCII(lines[i])
		}
	}
	if c.PTY {
		return strings.Join(lines, "\r\n")
	}
	return strings.Join(lines, "\n")
}

// joinWords makes one text of words, less any quotes that a phone's app left round them.
func joinWords(words []string) string {
	text := strings.Join(words, " ")
	if last := len(text) - 1; last > 0 && text[0] == text[last] && strings.ContainsAny(text[:1], `"'`) {
		return text[1:last]
	}
	return text
}
