// Package logins keeps the proofs of who is who at a track: players' keys and
// password hashes, one-time codes, bans and mutes, and the gate word. They stay
// out of the game's own files, so that an export or a backup gives none away.
package logins

import (
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"sync"

	"hhr/internal/text/savefile"
)

// MaxKeys is the most keys that a player may have.
const MaxKeys = 8

// An Account is what the store holds on one player.
type Account struct {
	Keys          []string // fingerprints, oldest first
	Muted, Banned bool
	Preferences   Preferences

	hash       string
	bannedFrom string // the address that was banned with the player
}

// HasPassword reports whether the player has set a password.
func (a Account) HasPassword() bool { return a.hash != "" }

// LockedOut reports whether all that keeps the player out is the want of a key or a password.
func (a Account) LockedOut() bool { return len(a.Keys) == 0 && !a.HasPassword() && !a.Banned }

// A Store is a track's logins. Every change is on disk before its method returns,
// unless the error is [ErrNotSaved]. It is safe for concurrent use.
type Store struct {
	files     files
	lockedOut []ID // when the store was opened

	mu       sync.RWMutex
	text     []byte // what the files should hold; it only grows
	accounts map[ID]Account
	keys     map[string]ID
	barred   map[string]int // how many bans name each address
	gate     Gate
	codes    map[string]code
}

func newStore() *Store {
	return &Store{accounts: map[ID]Account{}, keys: map[string]ID{}, barred: map[string]int{}, codes: map[string]code{}}
}

// Account returns what is known of a player, which may be nothing.
func (s *Store) Account(id ID) Account {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.accounts[id]
}

// ByKey returns the player who holds the key with this fingerprint.
func (s *Store) ByKey(key string) (ID, bool) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	id, ok := s.keys[key]
	return id, ok
}

// AnyLockedOut reports whether a player whose login was lost has yet to be let back in.
func (s *Store) AnyLockedOut() bool {
	return slices.ContainsFunc(s.lockedOut, func(id ID) bool { return s.Account(id).LockedOut() })
}

// Barred reports whether a banned player was last seen at this address.
func (s *Store) Barred(from netip.Prefix) bool {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.barred[from.String()] > 0
}

// Banned returns the players who are banned, in order.
func (s *Store) Banned() []ID {
	s.mu.RLock()
	defer s.mu.RUnlock()
	var ids []ID
	for id, a := range s.accounts {
		if a.Banned {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return ids
}

// AddKey gives a key to a player, taking it from any other who held it. Over the
// limit their oldest goes, so that one who has lost them all can be let back in.
func (s *Store) AddKey(id ID, key string) error {
	return s.change(id, func(a *Account) {
		if !slices.Contains(a.Keys, key) {
			a.Keys = append(slices.Clip(a.Keys[max(0, len(a.Keys)-MaxKeys+1):]), key)
		}
	})
}

// DropKey takes a key from a player, unless that would lock them out.
func (s *Store) DropKey(id ID, key string) error {
	return s.record(func() (string, error) {
		a := s.accounts[id]
		switch {
		case !slices.Contains(a.Keys, key):
			return "", errors.New("that is not one of your keys")
		case len(a.Keys) == 1 && !a.HasPassword():
			return "", errors.New("that is your only way in: add another key, or set a password, first")
		}
		a.Keys = without(a.Keys, key)
		return formatAccount(id, a), nil
	})
}

// Mute stops a player's chat, or lets it go on.
func (s *Store) Mute(id ID, muted bool) error {
	return s.change(id, func(a *Account) { a.Muted = muted })
}

// Ban keeps a player out, and newcomers from their address too, if it is valid.
func (s *Store) Ban(id ID, from netip.Prefix) error {
	return s.change(id, func(a *Account) {
		a.Banned = true
		if from.IsValid() {
			a.bannedFrom = from.String()
		}
	})
}

// Pardon lifts a ban.
func (s *Store) Pardon(id ID) error {
	return s.change(id, func(a *Account) { a.Banned, a.bannedFrom = false, "" })
}

// change edits a copy of an account, and records the result.
func (s *Store) change(id ID, edit func(*Account)) error {
	return s.record(func() (string, error) {
		a := s.accounts[id]
		edit(&a)
		return formatAccount(id, a), nil
	})
}

// record applies the line that next returns, and waits until it is on disk.
// Going through the parser ensures that the file will read back as it was meant.
func (s *Store) record(next func() (string, error)) error {
	if err := s.files.held(); err != nil {
		return fmt.Errorf("%w (%w)", ErrNotHeld, err)
	}
	s.mu.Lock()
	line, err := next()
	var apply func(*Store)
	if err == nil {
		apply, err = parseLine(line)
	}
	if err == nil {
		apply(s)
		s.text = append(s.text, line+savefile.LineEnd...)
	}
	s.mu.Unlock()
	if err != nil {
		return err
	}
	if err := s.Save(); err != nil {
		return fmt.Errorf("%w (%w)", ErrNotSaved, err)
	}
	return nil
}

// set replaces an account, and keeps the indexes true.
func (s *Store) set(id ID, a Account) {
	old := s.accounts[id]
	for _, key := range old.Keys {
		delete(s.keys, key)
	}
	for _, key := range a.Keys {
		if other, held := s.keys[key]; held {
			loser := s.accounts[other]
			loser.Keys = without(loser.Keys, key)
			s.accounts[other] = loser
		}
		s.keys[key] = id
	}
	s.barred[old.bannedFrom]--
	s.barred[a.bannedFrom]++
	s.accounts[id] = a
}

func without(keys []string, key string) []string {
	return slices.DeleteFunc(slices.Clone(keys), func(k string) bool { return k == key })
}
