// Package usage makes a program's manual page and shell completions from its
// table of commands, so that they list just the flags that it parses.
package usage

import (
	"strings"

	"github.com/spf13/pflag"

	"hhr/internal/cli"
)

// A value is what may be typed for a flag, or as a command's word.
type value struct {
	name    string // as help shows it; empty if there is none
	choices []string
}

func (v value) isFolder() bool { return v.name == "FOLDER" }
func (v value) isFile() bool   { return strings.HasPrefix(v.name, "FILE") || v.name == "DEST" }

func wordOf(c *cli.Command) value { return value{c.Args, c.Choices} }

// A flag is one that help shows.
type flag struct {
	long, short string // without their dashes
	help        string
	usual       string // its default, if that is worth saying
	value
}

// spellings returns the ways to type the flag, the short one first.
func (f flag) spellings() []string {
	if f.short == "" {
		return []string{"--" + f.long}
	}
	return []string{"-" + f.short, "--" + f.long}
}

func flagsIn(sets ...*pflag.FlagSet) []flag {
	var all []flag
	for _, fs := range sets {
		fs.VisitAll(func(f *pflag.Flag) {
			if f.Hidden {
				return
			}
			name, help := pflag.UnquoteUsage(f)
			one := flag{long: f.Name, short: f.Shorthand, help: help, value: value{name, cli.Offered(f)}}
			if f.DefValue != "false" && f.DefValue != "0" {
				one.usual = f.DefValue
			}
			all = append(all, one)
		})
	}
	return all
}

// flagsOf returns all that c takes, the common flags included.
func flagsOf(c *cli.Command) []flag { return flagsIn(c.FlagSet(), cli.CommonFlags()) }

func commandNames(p *cli.Program) []string {
	var names []string
	for _, c := range p.Commands {
		names = append(names, c.Name)
	}
	return names
}

// valued returns the flags that may stand before a command and take the next
// word, which is then not to be mistaken for the command.
func valued(p *cli.Program) []string {
	var names []string
	for _, f := range flagsOf(&p.Root) {
		if f.name != "" {
			names = append(names, f.spellings()...)
		}
	}
	return names
}

// bothNames returns the program's name in both cases.
func bothNames(p *cli.Program) string { return p.Root.Name + " " + strings.ToUpper(p.Root.Name) }
