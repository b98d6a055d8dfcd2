package doctest

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"hhr/internal/app/races"
	"hhr/internal/app/track"
	"hhr/internal/cli"
)

var programs = map[string]func() *cli.Program{"races": races.Program, "track": track.Program}

func flagsOf(c *cli.Command) *pflag.FlagSet {
	fs := c.FlagSet()
	fs.AddFlagSet(cli.CommonFlags())
	return fs
}

// checkCall checks a call of RACES or TRACK. It may leave words out, as prose does.
func checkCall(words []string) error {
	p := programs[strings.ToLower(words[0])]()
	cmd, given := &p.Root, 0
	for rest := words[1:]; len(rest) > 0; rest = rest[1:] {
		w := rest[0]
		switch i := slices.IndexFunc(p.Commands, func(c cli.Command) bool { return c.Name == w }); {
		case len(w) > 1 && w[0] == '-':
			took, err := checkFlag(flagsOf(cmd), rest)
			if err != nil {
				return err
			}
			rest = rest[took:]
		case cmd == &p.Root && i >= 0:
			cmd = &p.Commands[i]
		case cmd == &p.Root && len(p.Commands) > 0 && (w == "help" || isPlaceholder(w)):
			return nil
		case given == cmd.MaxArgs:
			return fmt.Errorf("%s does not take %q", p.FullName(cmd), w)
		default:
			if given++; given == 1 && !among(w, cmd.Choices) {
				return fmt.Errorf("%q is not one of %v", w, cmd.Choices)
			}
		}
	}
	return nil
}

// checkFlag checks the flag that words start with, and returns how many more of them it takes.
func checkFlag(fs *pflag.FlagSet, words []string) (took int, err error) {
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
	if !among(value, cli.Offered(f)) {
		return 0, fmt.Errorf("%s takes one of %v, not %q", name, cli.Offered(f), value)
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
	return len(choices) == 0 || isPlaceholder(w) ||
		!slices.ContainsFunc(strings.Split(w, "|"), func(part string) bool { return !slices.Contains(choices, part) })
}

func TestCallsOfTheProgramsAreRight(t *testing.T) {
	checkAll(t, checkCall, "races", "track", "RACES", "TRACK")
}

func TestWrongCallsAreCaught(t *testing.T) {
	for _, line := range []string{
		"races --fast", "races -x", "races --game poker", "races --game baron|poker", "races --pace slow", "races A B",
		"track run", "track check --yes", "track check now", "$ track print menu", "sudo -u hhr TRACK print test --format=ps",
	} {
		if checkCall(split(line)) == nil {
			t.Errorf("%q passes", line)
		}
	}
}

func TestTheServiceIsARightCall(t *testing.T) {
	start := find("internal/dev/release/deb/hhr.service", regexp.MustCompile(`ExecStart=/usr/bin/(.*)`))
	flags := find("internal/dev/release/deb/default", regexp.MustCompile(`RACES_FLAGS="(.*)"`))
	if len(start) != 1 || len(flags) != 1 {
		t.Fatalf("the service starts %v with %v", start, flags)
	}
	if err := checkCall(split(strings.Replace(start[0].text, "$RACES_FLAGS", flags[0].text, 1))); err != nil {
		t.Error(err)
	}
}

// allFlags returns the long flags of every command of both programs.
func allFlags() []string {
	var all []string
	for _, program := range programs {
		p := program()
		for _, c := range append(p.Commands, p.Root) {
			flagsOf(&c).VisitAll(func(f *pflag.Flag) {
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
	for _, c := range track.Program().Commands {
		names = append(names, "track "+c.Name)
	}
	for _, name := range names {
		if !regexp.MustCompile(`(?i)` + name + `[^\w-]`).MatchString(text) {
			t.Errorf("no page speaks of %s", name)
		}
	}
}
