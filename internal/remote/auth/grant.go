package auth

import (
	"errors"
	"fmt"
	"slices"
	"sync/atomic"

	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/office/presence"
	"hhr/internal/remote/logins"
)

// A Grant is what a session holds once it is in: the means to act as one
// player, and as nobody else.
type Grant struct {
	Caller
	Visit  *presence.Visit
	Client office.Client

	service  *Service
	id       logins.ID
	attended *atomic.Int64 // when the track was last told that the player is here, in Unix seconds
}

// Admit lets in a player whom the caller has proved to be. The visitor describes
// the session, which must end its visit with Leave.
func (s *Service) Admit(c Caller, p game.Player, v presence.Visitor) (*Grant, error) {
	grant := &Grant{Caller: c, service: s, id: logins.IDOf(p), attended: new(atomic.Int64)}
	grant.Client = s.Office.Client(game.As(p.Tag)).Limited(grant.CountCommand)
	v.Tag, v.Name, v.From = p.Tag, p.Name, c.From
	v.MaySay, v.MayWrite = grant.maySay, grant.mayWrite
	visit, err := s.People.Enter(v)
	if err != nil {
		return nil, s.Refuse(c, err)
	}
	grant.Visit = visit
	// Checked after entering, so that a ban made meanwhile is either seen here or ends the session.
	if s.logins.Account(grant.id).Banned {
		s.People.Remove(p.Tag, errBanned)
		return nil, s.Refuse(c, errBanned)
	}
	grant.attend()
	if v.Screen {
		s.log.Info("connected", "tag", p.Tag, "from", c.From.Addr())
	}
	return grant, nil
}

// attend tells a league that the player has come, at most once a minute.
func (g *Grant) attend() {
	o := g.service.Office
	now, last := o.Now().Unix(), g.attended.Load()
	if o.View().League == nil || now-last < 60 {
		return
	}
	g.attended.Store(now)
	_, _ = o.Client(game.As(g.Visit.Tag)).Do(game.Attend{}) // the player's next command will say what is wrong
}

// Folder returns a name for files of the player's own.
func (g *Grant) Folder() string { return string(g.id) }

// CountCommand counts one command against the player's limit.
func (g *Grant) CountCommand() error {
	if g.service.logins.Account(g.id).Banned {
		return errBanned
	}
	if g.service.commands.Take(g.Visit.Tag) > 0 {
		rate := commandBurst / commandPeriod.Seconds()
		return g.service.Refuse(g.Caller, fmt.Errorf("the limit is %.0f commands a second", rate))
	}
	g.attend()
	return nil
}

// CountPage counts one request of a phone's against the player's limit.
func (g *Grant) CountPage() error {
	if g.service.pages.Take(g.Visit.Tag) > 0 {
		rate := pageBurst / commandPeriod.Seconds()
		return g.service.Refuse(g.Caller, fmt.Errorf("the limit is %.0f pages a second", rate))
	}
	g.attend()
	return nil
}

// CountCostly counts one costly request against the player's limit.
func (g *Grant) CountCostly() error {
	if wait := g.service.costly.Take(g.Visit.Tag); wait > 0 {
		return g.service.Refuse(g.Caller, tooSoon(fmt.Sprintf("the limit for that is %d a minute", costly), wait))
	}
	return nil
}

func (g *Grant) maySay() error {
	if g.service.logins.Account(g.id).Muted {
		return errors.New("the Marshall has muted you")
	}
	if wait := g.service.chat.Take(g.Visit.Tag); wait > 0 {
		return tooSoon("let the others get a word in", wait)
	}
	return nil
}

// mayWrite counts a letter as a line of chat. One who is muted may still appeal to the Marshall.
func (g *Grant) mayWrite(to game.Actor) error {
	if g.Account().Muted && to != game.Marshall {
		return fmt.Errorf("the Marshall has muted you, so you can write only to %s", game.Marshall)
	}
	wait := g.service.chat.Take(g.Visit.Tag)
	if wait > 0 {
		const limit = "the limit is %d letters and lines of chat in %.0f seconds"
		return tooSoon(fmt.Sprintf(limit, chatBurst, chatPeriod.Seconds()), wait)
	}
	return nil
}

// Account returns the player's keys, and whether they have a password.
func (g *Grant) Account() logins.Account { return g.service.logins.Account(g.id) }

// KeyIsNew reports whether the caller has a key that opens no account.
func (g *Grant) KeyIsNew() bool {
	_, known := g.service.ByKey(g.Caller)
	return g.Key != "" && !known
}

// KeepKey makes the caller's key one of the player's.
func (g *Grant) KeepKey() error {
	if !g.KeyIsNew() {
		return errors.New("this connection has no new key")
	}
	if err := g.roomForKey(); err != nil {
		return err
	}
	return g.change(func() error { return g.service.logins.AddKey(g.id, g.Key) })
}

func (g *Grant) roomForKey() error {
	if len(g.Account().Keys) >= logins.MaxKeys {
		return fmt.Errorf("the limit is %d keys for a player: drop one first", logins.MaxKeys)
	}
	return nil
}

// DropKey stops one of the player's keys from working.
func (g *Grant) DropKey(key string) error {
	if key == g.Key && slices.Contains(g.Account().Keys, key) && !g.Account().HasPassword() {
		return errors.New("that is the key in use: drop it from another, or set a password first")
	}
	return g.change(func() error { return g.service.logins.DropKey(g.id, key) })
}

// SetPassword sets or changes the player's password.
func (g *Grant) SetPassword(password string) error {
	return g.change(func() error { return g.service.logins.SetPassword(g.id, password) })
}

// Prefer saves those of the player's preferences that are set in p.
func (g *Grant) Prefer(p logins.Preferences) error {
	wait := g.service.preferences.Take(g.Visit.Tag)
	if wait > 0 {
		return tooSoon(fmt.Sprintf("the limit for that is %d a minute", preferences), wait)
	}
	return g.service.logins.Prefer(g.id, p)
}

// NewCode returns a one-time code with which the player can add another key.
func (g *Grant) NewCode() (code string, err error) {
	err = g.change(func() error {
		if err := g.roomForKey(); err != nil {
			return err
		}
		code = g.service.logins.NewCode(g.id, g.service.Office.Now())
		return nil
	})
	return code, err
}

func (g *Grant) change(do func() error) error {
	if err := g.CountCostly(); err != nil {
		return err
	}
	return g.service.Refuse(g.Caller, do())
}
