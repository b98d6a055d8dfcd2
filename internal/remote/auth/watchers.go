package auth

import (
	"errors"
	"fmt"
	"maps"
	"net/netip"
	"slices"
	"sync"

	"hhr/internal/game"
	"hhr/internal/remote/logins"
)

// The limits on watchers who stay connected. They are small shares of those on connections, so that players get in.
const (
	MaxWatchers     = 1000
	MaxWatchersFrom = 8 // from one address
)

var errNewWord = errors.New("the Marshall has changed the gate word")

// A Watcher is a session that looks on for as long as it likes, and is not counted as present.
type Watcher struct {
	Caller
	Word     string      // the gate word, unless the caller has been proved to be one of the next two
	Player   game.Player // zero for a stranger
	Marshall bool
	End      func(error) // asks the session to end, for a reason that the watcher is told
}

func (w *Watcher) isStranger() bool { return w.Player.Tag == "" && !w.Marshall }

// watchers are those who are connected.
type watchers struct {
	mu   sync.Mutex
	all  map[*Watcher]bool
	from map[netip.Prefix]int
}

// AdmitWatcher counts a watcher until leave is called, or says why they may not watch.
func (s *Service) AdmitWatcher(w Watcher) (leave func(), err error) {
	if w.isStranger() {
		if err := s.MayWatch(w.Caller, w.Word); err != nil {
			return nil, err
		}
	}
	if err := s.watchers.add(&w); err != nil {
		return nil, s.Refuse(w.Caller, err)
	}
	// Checked after adding, so that a ban made meanwhile is either seen here or ends the session.
	if err := s.objection(&w); err != nil {
		s.watchers.remove(&w)
		return nil, s.Refuse(w.Caller, err)
	}
	s.log.Info("watching", "from", w.From.Addr())
	s.Office.Notify()
	return func() {
		s.watchers.remove(&w)
		s.Office.Notify()
	}, nil
}

// Watching returns how many watchers are connected.
func (s *Service) Watching() int {
	s.watchers.mu.Lock()
	defer s.watchers.mu.Unlock()
	return len(s.watchers.all)
}

// objection says why a watcher who was let in may not stay, or returns nil.
func (s *Service) objection(w *Watcher) error {
	switch {
	case w.Marshall:
	case !w.isStranger():
		if s.logins.Account(logins.IDOf(w.Player)).Banned {
			return errBanned
		}
	case s.logins.Barred(w.From):
		return errBarred
	case s.NeedsWord() && !s.logins.Gate().IsWord(w.Word):
		return errNewWord
	}
	return nil
}

// reviewWatchers ends the sessions of those who may not stay.
func (s *Service) reviewWatchers() {
	for _, w := range s.watchers.list() {
		if err := s.objection(w); err != nil {
			w.End(err)
		}
	}
}

func (ws *watchers) add(w *Watcher) error {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	switch {
	case w.Marshall: // whose television strangers cannot keep out
	case len(ws.all) >= MaxWatchers:
		return fmt.Errorf("the limit is %d watchers: try again later, or join", MaxWatchers)
	case ws.from[w.From] >= MaxWatchersFrom:
		return fmt.Errorf("the limit is %d watchers from one address: close one first", MaxWatchersFrom)
	}
	if ws.all == nil {
		ws.all, ws.from = map[*Watcher]bool{}, map[netip.Prefix]int{}
	}
	ws.all[w] = true
	ws.from[w.From]++
	return nil
}

func (ws *watchers) remove(w *Watcher) {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	delete(ws.all, w)
	ws.from[w.From]--
	if ws.from[w.From] == 0 {
		delete(ws.from, w.From)
	}
}

func (ws *watchers) list() []*Watcher {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	return slices.Collect(maps.Keys(ws.all))
}
