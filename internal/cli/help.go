package cli

import (
	"fmt"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"hhr/internal/text/paper"
)

// Release is the version's number, in the programs and on their packages.
const Release = "1.0.0"

const helpWidth = 79

// version returns the version and the commit that it was built from.
func version() string {
	commit, changed := "unknown", ""
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, s := range info.Settings {
			switch {
			case s.Key == "vcs.revision":
				commit = s.Value[:min(12, len(s.Value))]
			case s.Key == "vcs.modified" && s.Value == "true":
				changed = ", with changes"
			}
		}
	}
	return fmt.Sprintf("%s (commit %s%s)", Release, commit, changed)
}

// help returns the answer to --help or --version. Cobra's own layout does not keep to 80 columns,
// and a template for it would link text/template, which stops the linker from dropping unused methods.
func help(cmd *cobra.Command) string {
	if cmd.Flags().Changed("version") && !cmd.Flags().Changed("help") {
		return fmt.Sprintf("%s (Handicap Horse Racing) %s\n", cmd.Root().Name(), version())
	}
	synopsis := strings.Replace(cmd.Use, cmd.Name(), cmd.CommandPath()+" [FLAGS]", 1)
	text := fmt.Sprintf("Usage: %s\n\n%s\n\n%s\n\n", synopsis, cmd.Short, cmd.Long)
	if cmd.HasAvailableSubCommands() {
		text += "Commands:\n"
		for _, sub := range cmd.Commands() {
			if sub.IsAvailableCommand() {
				text += HelpRow(16, sub.Use, sub.Short)
			}
		}
		text += fmt.Sprintf("\n'%s COMMAND --help' explains one.\n\n", cmd.Name())
	}
	if own := cmd.LocalNonPersistentFlags(); own.HasAvailableFlags() {
		text += "Flags:\n" + FlagList(own) + "\n"
	}
	return text + "Common flags:\n" + FlagList(cmd.Root().PersistentFlags())
}

// HelpRow returns a line of a list in a help text: a term of up to width columns, and what it means.
func HelpRow(width int, term, meaning string) string {
	return paper.Table{{Gap: 2, Width: width, Whole: true}, {Whole: true}}.Format(term, meaning) + "\n"
}

// FlagList lists flags in the order of their declaration, without the value that pflag shows for a switch.
func FlagList(fs *pflag.FlagSet) string {
	fs.SortFlags = false
	fs.VisitAll(func(f *pflag.Flag) {
		if f.Value.Type() == "bool" {
			f.Value = plainSwitch{f.Value}
		}
	})
	return fs.FlagUsagesWrapped(helpWidth)
}

// A plainSwitch hides the IsBoolFlag method, by which pflag adds "[=true|false]".
type plainSwitch struct{ pflag.Value }
