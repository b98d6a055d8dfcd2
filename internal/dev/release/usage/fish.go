package usage

import (
	"fmt"
	"strings"

	"hhr/internal/cli"
)

// Fish returns the program's completions for fish.
func Fish(p *cli.Program) string {
	var b strings.Builder
	complete := func(format string, args ...any) { fmt.Fprintf(&b, "\tcomplete -c $name "+format+"\n", args...) }
	// Fish loads this file once under each name.
	fmt.Fprintf(&b, "for name in %s\n", bothNames(p))
	complete("-e")
	complete("-f")
	for _, f := range flagsOf(&p.Root) {
		complete("%s", f.fish())
	}
	first := fishQuote("not __fish_seen_subcommand_from " + strings.Join(commandNames(p), " "))
	for i := range p.Commands {
		c := &p.Commands[i]
		within := fishQuote("__fish_seen_subcommand_from " + c.Name)
		complete("-n %s -a %s -d %s", first, c.Name, fishQuote(c.Summary))
		if c.Args != "" {
			complete("-n %s %s", within, wordOf(c).fishValues())
		}
		for _, f := range flagsIn(c.FlagSet()) {
			complete("-n %s %s", within, f.fish())
		}
	}
	return b.String() + "end\n"
}

func fishQuote(text string) string {
	return "'" + strings.NewReplacer(`\`, `\\`, "'", `\'`).Replace(text) + "'"
}

func (f flag) fish() string {
	words := "-l " + f.long
	if f.short != "" {
		words += " -s " + f.short
	}
	if f.name != "" {
		words += " -r " + f.fishValues()
	}
	return words + " -d " + fishQuote(f.help)
}

func (v value) fishValues() string {
	switch {
	case len(v.choices) > 0:
		return "-f -a " + fishQuote(strings.Join(v.choices, " "))
	case v.isFolder():
		return "-f -a '(__fish_complete_directories)'"
	case v.isFile():
		return "-F"
	}
	return "-f"
}
