// Package screen is cribbage as the Clubhouse shows it: the title and options,
// the table with its cards and pegboard, and the hints.
package screen

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"math/rand/v2"

	"hhr/crt"
	"hhr/internal/clubhouse"
	"hhr/internal/clubhouse/cribbage"
)

const saveName = "CRIBBAGE.SAV"

// Game is cribbage, for the Clubhouse's menu.
type Game struct{}

// Info describes the game.
func (Game) Info() clubhouse.Info {
	return clubhouse.Info{
		Name: "cribbage", Key: 'C', Title: "Cribbage", Players: "1 player",
		Blurb: "Six-card cribbage against a computer that never peeks. Three levels, hints, and every count explained.",
		Picture: []string{
			"┌────┬────┬────┬───────┐  ┌───────┐",
			"│5   │5   │5   │J      │  │5      │",
			"│♣   │♦   │♥   │♠  ☺   │  │♠  ♠   │",
			"│    │    │    │      J│  │      5│",
			"└────┴────┴────┴───────┘  └───────┘",
			"····· ··•·· ····· ■···· ····· ·····",
			"····· ····· ·•··· ····· ···■· ·····",
		},
	}
}

// session is one player's visit.
type session struct {
	*clubhouse.Visit
	c       *crt.Console
	save    *cribbage.Save
	rng     *rand.Rand
	unsaved bool // the file could not be read, and is left alone
	failing bool // the last write failed, and the player has been told
}

// Play runs the title, the options and any number of games.
func (Game) Play(v *clubhouse.Visit) error {
	s := &session{Visit: v, c: v.Console}
	defer s.c.Save()()
	if err := s.title(); err != nil {
		return crt.SkipEsc(err)
	}
	if err := s.load(); err != nil {
		key, err := s.c.Dialog("CRIBBAGE", sentence(err)+"\n\nThe file has been left as it is.", "P Play without saving", "Esc Back")
		if err != nil || key == crt.Esc {
			return err
		}
		s.save, s.unsaved = cribbage.NewSave(), true
	}
	// With the save mixed in, a resumed game does not repeat its first deals.
	s.rng = rand.New(rand.NewPCG(v.Seed, uint64(crc32.ChecksumIEEE(s.save.Encode()))))
	return s.options()
}

func (s *session) load() error {
	data, err := s.Saves.Read(saveName)
	if errors.Is(err, fs.ErrNotExist) {
		s.save = cribbage.NewSave()
		return nil
	}
	if err != nil {
		return err
	}
	if s.save, err = cribbage.Decode(data); err != nil {
		return fmt.Errorf("cannot read %s: %w", s.Saves.Where(saveName), err)
	}
	return nil
}

// store saves everything. A failure does not stop the game, so it returns only
// the console's errors.
func (s *session) store() error {
	if s.unsaved {
		return nil
	}
	err := s.Saves.Write(saveName, s.save.Encode())
	told := s.failing
	if s.failing = err != nil; s.failing && !told {
		return s.c.Alert("NOT SAVED", sentence(err)+"\n\nPlay goes on, and saving is tried again after every move.")
	}
	return nil
}

func (s *session) bell() {
	if s.save.Sound {
		s.c.Bell()
	}
}

// key waits for a key or a left click. The right button is F1, and Esc is ErrEsc.
func (s *session) key() (crt.Key, error) {
	for {
		ev, err := s.c.Wait()
		switch {
		case err != nil:
			return 0, err
		case ev.Key == crt.RightClick:
			s.c.Unread(crt.Event{Key: crt.F1})
		case ev.Key == crt.Esc:
			return 0, crt.ErrEsc
		case ev.Key.Pressed():
			return ev.Key.Upper(), nil
		}
	}
}
