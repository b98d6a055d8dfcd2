package textcmd

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/pflag"
)

var (
	helpFlags = []string{"--help", "-h", "-?"}
	flagShape = regexp.MustCompile(`^(-[a-zA-Z]|--[a-zA-Z]+(-[a-zA-Z]+)*)$`)
)

// parseFlags sets the flags that are among the words, wherever they stand, and returns the rest.
// Left to itself, pflag would take every word that begins with a dash, such as -5 or -Jo-, for a flag.
func parseFlags(fs *pflag.FlagSet, words []string) (rest []string, err error) {
	for len(words) > 0 {
		word, taken := words[0], 1
		name, _, hasValue := strings.Cut(word, "=")
		flag := fs.Lookup(strings.TrimLeft(name, "-"))
		switch {
		case word == "--":
			return append(rest, words[1:]...), nil
		case slices.Contains(helpFlags, name):
			return nil, pflag.ErrHelp
		case flag != nil && name == "--"+flag.Name:
			if flag.NoOptDefVal == "" && !hasValue {
				taken = min(2, len(words))
			}
			if err := fs.Parse(words[:taken]); err != nil {
				return nil, err
			}
		case flag != nil && name == "-"+flag.Name:
			return nil, fmt.Errorf("unknown flag: %s; it takes two dashes, as in -%[1]s", name)
		case flagShape.MatchString(name):
			return nil, fmt.Errorf("unknown flag: %s", name)
		default:
			rest = append(rest, word)
		}
		words = words[taken:]
	}
	return rest, nil
}
