package screen

import (
	"errors"
	"io/fs"
	"slices"

	"hhr/internal/clubhouse/cribbage"
	"hhr/internal/screen/sound"
)

func (s *session) bell() {
	if s.save.Sound {
		s.c.Bell()
	}
}

func (s *session) playTune(tune sound.Tune) {
	if s.save.Sound {
		sound.Play(s.c, tune)
	}
}

// wantsTheme looks up the sound option for the title, which comes before the save
// is opened. Any fault in the file is told then.
func (s *session) wantsTheme() bool {
	text, err := s.Saves.Read(saveFile)
	if err != nil {
		return errors.Is(err, fs.ErrNotExist)
	}
	save, err := cribbage.Decode(text)
	return err == nil && save.Sound
}

// bigCount is the least that earns a fanfare.
const bigCount = 12

// soundScores marks muggins, or else a big count. It follows the pegs, whose
// clicks would cut it short.
func (u *ui) soundScores(events []cribbage.Event) {
	switch {
	case slices.ContainsFunc(events, func(e cribbage.Event) bool { return e.Muggins }):
		u.playTune(sound.NoBet)
	case slices.ContainsFunc(events, func(e cribbage.Event) bool { return e.Points >= bigCount }):
		u.playTune(sound.Fanfare)
	}
}
