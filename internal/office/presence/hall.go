// Package presence knows who is at the track just now, on a screen of their own:
// who is connected, who is ready to go on, and what they are saying. None of it
// is saved. It keeps the computer Marshall told, and every change wakes the
// office's subscribers.
package presence

import (
	"fmt"
	"net/netip"
	"slices"
	"sync"
	"time"

	"hhr/engine"
	"hhr/internal/bots"
	"hhr/internal/office"
)

const (
	// MaxSeats is how many sessions a player may have at once.
	MaxSeats = 4
	// Linger is how long a one-line command counts as being at the track, so that
	// the races go on for someone who plays by those alone.
	Linger = 10 * time.Minute
)

// A Hall is one track's. It is safe for concurrent use.
type Hall struct {
	office *office.Office
	crew   *bots.Crew
	chat   chat

	mu      sync.Mutex
	members map[engine.Tag]*member
	places  map[engine.Tag]rune
}

// New returns an empty hall.
func New(o *office.Office, crew *bots.Crew) *Hall {
	return &Hall{office: o, crew: crew, members: map[engine.Tag]*member{}, places: map[engine.Tag]rune{}}
}

type member struct {
	latest Visitor
	since  time.Time
	seats  []*Seat
	depart func()      // tells the crew
	linger *time.Timer // running after a one-line command
}

// A Visitor is one session of a player's.
type Visitor struct {
	Tag    engine.Tag
	Name   string
	From   netip.Prefix // zero at the track's own computer
	Screen bool         // false for a one-line command
	// End asks the session to end, for a reason that the player is told; optional.
	End func(error)
	// Answers reports, slowly, whether the session's line is still alive; optional.
	Answers func() bool
	// MaySay refuses a line of chat, or returns nil; optional.
	MaySay func() error
}

// A Seat is a visitor's place in the hall.
type Seat struct {
	Visitor
	hall *Hall
}

// Enter seats a visitor, until Leave.
func (h *Hall) Enter(v Visitor) (*Seat, error) {
	defer h.office.Notify()
	h.mu.Lock()
	defer h.mu.Unlock()
	m := h.members[v.Tag]
	if m == nil {
		m = &member{since: h.office.Now(), depart: h.crew.Arrive(v.Tag)}
		h.members[v.Tag] = m
	}
	if len(m.seats) >= MaxSeats {
		return nil, fmt.Errorf("the limit is %d sessions for a player: close one first", MaxSeats)
	}
	s := &Seat{v, h}
	m.latest, m.seats = v, append(m.seats, s)
	return s, nil
}

// Hall returns the hall that the seat is in.
func (s *Seat) Hall() *Hall { return s.hall }

// Leave gives the seat up.
func (s *Seat) Leave() {
	s.hall.change(s.Tag, func(m *member) {
		if !slices.Contains(m.seats, s) { // it was removed
			return
		}
		m.seats = slices.DeleteFunc(m.seats, func(other *Seat) bool { return other == s })
		if !s.Screen {
			m.stopLingering()
			var timer *time.Timer
			timer = time.AfterFunc(Linger, func() {
				s.hall.change(s.Tag, func(m *member) {
					if m.linger == timer {
						m.linger = nil
					}
				})
			})
			m.linger = timer
		}
	})
}

func (m *member) stopLingering() {
	if m.linger != nil {
		m.linger.Stop()
		m.linger = nil
	}
}

// Remove ends all of a player's sessions, and reports whether they were here.
func (h *Hall) Remove(tag engine.Tag, why error) (found bool) {
	var seats []*Seat
	h.change(tag, func(m *member) {
		found, seats, m.seats = true, m.seats, nil
		m.stopLingering()
	})
	for _, s := range seats {
		if s.End != nil {
			s.End(why)
		}
	}
	return found
}

// Answers reports whether the player has a screen whose line is alive. It may take seconds.
func (h *Hall) Answers(tag engine.Tag) bool {
	var seats []*Seat
	h.mu.Lock()
	if m := h.members[tag]; m != nil {
		seats = slices.Clone(m.seats)
	}
	h.mu.Unlock()
	slices.Reverse(seats) // the latest is the likeliest
	return slices.ContainsFunc(seats, func(s *Seat) bool { return s.Screen && (s.Answers == nil || s.Answers()) })
}

// change edits a member who is here, and forgets one who has then gone.
func (h *Hall) change(tag engine.Tag, edit func(*member)) {
	defer h.office.Notify()
	h.mu.Lock()
	defer h.mu.Unlock()
	m := h.members[tag]
	if m == nil {
		return
	}
	if edit(m); len(m.seats) == 0 && m.linger == nil {
		delete(h.members, tag)
		m.depart()
	}
}

// SwapPlace notes which screen the player is on, by its key, and returns the
// one noted before. It outlasts the seat, for a player whose line drops.
func (s *Seat) SwapPlace(key rune) (before rune) {
	s.hall.mu.Lock()
	defer s.hall.mu.Unlock()
	before, s.hall.places[s.Tag] = s.hall.places[s.Tag], key
	return before
}
