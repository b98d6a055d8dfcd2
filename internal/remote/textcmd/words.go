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
	// phraseFlags may have blanks in their values.
	phraseFlags   = []string{"--text", "--form"}
	longFlagStart = regexp.MustCompile(`^--[a-zA-Z]`)
	flagShape     = regexp.MustCompile(`^(-[a-zA-Z]|--[a-zA-Z]+(-[a-zA-Z]+)*)$`)
)

// parseFlags sets the flags that are among the words, wherever they stand, and returns the rest.
// Left to itself, pflag would take every word that begins with a dash, such as -5 or -Jo-, for a flag.
// With onlyFirst, the first word that is no flag ends the flags.
func parseFlags(fs *pflag.FlagSet, words []string, onlyFirst bool) (rest []string, err error) {
	for len(words) > 0 {
		word, taken := words[0], 1
		name, _, hasValue := strings.Cut(word, "=")
		flag := fs.Lookup(strings.TrimLeft(name, "-"))
		switch {
		case word == "--":
			return append(rest, words[1:]...), nil
		case slices.Contains(helpFlags, name):
			return nil, pflag.ErrHelp
		case flag != nil && slices.Contains(phraseFlags, name) && len(rest) > 0:
			taken, err = setPhrase(fs, words)
			if err != nil {
				return nil, err
			}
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
		case onlyFirst:
			return words, nil
		default:
			rest = append(rest, word)
		}
		words = words[taken:]
	}
	return rest, nil
}

// setPhrase sets the flag that begins words from all of them up to the next flag, and returns how many
// that is. A shell takes the quotes off a phrase before ssh sends it, so nothing else marks its end.
func setPhrase(fs *pflag.FlagSet, words []string) (taken int, err error) {
	taken = 1
	for taken < len(words) && !longFlagStart.MatchString(words[taken]) {
		taken++
	}
	name, first, hasValue := strings.Cut(words[0], "=")
	phrase := words[1:taken]
	if hasValue {
		phrase = append([]string{first}, phrase...)
	}
	if len(phrase) == 0 {
		return taken, fs.Parse([]string{name}) // for its refusal
	}
	return taken, fs.Parse([]string{name, joinWords(phrase)})
}

// joinWords makes one text of words, less any quotes that a phone's app left round them.
func joinWords(words []string) string {
	text := strings.Join(words, " ")
	last := len(text) - 1
	if last > 0 && text[0] == text[last] && strings.ContainsAny(text[:1], `"'`) {
		return text[1:last]
	}
	return text
}
