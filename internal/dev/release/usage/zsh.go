package usage

import (
	"fmt"
	"strings"

	"hhr/internal/cli"
)

// Zsh returns the program's completions for zsh.
func Zsh(p *cli.Program) string {
	var b strings.Builder
	fmt.Fprintf(&b, "#compdef %s\n\n", bothNames(p))
	if len(p.Commands) == 0 {
		b.WriteString(zshArguments(&p.Root) + "\n")
		return b.String()
	}
	b.WriteString("local context state state_descr line\nlocal -A opt_args\nlocal -a subcommands=(\n")
	for _, c := range p.Commands {
		fmt.Fprintf(&b, "\t%s\n", zshQuote(c.Name+":"+c.Summary))
	}
	fmt.Fprintf(&b, ")\n%s '1: :{_describe command subcommands}' '*:: :->words' && return\n\n", zshArguments(&p.Root))
	b.WriteString("[[ $state == words ]] || return 1\ncase $line[1] in\n")
	for i := range p.Commands {
		fmt.Fprintf(&b, "%s) %s ;;\n", p.Commands[i].Name, zshArguments(&p.Commands[i]))
	}
	return b.String() + "esac\n"
}

var zshEscape = strings.NewReplacer("[", `\[`, "]", `\]`, ":", `\:`).Replace

func zshQuote(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }

func zshArguments(c *cli.Command) string {
	specs := []string{"_arguments -s"}
	for _, f := range flagsOf(c) {
		for _, spec := range f.spellings() {
			if f.name != "" {
				spec += "="
			}
			specs = append(specs, zshQuote(spec+"["+zshEscape(f.help)+"]"+f.zshAction()))
		}
	}
	if word := wordOf(c); word.isFile() || len(word.choices) > 0 {
		specs = append(specs, zshQuote("1"+word.zshAction()))
	}
	return strings.Join(specs, " \\\n\t")
}

func (v value) zshAction() string {
	action := " "
	switch {
	case v.name == "":
		return ""
	case len(v.choices) > 0:
		action = "(" + strings.Join(v.choices, " ") + ")"
	case v.isFolder():
		action = "_files -/"
	case v.isFile():
		action = "_files"
	}
	return ":" + zshEscape(v.name) + ":" + action
}
