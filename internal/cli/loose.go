package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

const looseMark = "loose"

// Loosen lets the named flags be written as people say them: a switch with
// its answer after a blank, and any other with several words and no quotes.
func Loosen(cmd *cobra.Command, names ...string) {
	for _, name := range names {
		if err := cmd.Flags().SetAnnotation(name, looseMark, []string{}); err != nil {
			panic(err) // the program has named a flag that it lacks
		}
	}
}

// IsLoose reports whether a flag has been given to Loosen.
func IsLoose(flag *pflag.Flag) bool {
	_, ok := flag.Annotations[looseMark]
	return ok
}

func isFlag(arg string) bool { return len(arg) > 1 && arg[0] == '-' }

// joinLoose makes one argument of each loose flag and its value. It leaves so many
// words as the command itself needs, counting its name if the arguments begin with that.
func joinLoose(cmd *cobra.Command, args []string, needed int) (joined []string) {
	for len(args) > 0 && args[0] != "--" {
		arg, taken := args[0], 1
		name, _, _ := strings.Cut(arg, "=")
		flag := cmd.Flag(strings.TrimPrefix(name, "--"))
		switch {
		case !isFlag(arg):
			needed--
		case flag != nil:
			arg, taken = joinValue(flag, args, needed <= 0)
		}
		joined, args = append(joined, arg), args[taken:]
	}
	return append(joined, args...)
}

// joinValue joins the flag that begins args to its value, and says how many
// arguments that takes. If spare is set, the words that follow have no other use.
func joinValue(flag *pflag.Flag, args []string, spare bool) (arg string, taken int) {
	arg, taken = args[0], 1
	isSwitch := flag.NoOptDefVal != ""
	if len(args) > 1 && !strings.Contains(arg, "=") {
		next := args[1]
		answers := spare && !isFlag(next) || slices.Contains([]string{"yes", "no"}, strings.ToLower(next))
		if !isSwitch || IsLoose(flag) && answers {
			arg, taken = arg+"="+next, 2
		}
	}
	for IsLoose(flag) && !isSwitch && spare && taken < len(args) && !isFlag(args[taken]) {
		arg += " " + args[taken]
		taken++
	}
	return arg, taken
}

// looseAdvice says how to write a loose flag that has been given, for when a word is left over.
func looseAdvice(cmd *cobra.Command) (advice string) {
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		if IsLoose(flag) && flag.NoOptDefVal == "" {
			advice = " (if --" + flag.Name + " has several words, put quotes round them)"
		}
	})
	return advice
}
