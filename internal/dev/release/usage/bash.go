package usage

import (
	"fmt"
	"strings"

	"hhr/internal/cli"
)

// bashScript takes the program's name, its flags with values, the cases, and both names.
// Bash makes three words of --flag=value.
const bashScript = `_%[1]s() {
	local cur=$2 prev=$3 command= i
	[[ $prev == = ]] && prev=${COMP_WORDS[COMP_CWORD-2]}
	for ((i = 1; i < COMP_CWORD; i++)); do
		case ${COMP_WORDS[i]} in
		%[2]s) [[ ${COMP_WORDS[i+1]} == = ]] && ((i++)); ((i++)) ;;
		-*) ;;
		*) command=${COMP_WORDS[i]}; break ;;
		esac
	done
	local offer=()
	case $command in
%[3]s	esac
	COMPREPLY=()
	((${#offer[@]})) || return 0
	[[ ${offer[0]} == -W ]] || compopt -o filenames 2>/dev/null
	mapfile -t COMPREPLY < <(compgen "${offer[@]}" -- "$cur")
}
complete -F _%[1]s %[4]s
`

// Bash returns the program's completions for bash.
func Bash(p *cli.Program) string {
	var cases strings.Builder
	for i := range p.Commands {
		c := &p.Commands[i]
		bashCase(&cases, c.Name, c, wordOf(c))
	}
	bashCase(&cases, "*", &p.Root, value{choices: commandNames(p)})
	return fmt.Sprintf(bashScript, p.Root.Name, strings.Join(valued(p), "|"), cases.String(), bothNames(p))
}

func bashCase(b *strings.Builder, pattern string, c *cli.Command, word value) {
	fmt.Fprintf(b, "\t%s)\n\t\tcase $prev:$cur in\n", pattern)
	var names []string
	for _, f := range flagsOf(c) {
		names = append(names, "--"+f.long)
		if f.name != "" {
			fmt.Fprintf(b, "\t\t%s:*) offer=(%s) ;;\n", strings.Join(f.spellings(), ":*|"), f.compgen())
		}
	}
	fmt.Fprintf(b, "\t\t*:-*) offer=(%s) ;;\n", value{choices: names}.compgen())
	fmt.Fprintf(b, "\t\t*) offer=(%s) ;;\n\t\tesac ;;\n", word.compgen())
}

// compgen returns the arguments with which bash lists the values.
func (v value) compgen() string {
	switch {
	case len(v.choices) > 0:
		return "-W '" + strings.Join(v.choices, " ") + "'"
	case v.isFolder():
		return "-d"
	case v.isFile():
		return "-f"
	}
	return ""
}
