package auth

import (
	"errors"
	"fmt"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/remote/logins"
)

// ErrNoWord refuses a newcomer who has not given the gate word.
var ErrNoWord = errors.New("a newcomer needs the gate word, which the Marshall has")

// A Form is what a newcomer fills in.
type Form struct {
	Word      string
	Tag, Name string
	Password  string // needed by a caller with no key
}

// NeedsWord reports whether a newcomer must give the gate word.
func (d *Door) NeedsWord() bool { return !d.Office.View().Mode.Open }

// Welcomes says why the caller could not join, whatever they filled in, or returns nil.
func (d *Door) Welcomes(c Caller) error {
	switch {
	case d.book.Gate().Closed:
		return d.Refuse(c, errors.New("the gate is closed to newcomers"))
	case d.book.Barred(c.From):
		return d.Refuse(c, errors.New("the Marshall has barred newcomers from your address"))
	}
	return d.keyIsFree(c)
}

// keyIsFree keeps a player from signing up again, and so losing their way in.
func (d *Door) keyIsFree(c Caller) error {
	if p, ok := d.ByKey(c); ok {
		return d.Refuse(c, fmt.Errorf("this key is %s's already", p.Tag))
	}
	return nil
}

// CheckWord returns nil if word is the gate word, or none is needed.
func (d *Door) CheckWord(c Caller, word string) error {
	switch {
	case !d.NeedsWord():
		return nil
	case word == "":
		return d.Refuse(c, ErrNoWord)
	}
	return d.guess(c, func() error {
		if !d.book.Gate().IsWord(word) {
			return errors.New("that is not the gate word")
		}
		return nil
	})
}

// CheckTag says why a newcomer could not have a tag, or returns nil.
func (d *Door) CheckTag(typed string) error {
	join, err := joining(typed, "Newcomer")
	if err == nil {
		_, err = d.usher().Quote(join)
	}
	return err
}

func joining(typed, name string) (game.Join, error) {
	tag, err := engine.ParseTag(typed)
	return game.Join{Player: game.Player{Tag: tag, Name: name, Remote: true}}, err
}

// Join opens an account for a newcomer.
func (d *Door) Join(c Caller, f Form) (p game.Player, err error) {
	if err := d.Welcomes(c); err != nil {
		return p, err
	}
	if err := d.CheckWord(c, f.Word); err != nil {
		return p, err
	}
	join, err := joining(f.Tag, f.Name)
	if err == nil {
		err = checkProof(c, f.Password)
	}
	if err != nil {
		return p, d.Refuse(c, err)
	}
	if wait := d.joins.Take(c.From); wait > 0 {
		return p, d.Refuse(c, tooSoon(fmt.Sprintf("the limit is %d new accounts an hour from one address", d.maxJoins), wait))
	}
	if _, err := d.usher().Do(join); err != nil {
		d.joins.Return(c.From)
		return p, d.Refuse(c, err)
	}
	if p, err = d.player(f.Tag); err != nil {
		return p, err
	}
	d.log.Info("joined", "tag", p.Tag, "from", c.From.Addr(), "key", c.Key)
	return p, d.enrol(c, p, f.Password)
}

// Link spends a one-time code, and lets the caller in as its player from now on.
// A caller with no key sets a password.
func (d *Door) Link(c Caller, code, password string) (p game.Player, err error) {
	if err := d.keyIsFree(c); err != nil {
		return p, err
	}
	if err := checkProof(c, password); err != nil {
		return p, d.Refuse(c, err)
	}
	err = d.guess(c, func() error {
		id, ok := d.book.UseCode(code, d.Office.Now())
		if ok {
			p, ok = d.byID(id)
		}
		if !ok {
			return errors.New("that code is wrong, used or too old")
		}
		return nil
	})
	if err != nil {
		return game.Player{}, err
	}
	if d.book.Account(idOf(p)).Banned {
		return game.Player{}, d.Refuse(c, ErrBanned)
	}
	if !p.Remote {
		p.Remote, p.Chips = true, false
		if _, err := d.usher().Do(game.Amend{Player: p}); err != nil {
			return game.Player{}, d.Refuse(c, err)
		}
	}
	d.log.Info("linked", "tag", p.Tag, "from", c.From.Addr(), "key", c.Key)
	return p, d.enrol(c, p, password)
}

func checkProof(c Caller, password string) error {
	if c.Key != "" && password == "" {
		return nil
	}
	return logins.CheckNewPassword(password)
}

func (d *Door) enrol(c Caller, p game.Player, password string) (err error) {
	if c.Key != "" {
		err = d.book.AddKey(idOf(p), c.Key)
	}
	if err == nil && password != "" {
		err = d.book.SetPassword(idOf(p), password)
	}
	return d.Refuse(c, err)
}
