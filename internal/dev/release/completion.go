package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
)

// completions returns cobra's script for each shell, made to serve the program's upper-case name too.
func completions(root *cobra.Command) (scripts map[string]string, err error) {
	name, upper := root.Name(), strings.ToUpper(root.Name())
	var bash, zsh, fish strings.Builder
	fmt.Fprintf(&zsh, "#compdef %s %s\n", name, upper) // zsh reads only the first line for names
	err = errors.Join(
		root.GenBashCompletionV2(&bash, false),
		root.GenZshCompletion(&zsh),
		root.GenFishCompletion(&fish, true),
	)
	fmt.Fprintf(&bash, "complete -o default -F __start_%s %s\n", name, upper)
	fmt.Fprintf(&fish, "complete -c %s -w %s\n", upper, name)
	// Where only folders are wanted, cobra's script for fish offers files as well.
	fmt.Fprintf(&fish, "complete -c %s -l dir -x -a '(__fish_complete_directories)'\n", name)
	return map[string]string{"bash": bash.String(), "zsh": zsh.String(), "fish": fish.String()}, err
}
