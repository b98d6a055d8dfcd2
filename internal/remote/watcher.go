package remote

import (
	"cmp"
	"errors"
	"time"

	"hhr/crt"
	"hhr/internal/remote/auth"
	"hhr/internal/remote/signin"
	"hhr/internal/screen/watcher"
)

// joinTime is how long a watcher's screen waits for them to join, before it goes back to the track.
const joinTime = 5 * time.Minute

// watching is a caller's wish to watch, and their place among the watchers.
type watching struct {
	wanted bool
	word   string
	leave  func() // nil until they have been admitted
}

// signIn asks a stranger who they are, and lets them watch meanwhile. It returns crt.ErrEsc if they leave.
func (s *session) signIn(c *crt.Console, out *output) (err error) {
	for {
		s.player, err = signin.Enter(c, s.server.auth, s.Caller, out)
		if !errors.Is(err, signin.ErrWatch) {
			return err
		}
		word, err := s.wordToWatch(c, "")
		if err == nil {
			return s.watchWith(c, out, word)
		}
		if !errors.Is(err, crt.ErrEsc) {
			return err
		}
	}
}

// watch shows a watcher's screen, and a player's if they join. It asks for any gate word that is not given.
func (s *session) watch(c *crt.Console, out *output, word string) error {
	word, err := s.wordToWatch(c, word)
	if err != nil {
		return err
	}
	if err := s.watchWith(c, out, word); err != nil {
		return err
	}
	return s.playerScreens(c, out)
}

// hasWordToWatch reports whether the caller has given a gate word, or needs none.
func (s *session) hasWordToWatch(given string) bool {
	return given != "" || s.known || s.marshall || s.watcher.leave != nil || !s.server.auth.NeedsWord()
}

// startWatching admits the caller as a watcher, unless they are one already.
func (s *session) startWatching(word string) error {
	if s.watcher.leave != nil {
		return nil
	}
	leave, err := s.server.auth.AdmitWatcher(auth.Watcher{
		Caller: s.Caller, Word: word, Player: s.player, Marshall: s.marshall, End: s.End,
	})
	if err != nil {
		return err
	}
	s.watcher = watching{wanted: true, word: word, leave: leave}
	s.Admit()
	return nil
}

func (s *session) stopWatching() {
	if s.watcher.leave != nil {
		s.watcher.leave()
	}
	s.watcher = watching{}
}

func (s *session) wordToWatch(c *crt.Console, given string) (string, error) {
	if s.hasWordToWatch(given) {
		return given, nil
	}
	return signin.AskWordToWatch(c, s.server.auth, s.Caller)
}

// watchWith returns nil once the session has a player who wants to play, and crt.ErrEsc if they leave.
func (s *session) watchWith(c *crt.Console, out *output, word string) error {
	service := s.server.auth
	if err := s.startWatching(word); err != nil {
		return err
	}
	defer s.server.budget.Enter()()
	options := watcher.Options{
		Finishing:    func() bool { return service.Shown.Now().Finishing },
		EntriesClose: func() time.Time { return service.People.Readiness.Of("").Status().Closes },
	}
	for {
		err := s.server.screens.RemoteWatcher(c, out.Quality, options)
		if !errors.Is(err, watcher.ErrJoin) {
			return cmp.Or(err, crt.ErrEsc)
		}
		err = s.joinFromWatching(c, out, word)
		if !errors.Is(err, signin.ErrWatch) {
			return err
		}
	}
}

// joinFromWatching returns signin.ErrWatch if they think better of it, or have gone away.
func (s *session) joinFromWatching(c *crt.Console, out *output, word string) (err error) {
	if s.known {
		return nil
	}
	defer c.Deadline(c.Now().Add(joinTime))()
	s.player, err = signin.EnterFromWatching(c, s.server.auth, s.Caller, out, word)
	if errors.Is(err, crt.ErrDeadline) {
		return signin.ErrWatch
	}
	return err
}
