package doctest

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"hhr/internal/app/races"
	"hhr/internal/app/track"
	"hhr/internal/cli"
)

var programs = map[string]func() *cli.Program{"races": races.Program, "track": track.Program}

func flagsOf(cmd *cobra.Command) *pflag.FlagSet {
	fs := cmd.LocalFlags()
	fs.AddFlagSet(cmd.InheritedFlags())
	return fs
}

// checkCall checks a call of RACES or TRACK. It may leave words out, as prose does.
func checkCall(words []string) error {
	cmd := programs[strings.ToLower(words[0])]().Root
	var given []string
	for rest := words[1:]; len(rest) > 0; rest = rest[1:] {
		w := rest[0]
		i := slices.IndexFunc(cmd.Commands(), func(c *cobra.Command) bool { return c.Name() == w })
		switch {
		case len(w) > 1 && w[0] == '-':
			took, err := checkFlag(cmd, rest)
			if err != nil {
				return err
			}
			rest = rest[took:]
		case i >= 0:
			cmd = cmd.Commands()[i]
		case cmd.HasSubCommands() && (w == "help" || isPlaceholder(w)):
			return nil
		case cmd.HasSubCommands():
			return fmt.Errorf("there is no command %q", w)
		case !among(w, cmd.ValidArgs):
			return fmt.Errorf("%q is not one of %v", w, cmd.ValidArgs)
		default:
			given = append(given, w)
		}
	}
	if len(given) == 0 {
		return nil
	}
	return cmd.ValidateArgs(given)
}

// checkFlag checks the flag that words start with, and returns how many more of them it takes.
func checkFlag(cmd *cobra.Command, words []string) (took int, err error) {
	fs := flagsOf(cmd)
	name, value, joined := strings.Cut(words[0], "=")
	f := fs.Lookup(strings.TrimPrefix(name, "--"))
	if len(name) == len("-n") {
		f = fs.ShorthandLookup(name[1:])
	}
	switch {
	case f == nil:
		return 0, fmt.Errorf("there is no flag %s", name)
	case joined:
	case f.NoOptDefVal != "" || len(words) == 1:
		return 0, nil
	default:
		value, took = words[1], 1
	}
	// RACES needs no words of its own, so a loose flag's value runs on to the next flag.
	for cli.IsLoose(f) && !cmd.HasParent() && took+1 < len(words) && !strings.HasPrefix(words[took+1], "-") {
		took++
		value += " " + words[took]
	}
	if choices := cli.Offered(cmd, f.Name); !among(value, choices) {
		return 0, fmt.Errorf("%s takes one of %v, not %q", name, choices, value)
	}
	if isPlaceholder(value) || strings.Contains(value, "|") {
		return took, nil
	}
	return took, f.Value.Set(value)
}

// isPlaceholder reports whether a word stands for another, as FILE does.
func isPlaceholder(w string) bool { return w == strings.ToUpper(w) && w != strings.ToLower(w) }

// among reports whether w, or each part of "a|b", is one of the choices, if there are any.
func among(w string, choices []string) bool {
	unknown := func(part string) bool { return !slices.Contains(choices, part) }
	return len(choices) == 0 || isPlaceholder(w) || !slices.ContainsFunc(strings.Split(w, "|"), unknown)
}

func TestCallsOfTheProgramsAreRight(t *testing.T) {
	checkAll(t, checkCall, "races", "track", "RACES", "TRACK")
}

func TestWrongCallsAreCaught(t *testing.T) {
	for _, line := range []string{
		"races --fast", "races -x", "races --game poker", "races --game baron|poker", "races --pace slow",
		"races A B", "track run", "track check --yes", "track check now", "$ track print menu",
		"sudo -u hhr TRACK print test --format=ps",
	} {
		if checkCall(split(line)) == nil {
			t.Errorf("%q passes", line)
		}
	}
}

func TestTheServiceIsARightCall(t *testing.T) {
	start := find("internal/dev/release/deb/hhr.service", regexp.MustCompile(`ExecStart=/usr/bin/(.*)`))
	flags := find("internal/dev/release/deb/default", regexp.MustCompile(`RACES_FLAGS="(.*)"`))
	if len(start) != 1 || len(flags) == 0 {
		t.Fatalf("the service starts %v with %v", start, flags)
	}
	for _, example := range flags {
		if err := checkCall(split(strings.Replace(start[0].text, "$RACES_FLAGS", example.text, 1))); err != nil {
			t.Error(err)
		}
	}
}

// allFlags returns the long flags of every command of both programs.
func allFlags() []string {
	var all []string
	for _, program := range programs {
		for _, c := range program().Commands() {
			flagsOf(c).VisitAll(func(f *pflag.Flag) {
				if !f.Hidden {
					all = append(all, "--"+f.Name)
				}
			})
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(all)))
}

func TestFlagsNamedAloneExist(t *testing.T) {
	quotes, flags := find("README.HRI", regexp.MustCompile(`[^\w-](--[a-z][\w-]*)`)), allFlags()
	for _, page := range markdown() {
		quotes = append(quotes, find(page, regexp.MustCompile("`(--[a-z][\\w-]*)"))...)
	}
	for _, q := range quotes {
		if !slices.Contains(flags, q.text) {
			t.Errorf("%s: neither program has a flag %s", q.where, q.text)
		}
	}
}

func TestEveryCommandAndFlagIsDocumented(t *testing.T) {
	text, names := read("README.HRI"), allFlags()
	for _, page := range markdown() {
		text += read(page)
	}
	for _, c := range track.Program().Root.Commands() {
		names = append(names, "track "+c.Name())
	}
	for _, name := range names {
		if !regexp.MustCompile(`(?i)` + name + `[^\w-]`).MatchString(text) {
			t.Errorf("no page speaks of %s", name)
		}
	}
}
