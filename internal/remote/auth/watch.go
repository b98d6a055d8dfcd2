package auth

import (
	"errors"
	"fmt"
)

// ErrNoWordToWatch refuses a watcher who has not given the gate word.
var ErrNoWordToWatch = errors.New("watching needs the gate word, which the Marshall has")

var errBarred = errors.New("the Marshall has barred your address")

// MayWatch says why a caller with no account may not watch, or returns nil.
// A gate that is closed to newcomers still lets watchers in.
func (s *Service) MayWatch(c Caller, word string) error {
	switch {
	case s.logins.Barred(c.From):
		return s.Refuse(c, errBarred)
	case s.NeedsWord() && word == "":
		return ErrNoWordToWatch
	}
	return s.CheckWord(c, word)
}

// OpenToWatch reports whether a caller with no account could watch without the gate word.
func (s *Service) OpenToWatch(c Caller) bool { return !s.NeedsWord() && !s.logins.Barred(c.From) }

// CountWatching counts one of a watcher's commands against the limit of their address.
func (s *Service) CountWatching(c Caller) error {
	if s.watching.Take(c.From) > 0 {
		rate := watchBurst / commandPeriod.Seconds()
		return s.Refuse(c, fmt.Errorf("the limit for watchers is %.0f commands a second from one address", rate))
	}
	return nil
}
