package builder

import (
	"errors"
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/game/starter"
	"hhr/internal/office"
	"hhr/internal/screen/desk"
	"hhr/internal/screen/printing"
	"hhr/internal/store"
	"hhr/internal/text/english"
)

// Options say which track is to be built.
type Options struct {
	Folder disk.Folder
	Shop   *printing.Shop
	Seed   uint64 // for the office, should a race be waiting for its line
}

// A site is a track's folder, which the builder opens, repairs or resets.
type site struct {
	Options
	c    *crt.Console
	news string
}

// Run opens a track, or builds the default one, and shows the builder until
// the user quits or the console ends. It returns only what is wrong with the track.
func Run(c *crt.Console, opts Options) error {
	s := &site{Options: opts, c: c}
	for {
		files, trouble := store.OpenOrCreate(s.Folder)
		var err error
		if trouble != nil {
			err = s.explain(trouble)
		} else {
			trouble, err = s.work(files)
		}
		if errors.Is(err, errReset) {
			err = s.reset()
		}
		switch {
		case errors.Is(err, errQuit), crt.Ended(err):
			return trouble
		case err != nil:
			return errors.Join(err, trouble)
		}
	}
}

// work runs the menu on an open track and closes it, with any trouble that its files gave.
func (s *site) work(files *store.Store) (trouble, ending error) {
	o, err := office.Open(files, office.Options{Seed: s.Seed, Go: crt.Go})
	if err != nil {
		return errors.Join(err, files.Close()), errQuit
	}
	b := &builder{Desk: &desk.Desk{C: s.c, Office: o.Client(game.Marshall), Shop: s.Shop}, news: s.news}
	s.news = ""
	ending = b.menu(s.Folder.Path(""))
	return errors.Join(o.Close(), files.Close()), ending
}

// explain says why the track will not open, and offers what can be done. It returns nil for another try.
func (s *site) explain(trouble error) error {
	title, words, keys := "THE TRACK CANNOT BE OPENED", english.Sentence(trouble), []string{"T Try again", "Q Quit"}
	if held, ok := errors.AsType[*disk.HeldError](trouble); ok {
		title = "THE TRACK IS IN USE"
		words = fmt.Sprintf("The track in %s is in use by %s.\n\nQuit that first. If it is RACES, the Marshall's office "+
			"(M at the TRACK MENU) has the programs, the horses and the house rules.", held.Path, held.Holder)
	} else if damage, ok := errors.AsType[*store.Damage](trouble); ok {
		title, keys = "THE TRACK IS DAMAGED", []string{"T Try again", "R Repair", "X Reset", "Q Quit"}
		words = damage.Err.Error() + ".\n\nNothing has been changed. Mend the file and try again, or let Repair take the track " +
			"back to its last good state, keeping a copy of it as it is. To see first what that would lose, quit and type: track check"
	}
	s.backdrop()
	s.c.Drain()
	switch key, err := s.c.Dialog(title, words, keys...); {
	case err != nil, key == 'T':
		return err
	case key == 'R':
		return s.repair()
	case key == 'X':
		return askReset(s.c, s.Folder.Path(""))
	}
	return errQuit
}

func (s *site) backdrop() {
	s.c.Clear(desk.Plain)
	s.c.Title("TRACK: THE BUILDER", "")
}

func (s *site) progress(doing string, done, total int) {
	s.c.Line(desk.KeyRow, desk.Note, fmt.Sprintf("%s: %d of %d", doing, done, total))
	s.c.Flush()
}

func (s *site) repair() error {
	steps, err := store.Repair(s.Folder, s.progress)
	if s.backdrop(); err != nil {
		return s.c.Alert("NOT REPAIRED", english.Sentence(err))
	}
	if len(steps) == 0 {
		return nil
	}
	return s.c.Alert("REPAIRED", "The repair had to:\n\n- "+strings.Join(steps, "\n- "))
}

// askReset returns errReset if that is really wanted. The track must be closed before it is reset.
func askReset(c *crt.Console, folder string) error {
	c.Drain()
	key, err := c.Dialog("RESET THE TRACK?", "Every horse, player, program and result in "+folder+
		" will start again, with the course and the house rules.\n\nA backup is kept. The printer and the Clubhouse stay as they are.",
		"Y Yes, reset it", "N No")
	if key == 'Y' {
		return errReset
	}
	return err
}

func (s *site) reset() error {
	s.backdrop()
	var kept string
	state, err := starter.Track()
	if err == nil {
		kept, err = store.Reset(s.Folder, state, s.progress)
	}
	if s.backdrop(); err != nil {
		return s.c.Alert("NOT RESET", english.Sentence(err))
	}
	s.news = "The track is back to its original conditions."
	return s.c.Alert("RESET", "The old track is kept in this file, which 'track restore FILE' brings back:\n\n"+kept)
}
