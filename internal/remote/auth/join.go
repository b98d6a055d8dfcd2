package auth

import (
	"cmp"
	"errors"
	"fmt"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/remote/logins"
)

// ErrNoWord refuses a newcomer who has not given the gate word.
var ErrNoWord = errors.New("a newcomer needs the gate word, which the Marshall has")

// ErrWrongWord refuses a gate word.
var ErrWrongWord = errors.New("that is not the gate word")

// A Form is what a newcomer fills in.
type Form struct {
	Word      string
	Tag, Name string
	Password  string // needed by a caller with no key
}

// NeedsWord reports whether a newcomer must give the gate word.
func (s *Service) NeedsWord() bool { return !s.Office.View().Mode.Open }

// Welcomes says why the caller could not join, whatever they filled in, or returns nil.
func (s *Service) Welcomes(c Caller) error {
	switch {
	case s.logins.Gate().Closed:
		return s.Refuse(c, errors.New("the gate is closed to newcomers"))
	case s.logins.Barred(c.From):
		return s.Refuse(c, errors.New("the Marshall has barred newcomers from your address"))
	}
	return s.keyIsFree(c)
}

// keyIsFree keeps a player from signing up again, and so losing their way in.
func (s *Service) keyIsFree(c Caller) error {
	if p, ok := s.ByKey(c); ok {
		return s.Refuse(c, fmt.Errorf("this key is %s's already", p.Tag))
	}
	return nil
}

// CheckWord returns nil if word is the gate word, or none is needed.
func (s *Service) CheckWord(c Caller, word string) error {
	switch {
	case !s.NeedsWord():
		return nil
	case word == "":
		return s.Refuse(c, ErrNoWord)
	}
	return s.guess(c, func() error {
		if !s.logins.Gate().IsWord(word) {
			return ErrWrongWord
		}
		return nil
	})
}

// CheckTag says why a newcomer could not have a tag, or returns nil.
func (s *Service) CheckTag(typed string) error {
	if err := s.lostTag(typed); err != nil {
		return err
	}
	if p, err := s.player(typed); err == nil {
		return fmt.Errorf("the tag %s is taken; if it is yours, %w", p.Tag, ErrNeedsCode)
	}
	join, err := joining(typed, "Newcomer")
	if err == nil {
		_, err = s.asMarshall().Quote(join)
	}
	return office.Public(err)
}

func joining(typed, name string) (game.Join, error) {
	tag, err := engine.ParseTag(typed)
	return game.Join{Player: game.Player{Tag: tag, Name: name, Remote: true}}, err
}

// Join opens an account for a newcomer. With [logins.ErrNotSaved], it is open all the same.
func (s *Service) Join(c Caller, f Form) (p game.Player, err error) {
	// First, since the gate is no concern of a player who only wants to come back.
	if err := s.lostTag(f.Tag); err != nil {
		return p, s.Refuse(c, err)
	}
	if err := s.Welcomes(c); err != nil {
		return p, err
	}
	if err := s.CheckWord(c, f.Word); err != nil {
		return p, err
	}
	join, err := joining(f.Tag, f.Name)
	if err == nil {
		err = cmp.Or(checkProof(c, f.Password), s.CheckTag(f.Tag))
	}
	if err != nil {
		return p, s.Refuse(c, err)
	}
	if wait := s.joins.Take(c.From); wait > 0 {
		limit := fmt.Sprintf("the limit is %d new accounts an hour from one address", s.maxJoins)
		return p, s.Refuse(c, tooSoon(limit, wait))
	}
	if _, err := s.asMarshall().Do(join); err != nil {
		s.joins.Return(c.From)
		return p, s.Refuse(c, err)
	}
	p, err = s.player(f.Tag)
	if err != nil {
		return p, err
	}
	s.log.Info("joined", "tag", p.Tag, "from", c.From.Addr(), "key", c.Key)
	return p, s.enrol(c, p, f.Password)
}

// Link spends a one-time code, and lets the caller in as its player from now on.
// A caller with no key sets a password.
func (s *Service) Link(c Caller, code, password string) (p game.Player, err error) {
	if err := s.keyIsFree(c); err != nil {
		return p, err
	}
	if err := checkProof(c, password); err != nil {
		return p, s.Refuse(c, err)
	}
	err = s.guess(c, func() error {
		id, ok := s.logins.UseCode(code, s.Office.Now())
		if ok {
			p, ok = s.byID(id)
		}
		if !ok {
			return errors.New("that code is wrong, used or too old")
		}
		return nil
	})
	if err != nil {
		return game.Player{}, err
	}
	return s.takeOver(c, p, password)
}

// takeOver lets the caller in as a player from now on, who may so far have been at the table.
func (s *Service) takeOver(c Caller, p game.Player, password string) (game.Player, error) {
	if s.logins.Account(logins.IDOf(p)).Banned {
		return game.Player{}, s.Refuse(c, errBanned)
	}
	if !p.Remote {
		p.Remote, p.Chips = true, false
		if _, err := s.asMarshall().Do(game.Amend{Player: p}); err != nil {
			return game.Player{}, s.Refuse(c, err)
		}
	}
	s.log.Info("linked", "tag", p.Tag, "from", c.From.Addr(), "key", c.Key)
	return p, s.enrol(c, p, password)
}

func checkProof(c Caller, password string) error {
	if c.Key != "" && password == "" {
		return nil
	}
	return logins.CheckNewPassword(password)
}

func (s *Service) enrol(c Caller, p game.Player, password string) error {
	var keyErr, passwordErr error
	if c.Key != "" {
		keyErr = s.logins.AddKey(logins.IDOf(p), c.Key)
		s.WithdrawSeatRequest(c) // or to grant it would make the key another player's
	}
	if password != "" {
		passwordErr = s.logins.SetPassword(logins.IDOf(p), password)
	}
	return s.Refuse(c, cmp.Or(keyErr, passwordErr))
}
