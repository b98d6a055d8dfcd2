package presence

import (
	"cmp"
	"net/netip"
	"slices"

	"hhr/engine"
)

// A Presence is a player who is at the track.
type Presence struct {
	Tag     engine.Tag
	Name    string
	From    netip.Prefix
	Screens int  // 0 for a player who gives one-line commands
	Phone   bool // their latest session is the phone page's
	Can     Ability
	Ready   bool
}

// Address returns where the player is connected from, in words for the Marshall.
func (p Presence) Address() string {
	if !p.From.IsValid() {
		return "this computer"
	}
	return p.From.Addr().String()
}

func (t *Tracker) presence(m *member) Presence {
	v := m.latest
	p := Presence{Tag: v.Tag, Name: v.Name, From: v.From, Phone: v.Phone, Can: m.ability()}
	p.Ready = t.Readiness.Of(v.Tag).Status().Ready
	for _, v := range m.visits {
		if v.Screen {
			p.Screens++
		}
	}
	return p
}

// Find returns a player, if they are here.
func (t *Tracker) Find(tag engine.Tag) (Presence, bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if m := t.members[tag]; m != nil {
		return t.presence(m), true
	}
	return Presence{}, false
}

// Everyone lists those who are here, in order of tag.
func (t *Tracker) Everyone() []Presence {
	t.mu.Lock()
	all := make([]Presence, 0, len(t.members))
	for _, m := range t.members {
		all = append(all, t.presence(m))
	}
	t.mu.Unlock()
	slices.SortFunc(all, func(a, b Presence) int { return cmp.Compare(a.Tag, b.Tag) })
	return all
}

// Attendance returns how many players are here, and how many of them are ready.
func (t *Tracker) Attendance() (present, ready int) {
	s := t.Readiness.Of("").Status()
	return s.Present, s.AllSet
}
