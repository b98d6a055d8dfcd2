package races

import (
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/internal/bots"
	"hhr/internal/game"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/payments"
)

// A setting is a lasting change that a flag makes to a track.
type setting struct {
	flag    string // as it is named in a refusal
	command game.Command
}

// settings lists what the command line changes.
func (t *track) settings() []setting { return slices.Concat(t.breedingSetting(), t.calendarSetting()) }

// checkSettings says why the track would refuse any of the settings, and changes nothing.
func (t *track) checkSettings() error {
	for _, s := range t.settings() {
		if _, err := t.office.Client(game.Marshall).Quote(s.command); err != nil {
			return fmt.Errorf("%s: %w", s.flag, err)
		}
	}
	return nil
}

// A start is a track's play, which begins only once its ports and its terminal are open.
type start struct {
	stopBots func()
	undo     string   // how to bring back what a setting has thrown away
	chips    []string // what the Marshall must do by hand because of the settings
}

// begin makes the settings, and sets the computer's players to work.
func (t *track) begin() error {
	for _, s := range t.settings() {
		if err := t.set(s.command); err != nil {
			return fmt.Errorf("%s: %w", s.flag, err)
		}
	}
	t.diary.makeUpBackup(t.office.View())
	t.start.stopBots = bots.Play(t.office, t.people.Readiness, t.Seed())
	return nil
}

// set gives a setting's command. It backs the track up before it stops time.
func (t *track) set(command game.Command) (err error) {
	var kept string
	if command == (game.SetTime{}) {
		kept, err = t.store.KeepLiveCopy()
		if err != nil {
			return fmt.Errorf("the track could not be backed up first: %w", err)
		}
	}
	receipt, err := t.office.Client(game.Marshall).Do(command)
	if err != nil {
		return err
	}
	t.start.chips = append(t.start.chips, payments.ChipTasks(receipt)...)
	if kept != "" {
		t.notice = timeStopped
		t.start.undo = timeStopped + "\nTo bring it back: track restore " + kept
	}
	return nil
}

// beginOnScreen is begin, and then the console.
func (t *track) beginOnScreen(c *crt.Console) error {
	if err := t.begin(); err != nil {
		return err
	}
	if len(t.start.chips) > 0 {
		if err := c.Alert("THE TRACK HAS PAID OUT", describe.Some(t.start.chips)); err != nil {
			return err
		}
	}
	return t.console(c)
}

// tellOfSettings writes in the shell what the settings have done, when no screen is over it.
func (t *track) tellOfSettings() {
	lines := t.start.chips
	if t.start.undo != "" {
		lines = slices.Insert(lines, 0, t.start.undo)
	}
	if len(lines) > 0 {
		_, _ = fmt.Fprintln(t.Stderr, strings.Join(lines, "\n")) // there is nowhere else to complain
	}
}
