package cli

import (
	"fmt"
	"runtime/debug"
	"strings"

	"github.com/spf13/pflag"
)

const helpWidth = 79

// Release is the version's number, in the programs and on their packages.
const Release = "1.0.0"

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

// Synopsis returns the line that shows how cmd is called.
func (p *Program) Synopsis(cmd *Command) string {
	args := cmd.Args
	if cmd == &p.Root && len(p.Commands) > 0 {
		args = "[COMMAND]"
	}
	return strings.TrimSpace(p.FullName(cmd) + " [FLAGS] " + args)
}

// Help returns what --help shows for cmd.
func (p *Program) Help(cmd *Command) string {
	parts := []string{"Usage: " + p.Synopsis(cmd), cmd.Summary}
	if cmd.Details != "" {
		parts = append(parts, cmd.Details)
	}
	if cmd == &p.Root && len(p.Commands) > 0 {
		list := "Commands:\n"
		for _, c := range p.Commands {
			list += fmt.Sprintf("  %-16s %s\n", c.Name+" "+c.Args, c.Summary)
		}
		parts = append(parts, list, fmt.Sprintf("'%s COMMAND --help' explains one.", p.Root.Name))
	}
	if own := cmd.FlagSet(); own.HasAvailableFlags() {
		parts = append(parts, "Flags:\n"+flagList(own))
	}
	parts = append(parts, "Common flags:\n"+flagList(CommonFlags()))
	for i, part := range parts {
		parts[i] = strings.TrimRight(part, "\n")
	}
	return strings.Join(parts, "\n\n") + "\n"
}

// flagList lists flags, without the value that pflag shows for a switch.
func flagList(fs *pflag.FlagSet) string {
	fs.VisitAll(func(f *pflag.Flag) {
		if f.Value.Type() == "bool" {
			f.Value = plainSwitch{f.Value}
		}
	})
	return fs.FlagUsagesWrapped(helpWidth)
}

// A plainSwitch hides the IsBoolFlag method, by which pflag adds "[=true|false]".
type plainSwitch struct{ pflag.Value }
