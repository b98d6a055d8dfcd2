package report

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/spf13/pflag"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/night"
	"hhr/internal/game/studbook"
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
	ByPlace

	// A report that is about one race adds one of these to ByRace, to say what it prints if no race is named.
	OrLatestRace
	OrOverallWinner // of the night or the meet

	OneHorse // with ByHorse: it must be given one
)

// MaxCopies is the most sets of slips or money in one job: one for each guest of the largest night.
const MaxCopies = night.MaxGuests

// Options narrow a report down. The zero value asks for all of it.
type Options struct {
	Class   Band
	Owners  Owners
	Changed bool   // only the horses that a player owns, or that have raced here
	Tonight bool   // a race night's: the horses on its card, or its slips or money
	Meet    int    // 0 for the latest
	Race    int    // 0 for the report's usual answer
	Copies  int    // 0 for one
	Horse   string // an ID#, or a name or part of one
	Text    string // the words of a banner, as SetText leaves them
	Place   int    // in the table of best careers; 0 for the latest career

	// Record names a horse of the stud book, in place of Horse.
	Record studbook.No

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
	f.BoolVar(&o.Tonight, "tonight", false, usage(OnlyTonight, "a race night's"))
	f.IntVar(&o.Meet, "meet", 0, usage(ByMeet, "of meet `N`, not the latest"))
	f.IntVar(&o.Race, "race", 0, usage(ByRace, "of race `N` alone"))
	f.StringVar(&o.Horse, "horse", "", usage(ByHorse, "of the horse with this `NAME` or ID#"))
	f.IntVar(&o.Place, "place", 0, usage(ByPlace, "the one at place `N` among the best careers"))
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
		{ByPlace, "place", o.Place != 0},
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
	case o.Place < 0 || o.Place > game.MaxCareers:
		return fmt.Errorf("there is no place %d: the table of careers has 1 to %d", o.Place, game.MaxCareers)
	case o.Copies < 0 || o.Copies > MaxCopies:
		return fmt.Errorf("cannot print %d sets: ask for 1 to %d", o.Copies, MaxCopies)
	}
	return nil
}
