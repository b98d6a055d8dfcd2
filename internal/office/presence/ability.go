package presence

import (
	"math"
	"slices"
	"time"

	"hhr/engine"
)

// An Ability is the set of things that a person could answer just now. The track waits
// for nobody who could not. A person has the abilities of all their sessions together.
type Ability uint8

// One-line commands give only CanBet, but for an owner's,
// and a screen that is away from the races only CanBeCalled.
const (
	CanBet      Ability = 1 << iota // and say that they are ready for the off
	CanBeCalled                     // to a ride, or to a debt
	CanFollow                       // the entries, the auctions, the scratches and the race

	CanDoAll = CanBet | CanBeCalled | CanFollow
)

// Has reports whether the set holds an ability.
func (a Ability) Has(one Ability) bool { return a&one != 0 }

func (m *member) ability() (can Ability) {
	if time.Until(m.until) > 0 {
		can = CanBet
	}
	if time.Until(m.ownerUntil) > 0 {
		can = CanDoAll
	}
	for _, v := range m.visits {
		can |= v.ability()
	}
	return can
}

func (v *Visit) ability() Ability {
	switch {
	case v.listening && !v.silent:
		return CanBet | CanBeCalled
	case !v.Screen:
		return CanBet
	case v.blind, v.silent:
		return 0
	case v.away:
		return CanBeCalled
	}
	return CanDoAll
}

// SetScreen says whether the session is a screen, for a phone that comes and goes.
func (v *Visit) SetScreen(screen bool) { v.set(&v.Screen, screen) }

// ActAsOwner says that a one-line command is buying, entering, selling or riding, so that for OwnerLinger the
// auctions, the entries, a ride and a debt wait for the player. They wait for a screen anyway, while it is there.
func (v *Visit) ActAsOwner() {
	v.tracker.change(v.Tag, func(m *member) {
		if v.Screen || !slices.Contains(m.visits, v) {
			return
		}
		m.ownerUntil = time.Now().Add(OwnerLinger)
		if m.ownerExpiry != nil {
			m.ownerExpiry.Stop()
		}
		m.ownerExpiry = time.AfterFunc(OwnerLinger, func() { v.tracker.change(v.Tag, func(*member) {}) })
	})
}

// SetBlind says whether the screen is unable to show the track, as in a window that is too small.
func (v *Visit) SetBlind(blind bool) { v.set(&v.blind, blind) }

// SetAway says whether the screen is one that only a ride or a debt interrupts, such as the Clubhouse.
func (v *Visit) SetAway(away bool) { v.set(&v.away, away) }

// Away reports what SetAway last said.
func (v *Visit) Away() bool {
	v.tracker.mu.Lock()
	defer v.tracker.mu.Unlock()
	return v.away
}

// SetListening says whether a one-line command is following the race, and so would tell of a ride or a debt.
func (v *Visit) SetListening(listening bool) { v.set(&v.listening, listening) }

// set changes one of the visit's flags, and wakes nobody if it is as it was.
func (v *Visit) set(flag *bool, to bool) {
	v.tracker.mu.Lock()
	same := *flag == to
	v.tracker.mu.Unlock()
	if !same {
		v.tracker.change(v.Tag, func(*member) { *flag = to })
	}
}

// Lines returns the screens, with a line to check, of some players and of so many others at random.
func (t *Tracker) Lines(tags []engine.Tag, others int) (lines []*Visit) {
	t.mu.Lock()
	defer t.mu.Unlock()
	add := func(m *member) {
		for _, v := range m.visits {
			if (v.Screen || v.listening) && v.Answers != nil {
				lines = append(lines, v)
			}
		}
	}
	for _, tag := range tags {
		if m := t.members[tag]; m != nil {
			add(m)
		}
	}
	for _, m := range t.members { // from a place that differs each time
		if others == 0 {
			break
		}
		others--
		add(m)
	}
	return lines
}

// CheckLine waits until the visit's line answers, or its session ends. If that takes longer than
// patience, the screen has no ability meanwhile. It does nothing while another check is under way.
func (v *Visit) CheckLine(patience time.Duration) {
	if !v.checking.TryLock() {
		return
	}
	defer v.checking.Unlock()
	if v.Answers(patience) {
		return
	}
	v.set(&v.silent, true)
	if v.Answers(math.MaxInt64) {
		v.set(&v.silent, false)
	}
}
