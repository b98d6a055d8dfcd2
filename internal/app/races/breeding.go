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

// setBreeding switches time on or off, at the track that the command line names.
func (t *track) setBreeding() error {
	on := t.breeding == breedingOn
	if t.breeding == "" || on == (t.office.View().Time != nil) { // so a service may give the flag at every start
		return nil
	}
	if err := t.switchTime(on); err != nil {
		return fmt.Errorf("--breeding %s: %w", t.breeding, err)
	}
	return nil
}

// switchTime backs the track up before it stops time.
func (t *track) switchTime(on bool) error {
	marshall, setTime := t.office.Client(game.Marshall), game.SetTime{On: on}
	if on {
		_, err := marshall.Do(setTime)
		return err
	}
	if _, err := marshall.Quote(setTime); err != nil {
		return err
	}
	kept, err := t.store.KeepLiveCopy()
	if err != nil {
		return fmt.Errorf("the track could not be backed up first: %w", err)
	}
	if _, err := marshall.Do(setTime); err != nil {
		return err
	}
	t.notice = "Time has stopped. The Track has bought all farm stock, and the stud book is gone. BACKUPS has a copy."
	_, _ = fmt.Fprintf(t.Stderr, "%s\nTo bring it back: track restore %s\n", t.notice, kept) // nowhere else to complain
	return nil
}

// breedingLines tells whoever has started a track that time passes there, if it does.
func breedingLines(v *game.View) []string {
	if v.Time == nil {
		return nil
	}
	return []string{fmt.Sprintf("Breeding:  on; it is %d, and horses age a year each season", v.Time.Year())}
}
