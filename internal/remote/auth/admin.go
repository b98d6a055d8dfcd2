package auth

import (
	"cmp"
	"errors"
	"fmt"
	"net/netip"
	"strings"

	"hhr/internal/game"
	"hhr/internal/remote/logins"
)

// An Admin does what only the Marshall may. It is for the console, and for the
// keys that the host has listed. Its methods take a tag as it was typed.
type Admin struct{ *Service }

// Gate returns the gate word, and whether the gate is closed.
func (a Admin) Gate() logins.Gate { return a.logins.Gate() }

// CloseGate closes the gate to newcomers, or opens it again.
func (a Admin) CloseGate(closed bool) error {
	a.log.Info("gate", "closed", closed)
	return a.logins.CloseGate(closed)
}

// ChangeWord draws a new gate word, and ends the watchers who gave the old one.
func (a Admin) ChangeWord() error {
	defer a.reviewWatchers()
	return a.logins.ChangeGateWord()
}

// Fingerprints lists the track's host keys, for checking against what a player's client shows.
func (a Admin) Fingerprints() (string, error) {
	if a.HostKeys == nil {
		return "", errors.New("the track has no host keys")
	}
	lines, err := a.HostKeys()
	return strings.Join(lines, "\n"), err
}

// Muted reports whether a player is muted.
func (a Admin) Muted(tag string) bool {
	p, err := a.player(tag)
	return err == nil && a.logins.Account(logins.IDOf(p)).Muted
}

// Mute stops a player's chat and mail, and takes back what they have said; or lets them talk again.
func (a Admin) Mute(tag string, muted bool) error {
	verb := "unmuted"
	if muted {
		verb = "muted"
	}
	return a.act(verb, tag, func(p game.Player) error {
		err := a.logins.Mute(logins.IDOf(p), muted)
		if !muted {
			return err
		}
		return cmp.Or(err, a.takeBack(p))
	})
}

// takeBack removes a player's chat, and those of their letters that have not been read.
func (a Admin) takeBack(p game.Player) error {
	a.People.Unsay(game.As(p.Tag))
	if _, err := a.asMarshall().Do(game.RecallMail{From: p.Tag}); err != nil {
		return fmt.Errorf("%s is silenced, but their letters were not recalled: %w", p.Tag, err)
	}
	return nil
}

// Remove ends a player's sessions. They may come back.
func (a Admin) Remove(tag string) error {
	return a.act("removed", tag, func(p game.Player) error {
		if !a.People.Remove(p.Tag, errors.New("the Marshall has removed you from the grandstand")) {
			return fmt.Errorf("%s is not connected", p.Tag)
		}
		return nil
	})
}

// Ban removes a player and keeps them out. Their horses and money stay theirs.
// With address, newcomers from where they are connected are kept out too.
func (a Admin) Ban(tag string, address bool) error {
	return a.act("banned", tag, func(p game.Player) error {
		var from netip.Prefix
		if address {
			here, ok := a.People.Find(p.Tag)
			if !ok {
				return fmt.Errorf("%s is not connected, so there is no address to bar", p.Tag)
			}
			from = here.From
		}
		defer a.People.Remove(p.Tag, errBanned)
		defer a.reviewWatchers()
		err := a.logins.Ban(logins.IDOf(p), from)
		return cmp.Or(err, a.takeBack(p))
	})
}

// Banned lists the tags of those who are banned, including any since retired.
func (a Admin) Banned() (tags []string) {
	for _, id := range a.logins.Banned() {
		tags = append(tags, id.Tag())
	}
	return tags
}

// Pardon lifts a ban.
func (a Admin) Pardon(tag string) error {
	err := errors.New("nobody with that tag is banned")
	for _, id := range a.logins.Banned() {
		if strings.EqualFold(id.Tag(), tag) {
			a.log.Info("pardoned", "tag", id.Tag())
			if err = a.logins.Pardon(id); err != nil {
				break
			}
		}
	}
	return err
}

// NewCode returns a one-time code with which a player takes their account over,
// or gets back in after losing their key or password.
func (a Admin) NewCode(tag string) (code string, err error) {
	err = a.act("gave a code", tag, func(p game.Player) error {
		code = a.logins.NewCode(logins.IDOf(p), a.Office.Now())
		return nil
	})
	return code, err
}

func (a Admin) act(what, tag string, do func(game.Player) error) error {
	p, err := a.player(tag)
	if err == nil {
		err = do(p)
	}
	if err == nil {
		a.log.Info(what, "tag", p.Tag)
	}
	return err
}
