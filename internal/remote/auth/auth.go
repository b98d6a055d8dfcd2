// Package auth decides who gets in, and as whom. The screens, the one-line
// commands and the phone page all go through it, so that each rule is made once.
package auth

import (
	"errors"
	"fmt"
	"log/slog"
	"net/netip"
	"strings"
	"sync"
	"time"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/office/presence"
	"hhr/internal/remote/logins"
	"hhr/internal/remote/ratelimit"
	"hhr/internal/remote/shown"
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
	watchBurst    = 40 // for all the watchers at one address
	pageBurst     = 40
	chatBurst     = 5
	chatPeriod    = 15 * time.Second
	costly        = 10 // print-outs, codes and changes of password in a minute
	preferences   = 30 // changes of them that are saved in a minute
)

var errBanned = errors.New("the Marshall has banned you from this track")

// A Service checks the callers of one track. It is safe for concurrent use.
type Service struct {
	Office *office.Office
	People *presence.Tracker
	Shown  *shown.Track
	// HostKeys lists the fingerprints by which clients know the track; optional.
	HostKeys func() ([]string, error)

	logins   *logins.Store
	log      *slog.Logger
	maxJoins int
	seats    seatRequests
	watchers watchers
	naming   sync.Mutex // held while a tag is chosen and taken

	joins, guessesFrom, watching      *ratelimit.Limiter[netip.Prefix]
	guessesAt, commands, chat, costly *ratelimit.Limiter[engine.Tag]
	preferences, pages                *ratelimit.Limiter[engine.Tag]
}

// New returns a service that takes up to joins new accounts an hour from one address.
func New(o *office.Office, people *presence.Tracker, known *logins.Store, joins int, log *slog.Logger) *Service {
	return &Service{
		Office: o, People: people, Shown: shown.New(o, people.Room), logins: known, log: log, maxJoins: joins,
		joins:       ratelimit.New[netip.Prefix](joins, time.Hour),
		guessesFrom: ratelimit.New[netip.Prefix](guessesFrom, guessPeriod),
		watching:    ratelimit.New[netip.Prefix](watchBurst, commandPeriod),
		guessesAt:   ratelimit.New[engine.Tag](guessesAt, guessPeriod),
		commands:    ratelimit.New[engine.Tag](commandBurst, commandPeriod),
		pages:       ratelimit.New[engine.Tag](pageBurst, commandPeriod),
		chat:        ratelimit.New[engine.Tag](chatBurst, chatPeriod),
		costly:      ratelimit.New[engine.Tag](costly, time.Minute),
		preferences: ratelimit.New[engine.Tag](preferences, time.Minute),
	}
}

// A Caller is a client, with what has been proved about it.
type Caller struct {
	From netip.Prefix
	Key  string // the fingerprint of an SSH key, or of a phone's cookie; empty for a client with no key
	// Claimed is the name that an unknown client came under. It is not proved, nor safe to show.
	Claimed string
}

// player finds the person with a tag, as it was typed.
func (s *Service) player(typed string) (p game.Player, err error) {
	tag, err := engine.ParseTag(typed)
	if err != nil {
		return p, err
	}
	found := false
	// The player's own queue is used, and not the Marshall's, which many callers could fill.
	err = s.Office.Client(game.As(tag)).Look(func(v game.Query) { p, found = v.Player(tag) })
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

// Ready says why no player can be looked up just now, or returns nil.
func (s *Service) Ready() error { return s.Office.Client(game.Office).Look(func(game.Query) {}) }

func (s *Service) byID(id logins.ID) (game.Player, bool) {
	p, err := s.player(id.Tag())
	return p, err == nil && logins.IDOf(p) == id
}

// ByKey returns the player whose key the caller holds.
func (s *Service) ByKey(c Caller) (game.Player, bool) {
	id, ok := s.logins.ByKey(c.Key)
	if !ok {
		return game.Player{}, false
	}
	return s.byID(id)
}

// Proved returns the player whose password Check has accepted.
func (s *Service) Proved(tag string) (game.Player, bool) {
	p, err := s.player(tag)
	return p, err == nil
}

// Has reports whether tag is that of a player with a password.
func (s *Service) Has(tag string) bool {
	p, err := s.player(tag)
	return err == nil && s.logins.Account(logins.IDOf(p)).HasPassword()
}

// ClaimedTag returns the tag that the caller came under, if it is that of a player with a password.
func (s *Service) ClaimedTag(c Caller) (tag string, ok bool) {
	if !s.Has(c.Claimed) {
		return "", false
	}
	return strings.ToUpper(strings.TrimSpace(c.Claimed)), true
}

// Check returns nil if password is that of the player with the tag.
func (s *Service) Check(from netip.Prefix, tag, password string) error {
	wrong := errors.New("that tag and password do not go together")
	return s.guess(Caller{From: from}, func() error {
		p, err := s.player(tag)
		if err != nil {
			return wrong
		}
		if err := s.lostLogin(p); err != nil {
			return err
		}
		if wait := s.guessesAt.Take(p.Tag); wait > 0 {
			return tooSoon("too many wrong passwords for "+string(p.Tag), wait)
		}
		if !s.logins.IsPassword(logins.IDOf(p), cp437.Fold(password)) {
			return wrong
		}
		s.guessesAt.Return(p.Tag)
		return nil
	})
}

// guess tries a secret, unless the caller's address has been wrong too often.
// The guess is counted first, so that many made at once cannot pass the limit.
func (s *Service) guess(c Caller, try func() error) error {
	if wait := s.guessesFrom.Take(c.From); wait > 0 {
		return s.Refuse(c, tooSoon("too many wrong guesses", wait))
	}
	if err := try(); err != nil {
		return s.Refuse(c, err)
	}
	s.guessesFrom.Return(c.From)
	return nil
}

func tooSoon(what string, wait time.Duration) error {
	return fmt.Errorf("%s: try again in %v", what, (wait + time.Second - 1).Truncate(time.Second))
}

// Refuse logs a refusal, which must hold no secret, and returns it in the form
// that the caller may see. It passes nil through.
func (s *Service) Refuse(c Caller, err error) error {
	if err == nil {
		return nil
	}
	s.log.Warn("refused", "from", c.From.Addr(), "reason", err)
	for _, public := range []error{logins.ErrNotSaved, logins.ErrNotHeld} {
		if errors.Is(err, public) {
			return public
		}
	}
	return office.Public(err)
}

// asMarshall returns a client of the office that may add and amend players.
func (s *Service) asMarshall() office.Client { return s.Office.Client(game.Marshall) }
