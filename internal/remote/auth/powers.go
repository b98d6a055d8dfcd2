package auth

import (
	"errors"
	"fmt"
	"net/netip"
	"strings"

	"hhr/internal/game"
	"hhr/internal/remote/logins"
)

// Powers are the Marshall's over the door. They are for the console, and for
// the keys that the host has listed. Each takes a tag as it was typed.
type Powers struct{ *Door }

// Gate returns the gate word, and whether the gate is closed.
func (m Powers) Gate() logins.Gate { return m.book.Gate() }

// CloseGate closes the gate to newcomers, or opens it again.
func (m Powers) CloseGate(closed bool) error {
	m.log.Info("gate", "closed", closed)
	return m.book.CloseGate(closed)
}

// ChangeWord draws a new gate word.
func (m Powers) ChangeWord() error { return m.book.ChangeGateWord() }

// Muted reports whether a player is muted.
func (m Powers) Muted(tag string) bool {
	p, err := m.player(tag)
	return err == nil && m.book.Account(idOf(p)).Muted
}

// Mute stops a player's chat and rubs out what they have said, or lets them talk again.
func (m Powers) Mute(tag string, muted bool) error {
	verb := map[bool]string{true: "muted", false: "unmuted"}[muted]
	return m.act(verb, tag, func(p game.Player) error {
		if muted {
			defer m.Hall.Unsay(game.As(p.Tag))
		}
		return m.book.Mute(idOf(p), muted)
	})
}

// Remove ends a player's sessions. They may come back.
func (m Powers) Remove(tag string) error {
	return m.act("removed", tag, func(p game.Player) error {
		if !m.Hall.Remove(p.Tag, errors.New("the Marshall has removed you from the grandstand")) {
			return fmt.Errorf("%s is not connected", p.Tag)
		}
		return nil
	})
}

// Ban removes a player and keeps them out. Their horses and money stay theirs.
// With address, newcomers from where they are connected are kept out too.
func (m Powers) Ban(tag string, address bool) error {
	return m.act("banned", tag, func(p game.Player) error {
		var from netip.Prefix
		if here, ok := m.Hall.Find(p.Tag); address && ok {
			from = here.From
		} else if address {
			return fmt.Errorf("%s is not connected, so there is no address to bar", p.Tag)
		}
		defer m.Hall.Unsay(game.As(p.Tag))
		defer m.Hall.Remove(p.Tag, ErrBanned)
		return m.book.Ban(idOf(p), from)
	})
}

// Banned lists the tags of those who are banned, including any since retired.
func (m Powers) Banned() (tags []string) {
	for _, id := range m.book.Banned() {
		tags = append(tags, tagOf(id))
	}
	return tags
}

// Pardon lifts a ban.
func (m Powers) Pardon(tag string) error {
	err := errors.New("nobody with that tag is banned")
	for _, id := range m.book.Banned() {
		if strings.EqualFold(tagOf(id), tag) {
			m.log.Info("pardoned", "tag", tagOf(id))
			if err = m.book.Pardon(id); err != nil {
				break
			}
		}
	}
	return err
}

// NewCode returns a one-time code with which a player takes their account over,
// or gets back in after losing their key or password.
func (m Powers) NewCode(tag string) (code string, err error) {
	err = m.act("gave a code", tag, func(p game.Player) error {
		code = m.book.NewCode(idOf(p), m.Office.Now())
		return nil
	})
	return code, err
}

func (m Powers) act(what, tag string, do func(game.Player) error) error {
	p, err := m.player(tag)
	if err == nil {
		err = do(p)
	}
	if err == nil {
		m.log.Info(what, "tag", p.Tag)
	}
	return err
}
