package auth

import (
	"errors"
	"fmt"

	"hhr/internal/game"
	"hhr/internal/remote/logins"
)

// ErrNeedsCode ends a refusal of somebody who may be a player, but cannot prove it.
var ErrNeedsCode = errors.New("ask the Marshall for a one-time code")

// LostLogins reports whether a caller who is not known may be a player whose login the track has lost.
func (s *Service) LostLogins() bool { return s.logins.AnyLockedOut() }

// lostLogin says what to do, if the track has no key or password for a player who once had one.
func (s *Service) lostLogin(p game.Player) error {
	if !p.Remote || !s.logins.Account(logins.IDOf(p)).LockedOut() {
		return nil
	}
	return fmt.Errorf("the track has lost %s's login, but not the account: %w", p.Tag, ErrNeedsCode)
}

// lostTag is lostLogin for a tag as it was typed, which may be nobody's.
func (s *Service) lostTag(typed string) error {
	p, _ := s.player(typed)
	return s.lostLogin(p)
}
