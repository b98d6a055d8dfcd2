package crttest

import "slices"

// Bells returns how many times the bell would have rung on a terminal that plays no tunes.
func (s *Session) Bells() int {
	s.settle()
	s.driver.mu.Lock()
	defer s.driver.mu.Unlock()
	return s.driver.bells
}

// Tunes returns the names of the tunes that have been started, in order.
func (s *Session) Tunes() []string {
	s.settle()
	s.driver.mu.Lock()
	defer s.driver.mu.Unlock()
	return slices.Clone(s.driver.tunes)
}

// Played returns how many times a tune has been started: crttest.Played(s, sound.Fanfare).
func Played[Name ~string](s *Session, tune Name) int {
	n := 0
	for _, name := range s.Tunes() {
		if name == string(tune) {
			n++
		}
	}
	return n
}

// LastTune returns the name of the latest tune, other than a background one, or "" if the music was stopped since.
func (s *Session) LastTune() string {
	s.settle()
	s.driver.mu.Lock()
	defer s.driver.mu.Unlock()
	return s.driver.playing
}
