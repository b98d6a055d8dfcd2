// Package textcmd answers the commands that follow the host on an ssh command
// line, for phones and scripts: ssh track bet W 10 4.
package textcmd

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/pflag"

	"hhr/internal/cli"
	"hhr/internal/game"
	"hhr/internal/remote/auth"
	"hhr/internal/text/cp437"
)

// A Call is one command line, and who gave it.
type Call struct {
	cli.Streams
	auth.Caller
	Door *auth.Service
	// Result reads a race that is over, for print; optional.
	Result func(meet, race int) (game.Result, error)

	Pass     *auth.Grant // nil unless the caller is a player
	Marshall bool        // the caller's key is listed as the Marshall's
	PTY      bool        // the output goes to a terminal that the server is running
	ASCII    bool        // the client's locale has no more

	words    []string
	flags    *pflag.FlagSet
	out      strings.Builder
	printing printing
}

// A rank is who may give a command.
type rank uint8

const (
	anyone rank = iota
	player
	marshall
	insider // a player or the Marshall
)

type command struct {
	name, args, summary string
	rank                rank
	least, most         int // words
	flags               func(*Call, *pflag.FlagSet)
	run                 func(*Call) error
}

func commands() []command {
	const many = cli.Many
	return []command{
		{"join", "TAG NAME [--gate WORD]", "open an account", anyone, 2, many, joinFlags, join},
		{"link", "CODE", "take over an account, with a one-time code", anyone, 1, 3, passwordFlag, link},
		{"odds", "", "the race at hand, and its tote board", insider, 0, 0, nil, odds},
		{"bet", "TYPE AMOUNT POSTS", "W P S A X T or D, as in: bet X 2 7+4", player, 3, many, betFlags, bet},
		{"balance", "", "your cash, and what you are worth", player, 0, 0, nil, balance},
		{"tickets", "", "your bets, and what the last race paid you", player, 0, 0, nil, tickets},
		{"results", "[RACE]", "the last race's finish and prices, or another's", insider, 0, 1, nil, results},
		{"print", "WHAT [--format F]", "a print-out; 'help print' lists them", insider, 1, 1, printFlags, printOut},
		{"ready", "", "tell the Marshall not to wait for you", player, 0, 0, nil, ready},
		{"say", "[TEXT]", "say a line, or read the chat", insider, 0, many, nil, say},
		{"keys", "[drop NUMBER]", "list your keys, or drop one", player, 0, 2, nil, keys},
		{"code", "[TAG]", "a one-time code, to add another key", insider, 0, 1, nil, code},
		{"who", "", "who is connected, and ready", marshall, 0, 0, nil, who},
		{"gate", "[open|close|new]", "show the gate word, or change the gate", marshall, 0, 1, nil, gate},
		{"lastcall", "SECONDS", "count down to the off; 0 calls it off", marshall, 1, 1, nil, lastCall},
		{"mute", "TAG", "stop a player's chat", marshall, 1, 1, nil, mute},
		{"unmute", "TAG", "let it go on", marshall, 1, 1, nil, unmute},
		{"remove", "TAG", "end a player's sessions", marshall, 1, 1, nil, remove},
		{"ban", "TAG [--address]", "keep a player out", marshall, 1, 1, banFlags, ban},
		{"pardon", "TAG", "lift a ban", marshall, 1, 1, nil, pardon},
		{"help", "[COMMAND]", "this list, or more on one command", anyone, 0, 1, nil, help},
	}
}

func find(name string) (command, error) {
	for _, cmd := range commands() {
		if strings.EqualFold(cmd.name, name) {
			return cmd, nil
		}
	}
	return command{}, cli.Usagef("there is no command \"%.20s\", and no shell here", name)
}

func (cmd command) flagSet(c *Call) *pflag.FlagSet {
	fs := (&cli.Command{Name: cmd.name}).FlagSet()
	if cmd.flags != nil {
		cmd.flags(c, fs)
	}
	return fs
}

// Run carries out a command line, and returns its exit code: 0 if it was done,
// 1 if it was refused, and 2 if it was not understood.
func (c *Call) Run(line string) int {
	err := c.run(strings.Fields(cp437.Fold(line)))
	if _, failed := io.WriteString(c.Stdout, c.text(c.out.String())); err == nil {
		err = failed
	}
	if err == nil {
		return cli.ExitOK
	}
	message, exit := err.Error()+"\n", cli.ExitCode(err)
	if exit == cli.ExitUsage {
		message += "Try 'help'.\n"
	}
	_, _ = io.WriteString(c.Stderr, c.text(message)) // the exit code tells, even if this is lost
	return exit
}

func (c *Call) run(words []string) error {
	if len(words) == 0 || words[0] == "--help" || words[0] == "-h" || words[0] == "-?" {
		words = []string{"help"}
	}
	cmd, err := find(words[0])
	if err != nil {
		return err
	}
	if c.flags, c.words = cmd.flagSet(c), words[1:]; cmd.name != "say" { // whose words are only words
		if err := c.flags.Parse(c.words); errors.Is(err, pflag.ErrHelp) {
			return c.run([]string{"help", cmd.name})
		} else if err != nil {
			return cli.Usagef("%w", err)
		}
		c.words = c.flags.Args()
	}
	if n := len(c.words); n < cmd.least || cmd.most != cli.Many && n > cmd.most {
		return cli.Usagef("usage: %s", strings.TrimSpace(cmd.name+" "+cmd.args))
	}
	if err := c.may(cmd.rank); err != nil {
		return c.Door.Refuse(c.Caller, err)
	}
	if c.Pass != nil && cmd.name != "bet" { // which the office's client counts
		if err := c.Pass.CountCommand(); err != nil {
			return err
		}
	}
	return cmd.run(c)
}

func (c *Call) may(r rank) error {
	switch {
	case r == marshall && !c.Marshall:
		return errors.New("only the Marshall can do that")
	case r == player && c.Pass == nil, r == insider && c.Pass == nil && !c.Marshall:
		return errors.New("you have no account here yet: join TAG NAME, or link CODE")
	}
	return nil
}

func (c *Call) view() *game.View { return c.Door.Office.View() }

// printf adds a line to the answer, which is sent all at once.
func (c *Call) printf(format string, args ...any) {
	c.out.WriteString(strings.TrimRight(fmt.Sprintf(format, args...), " ") + "\n")
}

// text makes lines fit for the client's terminal.
func (c *Call) text(s string) string {
	lines := strings.Split(s, "\n")
	for i, line := range lines {
		if lines[i] = cp437.Fold(strings.TrimRight(line, "\r")); c.ASCII {
			lines[i] = cp437.Columns(lines[i])
		}
	}
	if c.PTY {
		return strings.Join(lines, "\r\n")
	}
	return strings.Join(lines, "\n")
}

// rest joins the words from the nth on, less any quotes that a phone's app left round them.
func (c *Call) rest(n int) string {
	text := strings.Join(c.words[n:], " ")
	if last := len(text) - 1; last > 0 && text[0] == text[last] && strings.ContainsAny(text[:1], `"'`) {
		return text[1:last]
	}
	return text
}

func (c *Call) flag(name string) string { return c.flags.Lookup(name).Value.String() }

func help(c *Call) error {
	if len(c.words) > 0 {
		cmd, err := find(c.words[0])
		if err != nil {
			return err
		}
		c.printf("%s %s: %s", cmd.name, cmd.args, cmd.summary)
		c.out.WriteString(cmd.flagSet(c).FlagUsagesWrapped(79))
		if cmd.name == "print" {
			listReports(c)
		}
		return nil
	}
	c.printf("Handicap Horse Racing. Give no command for the whole screen, or one of these:\n")
	for _, cmd := range commands() {
		if cmd.rank != marshall || c.Marshall {
			c.printf("  %-28s %s", cmd.name+" "+cmd.args, cmd.summary)
		}
	}
	c.printf("  %-28s %s", "play [--charset C] [--mono]", "the screen (ssh -t), in utf-8, cp437 or ascii")
	c.printf("\nThe exit code is 0 if it was done, 1 if refused, and 2 if not understood.")
	return nil
}
