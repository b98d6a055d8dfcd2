// Package game is a track's state, and the commands, events and views that
// change and show it.
//
// A [Command] is decided against the [State] without changing it, and gives
// either a [Refusal] or the [Event] values that say what happened. Events alone
// change the state, so a journal of them restores it exactly. A [View] is what
// everyone may know, and a [Query] looks up what one actor may know besides.
//
// The package is pure: the time and the chance come in an [Env].
package game

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"
	"unicode/utf8"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/text/cp437"
)

// A Command asks for something to be done at the track.
type Command interface {
	// decide checks the command whole, and must leave the state as it is.
	// Any events that come with an error are ignored.
	decide(*turn) ([]Event, error)
}

// An Actor gives commands: a player, the Marshall, or the office's clock. A watcher only looks.
type Actor string

// The actors that are not players. None of the names can be a tag.
const (
	Marshall Actor = "MARSHALL"
	Office   Actor = "OFFICE"
	Watcher  Actor = "WATCHER" // has no account, owns nothing, and is refused every command
)

// As is the actor for a player who gives their own commands.
func As(tag engine.Tag) Actor { return Actor(tag) }

// An Env is the world outside the rules.
type Env struct {
	Now time.Time
	Key [32]byte // decides all chance, and so is a secret
}

// A Refusal says why a command was not carried out, in words for a player.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// Do carries out a command and all that follows from it, and returns the events.
// A Refusal leaves the state as it was. After any other error it is unsound.
func (s *State) Do(by Actor, c Command, env Env) ([]Event, error) {
	t := s.turn(by, env)
	next, err := t.check(c)
	if err != nil {
		return nil, err
	}
	var events []Event
	for ; len(next) > 0; next = t.after(next) {
		for _, e := range next {
			if err := s.Apply(e); err != nil {
				return nil, fmt.Errorf("carrying out %T: %w", c, err)
			}
		}
		events = append(events, next...)
	}
	return events, nil
}

// A turn is one command being decided.
type turn struct {
	*State
	by   Actor
	now  time.Time
	date engine.Date
	key  [32]byte

	// meetReckoning is the title of the reckoning for a meet that this command has closed.
	meetReckoning string

	toWire bool // see Hurry
}

func (s *State) turn(by Actor, env Env) *turn {
	// Round drops the monotonic reading, which no journal could give back.
	return &turn{State: s, by: by, now: env.Now.Round(0).UTC(), date: engine.DateOf(env.Now), key: env.Key}
}

// check decides a command, and makes sure that every account can bear it.
func (t *turn) check(c Command) ([]Event, error) {
	if t.by == Watcher {
		return nil, Refusal("a watcher can only look on: join to take part")
	}
	events, err := c.decide(t)
	// What the clock takes from a player has been held for it, and would be counted twice.
	_, timed := c.(Tick)
	if err == nil && !timed {
		err = t.afford(payments(events))
	}
	if err != nil {
		return nil, Refusal(err.Error())
	}
	return events, nil
}

// after returns what must happen unasked, once some events have.
func (t *turn) after(events []Event) []Event {
	undone := append(t.freeHeldMoney(events), t.voidOffers(events)...)
	if len(undone) > 0 {
		return undone
	}
	return t.consequence()
}

// consequence returns the next thing that must now happen unasked, if any.
func (t *turn) consequence() []Event {
	switch f := t.field; {
	case t.market.Auction != nil && t.market.Auction.Calls >= gone:
		return t.endAuction()
	case t.careerIsWon():
		return t.winCareer()
	case t.meet.over():
		return t.closeMeet()
	case t.timeIsDue():
		return t.passTime()
	case t.meet.Night != nil && t.meet.Night.Sharing != Shared:
		return t.share()
	case f == nil && t.league != nil:
		return t.leagueConsequence()
	case f == nil:
		return t.collectDebts()
	case f.posts().Size() < 2:
		return t.voidRace()
	case f.Phase == Running && f.Run.Outcome != nil:
		return []Event{slipsAwaited{Since: t.now, Done: !t.takesSlips()}}
	case f.Phase == Running && t.toWire && len(f.Run.Asks) == 0:
		return t.hurryOn()
	case f.Phase == weighedIn:
		return t.finish()
	case t.league != nil:
		return t.leagueConsequence()
	}
	return nil
}

// chance returns the stream for one purpose in the race at hand. It does not
// depend on what else has been drawn, so a seed gives the same race however
// the evening's commands fall.
func (t *turn) chance(purpose string) *rand.Rand { return t.chanceIn(t.meet.Race, purpose) }

func (t *turn) chanceIn(race int, purpose string) *rand.Rand {
	label := fmt.Appendf(t.key[:len(t.key):len(t.key)], "%s %d %d", purpose, t.meet.Number, race)
	return rand.New(rand.NewChaCha8(sha256.Sum256(label)))
}

// hostOnly allows the Marshall, and under the computer Marshall also the player at the track's own computer.
func (t *turn) hostOnly() error {
	p, ok := t.players[engine.Tag(t.by)]
	if ok && p.AtTable() && t.automatic() {
		return nil
	}
	return t.marshallOnly()
}

func (t *turn) marshallOnly() error {
	if t.by != Marshall {
		return errors.New("only the Marshall can do that")
	}
	return nil
}

// actFor says why the actor may not act for an owner, or returns nil.
// The Marshall acts for the Track and for people, but not for computer players.
func (t *turn) actFor(owner engine.Tag) error {
	if owner == engine.Track {
		return t.marshallOnly()
	}
	p, err := t.agent(owner)
	switch {
	case err != nil:
		return err
	case t.by == As(p.Tag), t.by == Marshall && !p.Computer():
		return nil
	case p.Tag != owner:
		return fmt.Errorf("only %s, its manager, can act for %s", p.Tag, owner)
	}
	return fmt.Errorf("only %s can do that", owner)
}

// actForPlayer is actFor where neither the Track nor a syndicate will do.
func (t *turn) actForPlayer(tag engine.Tag) error {
	_, err := t.player(tag)
	return firstError(err, t.actFor(tag))
}

// firstError returns the first of some checks to fail.
func firstError(checks ...error) error { return cmp.Or(checks...) }

func checkName(what, name string, limit int) error {
	if n := utf8.RuneCountInString(name); n < 1 || n > limit || name != cp437.Tidy(name) {
		return fmt.Errorf("%s is 1 to %d plain characters", what, limit)
	}
	return nil
}

func checkDollars(what string, sum, least money.Cents) error {
	if sum < least || sum > money.Max || !sum.Whole() {
		return fmt.Errorf("%s is whole dollars, from %v to %v", what, least, money.Max)
	}
	return nil
}

func (s *State) betweenRaces() error {
	if s.field != nil {
		return fmt.Errorf("that must wait until race %d is over", s.meet.Race)
	}
	if s.drawnAhead(s.meet.Race) {
		return errors.New("that must wait until the race day, whose fields are drawn, is over")
	}
	return nil
}

// ActsFor reports whether whoever is asking may give an owner's commands.
func (q Query) ActsFor(owner engine.Tag) bool {
	t := turn{State: q.s, by: q.by}
	return t.actFor(owner) == nil
}
