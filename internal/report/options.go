package report

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/spf13/pflag"

	"hhr/engine"
	"hhr/internal/game/night"
	"hhr/internal/printer"
	"hhr/internal/text/cp437"
)

// Option is a set of the choices that a report may offer.
type Option uint16

// The choices, which are made in Options.
const (
	ByClass Option = 1 << iota
	ByOwner
	OnlyChanged
	ByMeet
	ByRace
	Copies
	ByHorse
	OnlyTonight
	Words

	// A report that is about one race adds one of these to ByRace, to say what it prints if no race is named.
	OrLatestRace
	OrOverallWinner // of the night or the meet
)

// MaxCopies is the most sets of slips or money in one job: one for each guest of the largest night.
const MaxCopies = night.MaxGuests

// Options narrow a report down. The zero value asks for all of it.
type Options struct {
	Class   Band
	Owners  Owners
	Changed bool   // only the horses that a player owns, or that have raced here
	Tonight bool   // only the horses on a race night's card
	Meet    int    // 0 for the latest
	Race    int    // 0 for the report's usual answer
	Copies  int    // 0 for one
	Horse   string // an ID#, or a name or part of one
	Text    string // the words of a banner, as SetText leaves them

	// Screen asks for a layout that keeps to 80 columns.
	Screen bool
	// Printer is what the report is to be printed with.
	Printer printer.Settings
}

func (o Options) narrow() bool { return o.Screen || o.Printer.Narrow() }

// SetText takes the words of a banner, and makes them safe to print.
func (o *Options) SetText(words string) error {
	text := cp437.Tidy(words)
	if text == "" {
		return errors.New("a banner needs something to say, and that is blank")
	}
	o.Text = text
	return nil
}

// UsualRace says in a word what the report prints if no race is named.
func (r Report) UsualRace() string {
	switch {
	case r.Takes&OrLatestRace != 0:
		return "latest"
	case r.Takes&OrOverallWinner != 0:
		return "overall"
	}
	return "all"
}

// Flags declares the options as command-line flags.
func (o *Options) Flags(f *pflag.FlagSet) {
	f.Var(&o.Class, "class", usage(ByClass, "only classes in `LO-HI`; either may be left out"))
	f.Var(&o.Owners, "owner", usage(ByOwner, "only this `TAG`, or several with commas"))
	f.BoolVar(&o.Changed, "changed", false, usage(OnlyChanged, "only horses that are owned or have raced"))
	f.BoolVar(&o.Tonight, "tonight", false, usage(OnlyTonight, "only the horses of the race night"))
	f.IntVar(&o.Meet, "meet", 0, usage(ByMeet, "of meet `N`, not the latest"))
	f.IntVar(&o.Race, "race", 0, usage(ByRace, "of race `N` alone"))
	f.StringVar(&o.Horse, "horse", "", usage(ByHorse, "of the horse with this `NAME` or ID#"))
	f.IntVar(&o.Copies, "copies", 0, usage(Copies, "`N` sets"))
	f.Func("text", usage(Words, fmt.Sprintf("its `WORDS`, up to %d characters", MaxBanner)), o.SetText)
}

// usage returns a flag's help, after the names of the reports that take it.
func usage(option Option, help string) string {
	var names []string
	for _, r := range All {
		if r.Takes&option != 0 {
			names = append(names, r.Name)
		}
	}
	return strings.Join(names, ", ") + ": " + help
}

// Check refuses options that are out of range, or that the report would ignore.
func (r Report) Check(o Options) error {
	for _, f := range []struct {
		option Option
		flag   string
		given  bool
	}{
		{ByClass, "class", o.Class != Band{}},
		{ByOwner, "owner", len(o.Owners) > 0},
		{OnlyChanged, "changed", o.Changed},
		{OnlyTonight, "tonight", o.Tonight},
		{ByMeet, "meet", o.Meet != 0},
		{ByRace, "race", o.Race != 0},
		{Copies, "copies", o.Copies != 0},
		{ByHorse, "horse", o.Horse != ""},
		{Words, "text", o.Text != ""},
	} {
		if f.given && r.Takes&f.option == 0 {
			return fmt.Errorf("--%s does not apply to %s", f.flag, r.Name)
		}
	}
	length := utf8.RuneCountInString(o.Text)
	switch {
	case length > MaxBanner:
		return fmt.Errorf("a banner holds up to %d characters, and that has %d", MaxBanner, length)
	case o.Meet < 0:
		return fmt.Errorf("there is no meet %d: they count from 1", o.Meet)
	case o.Race < 0 || o.Race > engine.MaxRaces:
		return fmt.Errorf("there is no race %d: a meet has 1 to %d", o.Race, engine.MaxRaces)
	case o.Copies < 0 || o.Copies > MaxCopies:
		return fmt.Errorf("cannot print %d sets: ask for 1 to %d", o.Copies, MaxCopies)
	}
	return nil
}

// A Band is a range of class, with both limits in it. A zero High is no limit.
type Band struct{ Low, High engine.Class }

var bandPattern = regexp.MustCompile(`^([0-9]{0,7}) *(-|to|\.\.|\+|up|and up|or better)? *([0-9]{0,7})$`)

// Set reads a band as people write it: 2000-4000, or 4000-2000 as a program
// does; -1000; 30000- or 30000 up; or one class alone.
func (b *Band) Set(text string) error {
	plain := strings.NewReplacer(",", "", "–", "-").Replace(strings.ToLower(strings.TrimSpace(text)))
	m := bandPattern.FindStringSubmatch(plain)
	if m == nil || m[1]+m[3] == "" || m[2] == "" && m[3] != "" && !strings.Contains(text, " ") {
		return fmt.Errorf("%q is not a range of class: write it as 2000-4000, -1000 or 30000-", text)
	}
	number := func(digits string) engine.Class {
		n, _ := strconv.Atoi(digits) // 0 for a limit that is left out
		return engine.Class(n)
	}
	first, second := number(m[1]), number(m[3])
	switch {
	case m[3] == "" && m[2] != "":
		*b = Band{Low: first}
	case max(first, second) < engine.MinClass:
		return fmt.Errorf("no horse is of class %s: the lowest is %d", strings.TrimSpace(text), engine.MinClass)
	case m[3] == "":
		*b = Band{first, first}
	default:
		*b = Band{min(first, second), max(first, second)}
	}
	return nil
}

func (b Band) String() string {
	switch {
	case b == Band{}:
		return ""
	case b.High == 0:
		return fmt.Sprintf("%d up", b.Low)
	}
	return fmt.Sprintf("%d-%d", b.Low, b.High)
}

// Type names the value for pflag.
func (Band) Type() string { return "LO-HI" }

func (b Band) holds(c engine.Class) bool { return b.Low <= c && c <= cmp.Or(b.High, engine.MaxClass) }

// Owners is a list of tags, which may include the Track's.
type Owners []engine.Tag

// Set adds the tags in text, which are separated by commas or blanks.
func (o *Owners) Set(text string) error {
	words := strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ' ' })
	if len(words) == 0 {
		words = []string{""} // for ParseTag to refuse
	}
	var tags Owners
	for _, word := range words {
		tag, err := engine.ParseTag(word)
		if strings.EqualFold(word, string(engine.Track)) {
			tag = engine.Track
		} else if err != nil {
			return err
		}
		tags = append(tags, tag)
	}
	*o = append(*o, tags...)
	return nil
}

// holds reports whether tag is wanted. An empty list wants them all.
func (o Owners) holds(tag engine.Tag) bool { return len(o) == 0 || slices.Contains(o, tag) }

func (o Owners) String() string {
	tags := make([]string, len(o))
	for i, tag := range o {
		tags[i] = string(tag)
	}
	return strings.Join(tags, ", ")
}

// Type names the value for pflag.
func (Owners) Type() string { return "TAG" }
