package races

import (
	"fmt"

	"github.com/spf13/pflag"

	"hhr/internal/cli"
	"hhr/internal/game"
)

// The values of --breeding.
const (
	breedingOn  = "on"
	breedingOff = "off"
)

// checkBreeding returns a usage error if --breeding makes no sense.
func checkBreeding(fs *pflag.FlagSet, value string) error {
	switch {
	case !fs.Changed("breeding"):
		return nil
	case value != breedingOn && value != breedingOff:
		return cli.Usagef("--breeding is on or off, not %q", value)
	case fs.Changed("game") || fs.Changed("replay") || fs.Changed("night"):
		return cli.Usagef("--breeding does not go with --game, --replay or --night")
	}
	return nil
}

const timeStopped = "Time has stopped. The Track has bought all farm stock, and the stud book is gone. " +
	"BACKUPS has a copy."

// breedingSetting switches time on or off, at the track that the command line names.
func (t *track) breedingSetting() []setting {
	on := t.breeding == breedingOn
	if t.breeding == "" || on == (t.office.View().Time != nil) { // so a service may give the flag at every start
		return nil
	}
	return []setting{{"--breeding " + t.breeding, game.SetTime{On: on}}}
}

// breedingLines tells whoever has started a track that time passes there, if it does.
func breedingLines(v *game.View) []string {
	if v.Time == nil {
		return nil
	}
	return []string{fmt.Sprintf("Breeding:  on; it is %d, and horses age a year each season", v.Time.Year())}
}
