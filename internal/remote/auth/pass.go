package auth

import (
	"errors"
	"fmt"
	"slices"

	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/office/presence"
	"hhr/internal/remote/logins"
)

// A Pass is what a session holds once it is in: the means to act as one
// player, and as nobody else.
type Pass struct {
	Caller
	Seat   *presence.Seat
	Client office.Client

	door *Door
	id   logins.ID
}

// Admit lets in a player whom the caller has proved to be. The visitor describes
// the session, which must give its seat up with Leave.
func (d *Door) Admit(c Caller, p game.Player, v presence.Visitor) (*Pass, error) {
	pass := &Pass{Caller: c, door: d, id: idOf(p)}
	pass.Client = d.Office.Client(game.As(p.Tag)).Rationed(pass.Command)
	v.Tag, v.Name, v.From, v.MaySay = p.Tag, p.Name, c.From, pass.maySay
	seat, err := d.Hall.Enter(v)
	if err != nil {
		return nil, d.Refuse(c, err)
	}
	// Asked once seated, so that a ban either is seen here or finds the seat.
	if pass.Seat = seat; d.book.Account(pass.id).Banned {
		d.Hall.Remove(p.Tag, ErrBanned)
		return nil, d.Refuse(c, ErrBanned)
	}
	if v.Screen {
		d.log.Info("connected", "tag", p.Tag, "from", c.From.Addr())
	}
	return pass, nil
}

// Folder returns a name for files of the player's own.
func (p *Pass) Folder() string { return string(p.id) }

// Command counts one command against the player's limit.
func (p *Pass) Command() error {
	if p.door.book.Account(p.id).Banned {
		return ErrBanned
	}
	if p.door.commands.Take(p.Seat.Tag) > 0 {
		return p.door.Refuse(p.Caller, fmt.Errorf("the limit is %.0f commands a second", commandBurst/commandPeriod.Seconds()))
	}
	return nil
}

// Chore counts one costly request against the player's limit.
func (p *Pass) Chore() error {
	if wait := p.door.chores.Take(p.Seat.Tag); wait > 0 {
		return p.door.Refuse(p.Caller, tooSoon(fmt.Sprintf("the limit for that is %d a minute", chores), wait))
	}
	return nil
}

func (p *Pass) maySay() error {
	if p.door.book.Account(p.id).Muted {
		return errors.New("the Marshall has muted you")
	}
	if wait := p.door.chat.Take(p.Seat.Tag); wait > 0 {
		return tooSoon("let the others get a word in", wait)
	}
	return nil
}

// Account returns the player's keys, and whether they have a password.
func (p *Pass) Account() logins.Account { return p.door.book.Account(p.id) }

// KeyIsNew reports whether the caller has a key that opens no account.
func (p *Pass) KeyIsNew() bool {
	_, known := p.door.ByKey(p.Caller)
	return p.Key != "" && !known
}

// KeepKey makes the caller's key one of the player's.
func (p *Pass) KeepKey() error {
	if !p.KeyIsNew() {
		return errors.New("this connection has no new key")
	}
	if err := p.roomForKey(); err != nil {
		return err
	}
	return p.change(func() error { return p.door.book.AddKey(p.id, p.Key) })
}

func (p *Pass) roomForKey() error {
	if len(p.Account().Keys) >= logins.MaxKeys {
		return fmt.Errorf("the limit is %d keys for a player: drop one first", logins.MaxKeys)
	}
	return nil
}

// DropKey stops one of the player's keys from working.
func (p *Pass) DropKey(key string) error {
	if key == p.Key && slices.Contains(p.Account().Keys, key) && !p.Account().HasPassword() {
		return errors.New("that is the key in use: drop it from another, or set a password first")
	}
	return p.change(func() error { return p.door.book.DropKey(p.id, key) })
}

// SetPassword sets or changes the player's password.
func (p *Pass) SetPassword(password string) error {
	return p.change(func() error { return p.door.book.SetPassword(p.id, password) })
}

// NewCode returns a one-time code with which the player can add another key.
func (p *Pass) NewCode() (code string, err error) {
	err = p.change(func() error {
		if err := p.roomForKey(); err != nil {
			return err
		}
		code = p.door.book.NewCode(p.id, p.door.Office.Now())
		return nil
	})
	return code, err
}

func (p *Pass) change(do func() error) error {
	if err := p.Chore(); err != nil {
		return err
	}
	return p.door.Refuse(p.Caller, do())
}
