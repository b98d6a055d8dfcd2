// Package cli is the command line that TRACK and RACES share: a table of
// commands, the common flags, help, the version and the exit codes.
//
// A Program is plain data, so that manual pages and shell completions can be
// made from the very flags that it parses.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/spf13/pflag"
)

// The exit codes.
const (
	ExitOK      = 0
	ExitFailure = 1
	ExitUsage   = 2
)

// Many is the MaxArgs of a command that takes any number of words.
const Many = -1

// A Command is one thing that a program does.
type Command struct {
	Name    string // the word that picks it
	Args    string // its words, as help shows them: "FILE"
	Summary string // one line
	Details string // paragraphs for its own help; optional

	MinArgs, MaxArgs int
	Choices          []string // what its first word may be, if that is one of a few; for shell completion

	// Flags declares the command's own flags; optional.
	Flags func(*pflag.FlagSet)
	// Run does the work. An error from Usagef exits 2, and any other 1.
	Run func(context.Context, *Call) error
}

// A Program is an executable's table of commands.
type Program struct {
	// Root runs when no command is named. Its Name is the program's.
	Root     Command
	Commands []Command
}

// Streams are a process's standard files.
type Streams struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
}

// A Call is one parsed command line.
type Call struct {
	Streams
	Common
	Args  []string       // the words after the command's name
	Flags *pflag.FlagSet // for asking whether a flag was given
}

type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

// Usagef returns an error that blames the way the program was called.
func Usagef(format string, args ...any) error {
	return usageError{fmt.Errorf(format, args...)}
}

// ExitCode returns the exit code for the outcome of a command.
func ExitCode(err error) int {
	switch {
	case err == nil:
		return ExitOK
	case errors.As(err, new(usageError)):
		return ExitUsage
	}
	return ExitFailure
}

// Main runs the process's own command line, and returns its exit code.
func (p *Program) Main() int {
	return p.Run(context.Background(), os.Args[1:], Streams{os.Stdin, os.Stdout, os.Stderr})
}

// Run runs a command line, less the program's name, and returns its exit code.
func (p *Program) Run(ctx context.Context, args []string, s Streams) int {
	cmd, args, err := p.pick(args)
	if err == nil {
		err = p.call(ctx, cmd, args, s)
	}
	if err == nil {
		return ExitOK
	}
	message, code := fmt.Sprintf("%s: %v\n", p.Root.Name, err), ExitCode(err)
	if code == ExitUsage {
		message += fmt.Sprintf("Try '%s --help'.\n", p.FullName(cmd))
	}
	_, _ = io.WriteString(s.Stderr, message) // there is nowhere left to complain
	return code
}

// FullName returns the words that run cmd: "track print".
func (p *Program) FullName(cmd *Command) string {
	if cmd == &p.Root {
		return p.Root.Name
	}
	return p.Root.Name + " " + cmd.Name
}

// pick finds the command's name, which flags may come before, and removes it.
func (p *Program) pick(args []string) (*Command, []string, error) {
	if len(p.Commands) == 0 {
		return &p.Root, args, nil
	}
	leading := p.flagSet(&p.Root, new(Common))
	leading.SetInterspersed(false)
	if err := leading.Parse(args); err != nil {
		return &p.Root, nil, usageError{err}
	}
	if leading.NArg() == 0 {
		return &p.Root, args, nil
	}
	name, at := leading.Arg(0), len(args)-leading.NArg()
	rest := slices.Delete(slices.Clone(args), at, at+1)
	if name == "help" {
		return p.pick(append([]string{"--help"}, rest...))
	}
	for i := range p.Commands {
		if p.Commands[i].Name == name {
			return &p.Commands[i], rest, nil
		}
	}
	return &p.Root, nil, Usagef("there is no command %q", name)
}

func (p *Program) call(ctx context.Context, cmd *Command, args []string, s Streams) error {
	c := &Call{Streams: s}
	c.Flags = p.flagSet(cmd, &c.Common)
	if err := c.Flags.Parse(args); err != nil {
		return usageError{err}
	}
	c.Args, c.seeded = c.Flags.Args(), c.Flags.Changed("seed")
	switch {
	case c.help:
		_, err := io.WriteString(s.Stdout, p.Help(cmd))
		return err
	case c.version:
		_, err := fmt.Fprintf(s.Stdout, "%s (Handicap Horse Racing) %s\n", p.Root.Name, version())
		return err
	case len(c.Args) < cmd.MinArgs:
		return Usagef("'%s' needs %s", p.FullName(cmd), cmd.Args)
	case cmd.MaxArgs != Many && len(c.Args) > cmd.MaxArgs:
		return Usagef("%q was not expected here", c.Args[cmd.MaxArgs])
	}
	if err := c.check(c.Flags); err != nil {
		return err
	}
	return cmd.Run(ctx, c)
}

func (p *Program) flagSet(cmd *Command, common *Common) *pflag.FlagSet {
	fs := cmd.FlagSet()
	common.declare(fs)
	return fs
}

// FlagSet returns the command's own flags, without those of CommonFlags.
func (c *Command) FlagSet() *pflag.FlagSet {
	fs := pflag.NewFlagSet(c.Name, pflag.ContinueOnError)
	fs.SetOutput(io.Discard)
	fs.SortFlags = false
	if c.Flags != nil {
		c.Flags(fs)
	}
	return fs
}
