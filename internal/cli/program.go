package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

func init() {
	cobra.MousetrapHelpText = "" // or a double click on Windows would not start the game
	cobra.EnableCommandSorting = false
}

// A Program is an executable's tree of commands. It runs once.
type Program struct {
	Root *cobra.Command
	call *Call
}

// NewProgram gives a finished tree the common flags, and has call filled in before any command runs.
func NewProgram(root *cobra.Command, call *Call) *Program {
	root.SilenceErrors, root.SilenceUsage = true, true
	root.CompletionOptions.DisableDefaultCmd = true
	root.PersistentPreRunE = call.start
	root.SetFlagErrorFunc(flagError)
	call.declare(root.PersistentFlags())
	p := &Program{root, call}
	for _, cmd := range p.Commands() {
		cmd.Flags().SortFlags = false
		if !cmd.HasSubCommands() {
			cmd.Args = checkWords
		}
	}
	return p
}

// Commands returns the root, and then the commands under it.
func (p *Program) Commands() []*cobra.Command {
	return append([]*cobra.Command{p.Root}, p.Root.Commands()...)
}

// Main runs the process's own command line, and returns its exit code.
func (p *Program) Main() int {
	return p.Run(context.Background(), os.Args[1:], Streams{os.Stdin, os.Stdout, os.Stderr})
}

// Run runs a command line, less the program's name, and returns its exit code.
func (p *Program) Run(ctx context.Context, args []string, s Streams) int {
	cmd, err := p.execute(ctx, args, s)
	if err == nil {
		return ExitOK
	}
	message, code := fmt.Sprintf("%s: %v\n", p.Root.Name(), err), ExitCode(err)
	if code == ExitUsage {
		message += fmt.Sprintf("Try '%s --help'.\n", cmd.CommandPath())
	}
	_, _ = io.WriteString(s.Stderr, message) // there is nowhere left to complain
	return code
}

func (p *Program) execute(ctx context.Context, args []string, s Streams) (cmd *cobra.Command, err error) {
	switch {
	case len(args) > 0 && strings.HasPrefix(args[0], cobra.ShellCompRequestCmd):
		p.prepareCompletion()
	case p.Root.HasSubCommands():
		args, err = p.commandFirst(args)
		if err != nil {
			return p.Root, err
		}
		if named := p.command(args); named != nil {
			args = joinLoose(named, args, len(strings.Fields(named.Use)))
		}
	default:
		args = joinLoose(p.Root, args, 0)
	}
	var writeErr error
	p.Root.SetHelpFunc(func(cmd *cobra.Command, _ []string) { _, writeErr = io.WriteString(s.Stdout, help(cmd)) })
	p.Root.SetArgs(append([]string{}, args...)) // given nil, cobra would read os.Args
	p.Root.SetOut(s.Stdout)
	p.Root.SetErr(s.Stderr)
	p.call.Streams = s
	cmd, err = p.Root.ExecuteContextC(ctx)
	return cmd, cmp.Or(err, writeErr)
}

// command returns the command whose name begins args, or nil.
func (p *Program) command(args []string) *cobra.Command {
	for _, cmd := range p.Root.Commands() {
		if len(args) > 0 && cmd.Name() == args[0] {
			return cmd
		}
	}
	return nil
}

// commandFirst moves the command's name to the front, and turns "help" into --help. Left to itself,
// cobra would miss a name after "--", and would exit with 0 when asked for help on an unknown one.
func (p *Program) commandFirst(args []string) ([]string, error) {
	leading := pflag.NewFlagSet("", pflag.ContinueOnError)
	leading.AddFlagSet(p.Root.PersistentFlags())
	leading.SetInterspersed(false)
	if err := leading.Parse(args); err != nil {
		return nil, flagError(p.Root, err)
	}
	if leading.NArg() == 0 {
		return args, nil
	}
	name, at := leading.Arg(0), len(args)-leading.NArg()
	rest := slices.Concat(args[:at], args[at+1:])
	switch {
	case name == "help":
		return p.commandFirst(slices.Insert(rest, 0, "--help"))
	case p.command(leading.Args()) == nil:
		return nil, Usagef("there is no command %q", name)
	}
	return slices.Insert(rest, 0, name), nil
}

// flagError words a fault in the flags. What pflag takes for letters that
// are flags may be a word, such as a number or a file's name.
func flagError(cmd *cobra.Command, err error) error {
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return valueError(invalid)
	}
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok || unknown.GetSpecifiedShortnames() == "" {
		return usageError{err}
	}
	letters := unknown.GetSpecifiedShortnames()
	if cmd.HasSubCommands() || cmd.Use == cmd.Name() {
		return Usagef("unknown flag: -%s", letters)
	}
	return Usagef("unknown flag: -%s (put -- before a name that begins with a dash)", letters)
}

// valueError names the unit of a flag that takes a length of time as a bare number, which pflag does not.
func valueError(err *pflag.InvalidValueError) error {
	flag := err.GetFlag()
	unit, _ := pflag.UnquoteUsage(flag)
	number, isNumber := map[string]string{"int": "a whole number", "float64": "a number"}[flag.Value.Type()]
	if !isNumber || unit != "SECONDS" && unit != "HOURS" {
		return usageError{err}
	}
	const takes = "--%s takes %s of %s, with no unit, and not %.40q"
	return Usagef(takes, flag.Name, number, strings.ToLower(unit), err.GetValue())
}

// checkWords holds a command to the words that its Use names. One in brackets may be left out.
func checkWords(cmd *cobra.Command, args []string) error {
	words := strings.Fields(cmd.Use)[1:]
	switch {
	case len(args) > len(words):
		return Usagef("%q was not expected here%s", args[len(words)], looseAdvice(cmd))
	case len(args) < len(words) && !strings.HasPrefix(words[len(args)], "["):
		return Usagef("'%s' needs %s", cmd.CommandPath(), strings.Join(words, " "))
	}
	return nil
}
