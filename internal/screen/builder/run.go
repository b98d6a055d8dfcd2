package builder

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"hhr/crt"
	"hhr/internal/disk"
	"hhr/internal/disk/upgrade"
	"hhr/internal/game"
	"hhr/internal/game/starter"
	"hhr/internal/office"
	"hhr/internal/screen/printing"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/store"
	"hhr/internal/text/english"
)

// Options say which track is to be built.
type Options struct {
	Folder   disk.Folder
	Printing *printing.Service
	Seed     uint64 // for the office, should a race be waiting for its line
}

// A launcher opens a track's folder for the builder, or repairs or resets it.
type launcher struct {
	Options
	c       *crt.Console
	message string
}

// Run opens a track, or builds the default one, and shows the builder until
// the user quits or the console ends. It returns only what is wrong with the track.
func Run(c *crt.Console, opts Options) error {
	l := &launcher{Options: opts, c: c}
	for {
		files, fault := store.OpenOrCreate(l.Folder)
		var err error
		if fault != nil {
			err = l.explain(fault)
		} else {
			fault, err = l.runMenu(files)
		}
		if errors.Is(err, errReset) {
			err = l.reset()
		}
		switch {
		case errors.Is(err, session.ErrQuit), crt.Ended(err):
			return fault
		case err != nil:
			return errors.Join(err, fault)
		}
	}
}

// runMenu runs the menu and closes the track. It returns any fault in the files, and what ended the menu.
func (l *launcher) runMenu(files *store.Store) (fault, ending error) {
	_ = files.Upgrade() // a track that cannot be written to still opens, and the first write tries again
	if files.Notice() != "" {
		l.message = upgrade.Brief
	}
	defer l.tellOfLateUpgrade(files)
	mode := game.Mode{Pace: time.Second, HousePace: true}
	o, err := office.Open(files, office.Options{Mode: mode, Seed: l.Seed, Go: crt.Go, Clock: noAlarms{}})
	if err != nil {
		return errors.Join(err, files.Close()), session.ErrQuit
	}
	if o.View().League != nil && l.message == "" {
		l.message = "This track is a league. No race is run while the builder is open."
	}
	s := &session.Session{C: l.c, Office: o.Client(game.Marshall), Printing: l.Printing}
	b := &builder{Session: s, backUp: files.KeepLiveCopy, message: l.message}
	l.message = ""
	ending = b.menu(l.Folder.Path(""))
	return errors.Join(o.Close(), files.Close()), ending
}

// noAlarms is a clock that wakes nobody, so that a league runs no race behind the builder's screen.
type noAlarms struct{}

func (noAlarms) Now() time.Time                       { return time.Now() }
func (noAlarms) After(time.Duration) <-chan time.Time { return nil }

func (l *launcher) tellOfLateUpgrade(files *store.Store) {
	if notice := files.Notice(); notice != "" {
		_ = l.c.Alert("NEW FORMAT", notice) // a console that has ended says so again at the next key
	}
}

// explain says why the track will not open, and offers what can be done. It returns nil for another try.
func (l *launcher) explain(fault error) error {
	title, words, keys := "THE TRACK CANNOT BE OPENED", english.Sentence(fault), []string{"T Try again", "Q Quit"}
	if held, ok := errors.AsType[*disk.HeldError](fault); ok {
		title = "THE TRACK IS IN USE"
		words = fmt.Sprintf("The track in %s is in use by %s.\n\n%s", held.Path, held.Holder, help("in use"))
	} else if damage, ok := errors.AsType[*store.Damage](fault); ok {
		title, keys = "THE TRACK IS DAMAGED", []string{"T Try again", "R Repair", "X Reset", "Q Quit"}
		words = damage.Err.Error() + ".\n\n" + help("damaged")
	}
	l.clear()
	l.c.Drain()
	switch key, err := l.c.Dialog(title, words, keys...); {
	case err != nil, key == 'T':
		return err
	case key == 'R':
		return l.repair()
	case key == 'X':
		return askReset(l.c, l.Folder.Path(""))
	}
	return session.ErrQuit
}

func (l *launcher) clear() {
	l.c.Clear(widgets.Plain)
	l.c.Title("TRACK: THE BUILDER", "")
}

func (l *launcher) progress(doing string, done, total int) {
	l.c.Line(messageRow, widgets.Note, fmt.Sprintf("%s: %d of %d", doing, done, total))
	l.c.Flush()
}

func (l *launcher) repair() error {
	steps, err := store.Repair(l.Folder, l.progress)
	l.clear()
	if err != nil {
		return l.c.Alert("NOT REPAIRED", english.Sentence(err))
	}
	if len(steps) == 0 {
		return nil
	}
	return l.c.Alert("REPAIRED", "The repair had to:\n\n- "+strings.Join(steps, "\n- "))
}

// askReset returns errReset if that is really wanted. The track must be closed before it is reset.
func askReset(c *crt.Console, folder string) error {
	c.Drain()
	text := "Every horse, player, program and result in " + folder + " will start again, with the course and the " +
		"house rules.\n\nA backup is kept. The printer and the Clubhouse stay as they are."
	key, err := c.Dialog("RESET THE TRACK?", text, "Y Yes, reset it", "N No")
	if key == 'Y' {
		return errReset
	}
	return err
}

func (l *launcher) reset() error {
	l.clear()
	var kept string
	state, err := starter.Track()
	if err == nil {
		kept, err = store.Reset(l.Folder, state, l.progress)
	}
	l.clear()
	if err != nil {
		return l.c.Alert("NOT RESET", english.Sentence(err))
	}
	l.message = "The track is back to its original conditions."
	return l.c.Alert("RESET", "The old track is kept in this file, which 'track restore FILE' brings back:\n\n"+kept)
}
