// Package auth decides who gets in over SSH, and as whom. The screens and the
// one-line commands both go through it, so that each rule is made once.
package auth

import (
	"errors"
	"fmt"
	"log/slog"
	"net/netip"
	"strconv"
	"strings"
	"time"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/office/presence"
	"hhr/internal/remote/logins"
	"hhr/internal/remote/ratelimit"
	"hhr/internal/text/cp437"
)

// The limits on what one address, or one player, may do.
const (
	DefaultJoins = 30 // new accounts from an address in an hour

	guessesFrom = 10 // wrong words, codes and passwords from an address...
	guessesAt   = 20 // ...and wrong passwords for a player...
	guessPeriod = 10 * time.Minute

	commandBurst  = 20
	commandPeriod = 2 * time.Second
	chatBurst     = 5
	chatPeriod    = 15 * time.Second
	chores        = 10 // print-outs, codes and changes of password in a minute
)

// ErrBanned turns a banned player away.
var ErrBanned = errors.New("the Marshall has banned you from this track")

// A Door is a track's. It is safe for concurrent use.
type Door struct {
	Office *office.Office
	Hall   *presence.Hall

	book     *logins.Book
	log      *slog.Logger
	maxJoins int

	joins, guessesFrom                *ratelimit.Ration[netip.Prefix]
	guessesAt, commands, chat, chores *ratelimit.Ration[engine.Tag]
}

// New returns a door that takes up to joins new accounts an hour from one address.
func New(o *office.Office, h *presence.Hall, book *logins.Book, joins int, log *slog.Logger) *Door {
	return &Door{
		Office: o, Hall: h, book: book, log: log, maxJoins: joins,
		joins:       ratelimit.New[netip.Prefix](joins, time.Hour),
		guessesFrom: ratelimit.New[netip.Prefix](guessesFrom, guessPeriod),
		guessesAt:   ratelimit.New[engine.Tag](guessesAt, guessPeriod),
		commands:    ratelimit.New[engine.Tag](commandBurst, commandPeriod),
		chat:        ratelimit.New[engine.Tag](chatBurst, chatPeriod),
		chores:      ratelimit.New[engine.Tag](chores, time.Minute),
	}
}

// A Caller is a client, with what SSH has proved about it.
type Caller struct {
	From netip.Prefix
	Key  string // a fingerprint; empty for a client with no key
}

// idOf names a player in the book. The serial keeps an old key from opening the
// account of someone who takes the same tag after a reset.
func idOf(p game.Player) logins.ID {
	return logins.ID(string(p.Tag) + "-" + strings.ToUpper(strconv.FormatInt(p.Serial, 36)))
}

func tagOf(id logins.ID) string {
	tag, _, _ := strings.Cut(string(id), "-")
	return tag
}

// player finds the person with a tag, as it was typed.
func (d *Door) player(typed string) (p game.Player, err error) {
	tag, err := engine.ParseTag(typed)
	if err != nil {
		return p, err
	}
	found := false
	// The looker's own queue is used, and not the Marshall's, which a crowd must not fill.
	err = d.Office.Client(game.As(tag)).Look(func(v game.Sight) { p, found = v.Player(tag) })
	switch {
	case err != nil:
		return p, err
	case !found:
		return p, fmt.Errorf("no player has the tag %s", tag)
	case p.Computer():
		return p, fmt.Errorf("%s is a computer player", tag)
	}
	return p, nil
}

func (d *Door) byID(id logins.ID) (game.Player, bool) {
	p, err := d.player(tagOf(id))
	return p, err == nil && idOf(p) == id
}

// ByKey returns the player whose key the caller holds.
func (d *Door) ByKey(c Caller) (game.Player, bool) {
	id, ok := d.book.ByKey(c.Key)
	if !ok {
		return game.Player{}, false
	}
	return d.byID(id)
}

// Proved returns the player whose password Check has accepted.
func (d *Door) Proved(tag string) (game.Player, bool) {
	p, err := d.player(tag)
	return p, err == nil
}

// Has reports whether tag is that of a player with a password.
func (d *Door) Has(tag string) bool {
	p, err := d.player(tag)
	return err == nil && d.book.Account(idOf(p)).HasPassword()
}

// Check returns nil if password is that of the player with the tag.
func (d *Door) Check(from netip.Prefix, tag, password string) error {
	c, wrong := Caller{From: from}, errors.New("that tag and password do not go together")
	return d.guess(c, func() error {
		p, err := d.player(tag)
		if err != nil {
			return wrong
		}
		if wait := d.guessesAt.Take(p.Tag); wait > 0 {
			return tooSoon("too many wrong passwords for "+string(p.Tag), wait)
		}
		if !d.book.IsPassword(idOf(p), cp437.Fold(password)) {
			return wrong
		}
		d.guessesAt.Return(p.Tag)
		return nil
	})
}

// guess tries a secret, unless the caller's address has been wrong too often.
// The turn is taken first, so that guesses made at once cannot share one.
func (d *Door) guess(c Caller, try func() error) error {
	if wait := d.guessesFrom.Take(c.From); wait > 0 {
		return d.Refuse(c, tooSoon("too many wrong guesses", wait))
	}
	if err := try(); err != nil {
		return d.Refuse(c, err)
	}
	d.guessesFrom.Return(c.From)
	return nil
}

func tooSoon(what string, wait time.Duration) error {
	return fmt.Errorf("%s: try again in %v", what, (wait + time.Second - 1).Truncate(time.Second))
}

// Refuse logs a refusal, which must hold no secret, and returns it in the form
// that the caller may see. It passes nil through.
func (d *Door) Refuse(c Caller, err error) error {
	if err == nil {
		return nil
	}
	d.log.Warn("refused", "from", c.From.Addr(), "reason", err)
	if errors.Is(err, logins.ErrNotSaved) {
		return logins.ErrNotSaved
	}
	return err
}

// usher is the door's own line to the office, with the Marshall's power to admit.
func (d *Door) usher() office.Client { return d.Office.Client(game.Marshall) }
