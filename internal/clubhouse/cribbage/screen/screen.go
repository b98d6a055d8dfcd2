// Package screen is cribbage as the Clubhouse shows it: the title and options,
// the cards and the pegboard, and the hints.
package screen

import (
	"cmp"
	"hash/crc32"
	"math/rand/v2"

	"hhr/crt"
	"hhr/internal/clubhouse"
	"hhr/internal/clubhouse/cribbage"
)

const (
	saveName = "CRIBBAGE"
	saveFile = saveName + ".SAV"
)

// Game is cribbage, for the Clubhouse's menu.
var Game = clubhouse.Game{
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
	Play: play, Check: clubhouse.SaveCheck(cribbage.Decode),
}

// A session lasts from the title until the player leaves.
type session struct {
	*clubhouse.Env
	c        *crt.Console
	save     *cribbage.Save
	rng      *rand.Rand
	autosave *clubhouse.Autosave
}

// play runs the title, the options and any number of games.
func play(env *clubhouse.Env) (err error) {
	s := &session{Env: env, c: env.Console}
	defer s.c.Save()()
	if err := s.title(); err != nil {
		return crt.SkipEsc(err)
	}
	s.autosave, s.save, err = clubhouse.OpenAutosave(env, saveName, cribbage.Decode)
	if err != nil {
		return err
	}
	s.save = cmp.Or(s.save, cribbage.NewSave())
	// With the save mixed in, a resumed game does not repeat its first deals.
	s.rng = rand.New(rand.NewPCG(env.Seed, uint64(crc32.ChecksumIEEE(s.save.Encode()))))
	return s.options()
}

// store saves everything. A failure to write does not stop the game.
func (s *session) store() error { return s.autosave.Save(s.save.Encode()) }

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
