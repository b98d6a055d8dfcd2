// Package presence knows who is at the track just now, on a screen of their own:
// who is connected, who is ready to go on, and what they are saying. None of it
// is saved. A change wakes the office's subscribers.
package presence

import (
	"fmt"
	"net/netip"
	"slices"
	"sync"
	"time"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office"
)

const (
	// MaxSessions is how many sessions a player may have at once.
	MaxSessions = 4
	// Linger is how long a one-line command counts as being at the track, so that
	// the races go on for someone who plays by those alone.
	Linger = 10 * time.Minute
	// OwnerLinger is how long the track waits for one who owns horses by one-line commands, as it would for a screen.
	OwnerLinger = 3 * time.Minute
)

// A Tracker knows who is at one track. It is safe for concurrent use.
type Tracker struct {
	Readiness *Readiness
	Room      *Room

	office *office.Office
	chat   chat

	mu      sync.Mutex
	members map[engine.Tag]*member
	places  map[engine.Tag]rune
}

// NewTracker starts with nobody there. The post time is as for [NewReadiness].
func NewTracker(o *office.Office, postTime time.Duration) *Tracker {
	return &Tracker{
		Readiness: NewReadiness(o, postTime), office: o,
		Room:    &Room{notify: o.Notify, leading: map[Outcome]int{}},
		members: map[engine.Tag]*member{}, places: map[engine.Tag]rune{},
	}
}

// A member is a player with at least one visit, or with a recent one-line command.
type member struct {
	latest Visitor
	visits []*Visit
	until  time.Time   // when the last one-line command stops counting
	expiry *time.Timer // runs until then

	ownerUntil  time.Time   // likewise for the last that an owner gives
	ownerExpiry *time.Timer // nil until there has been one
}

// A Visitor describes one session of a player's.
type Visitor struct {
	Tag    engine.Tag
	Name   string
	From   netip.Prefix // zero at the track's own computer
	Screen bool         // false for a one-line command
	Phone  bool         // it is the phone page's
	// End asks the session to end, for a reason that the player is told; optional.
	End func(error)
	// Answers reports whether the session's line is heard from in time; optional.
	Answers func(within time.Duration) bool
	// MaySay refuses a line of chat, or returns nil; optional.
	MaySay func() error
	// MayWrite refuses a letter, or returns nil; optional.
	MayWrite func(to game.Actor) error
}

// A Visit is a session that the tracker counts as present.
type Visit struct {
	Visitor
	Person
	tracker  *Tracker
	checking sync.Mutex // held while its line is being checked

	blind, away, silent, listening bool // guarded by the tracker's lock
}

// Enter counts a visitor as present, until Leave.
func (t *Tracker) Enter(v Visitor) (*Visit, error) {
	defer t.office.Notify()
	t.mu.Lock()
	defer t.mu.Unlock()
	m := t.members[v.Tag]
	if m == nil {
		m = &member{expiry: time.AfterFunc(Linger, func() { t.change(v.Tag, func(*member) {}) })}
		m.expiry.Stop()
		t.members[v.Tag] = m
	}
	if len(m.visits) >= MaxSessions {
		return nil, fmt.Errorf("the limit is %d sessions for a player: close one first", MaxSessions)
	}
	visit := &Visit{Visitor: v, Person: t.Readiness.Of(v.Tag), tracker: t}
	m.latest = v
	m.visits = append(m.visits, visit)
	t.Readiness.Attend(v.Tag, m.ability())
	return visit, nil
}

// Leave ends the visit.
func (v *Visit) Leave() {
	v.tracker.change(v.Tag, func(m *member) {
		if !slices.Contains(m.visits, v) { // it was removed
			return
		}
		m.visits = slices.DeleteFunc(m.visits, func(other *Visit) bool { return other == v })
		if !v.Screen {
			m.until = time.Now().Add(Linger)
			m.expiry.Reset(Linger)
		}
	})
}

// Remove ends all of a player's sessions, and reports whether they were here.
func (t *Tracker) Remove(tag engine.Tag, why error) (found bool) {
	var visits []*Visit
	t.change(tag, func(m *member) {
		found, visits, m.visits = true, m.visits, nil
		m.until, m.ownerUntil = time.Time{}, time.Time{}
	})
	for _, v := range visits {
		if v.End != nil {
			v.End(why)
		}
	}
	return found
}

// change edits a member who is here, and forgets one who has then gone.
func (t *Tracker) change(tag engine.Tag, edit func(*member)) {
	defer t.office.Notify()
	t.mu.Lock()
	defer t.mu.Unlock()
	m := t.members[tag]
	if m == nil {
		return
	}
	edit(m)
	if len(m.visits) > 0 || time.Until(m.until) > 0 {
		t.Readiness.Attend(tag, m.ability())
		return
	}
	m.expiry.Stop()
	delete(t.members, tag)
	t.Readiness.Leave(tag)
}

// SwapPlace notes which screen the player is on, by its key, and returns the
// one noted before. It outlasts the visit, for a player whose line drops.
func (v *Visit) SwapPlace(key rune) (before rune) {
	v.tracker.mu.Lock()
	defer v.tracker.mu.Unlock()
	before = v.tracker.places[v.Tag]
	v.tracker.places[v.Tag] = key
	return before
}
