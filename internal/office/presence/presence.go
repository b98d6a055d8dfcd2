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
	Screens int // 0 for a player who gives one-line commands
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
	p := Presence{Tag: v.Tag, Name: v.Name, From: v.From, Ready: t.Readiness.Status(v.Tag).Ready}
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
	s := t.Readiness.Status("")
	return s.Present, s.AllSet
}

// Status says what the track is waiting for, as the player sees it.
func (v *Visit) Status() Status { return v.tracker.Readiness.Status(v.Tag) }

// Ready says that the player has done with the entries or the betting.
func (v *Visit) Ready() {
	v.tracker.Readiness.Ready(v.Tag)
	v.tracker.office.Notify()
}

// Hurry says that the player has seen the move at hand.
func (v *Visit) Hurry() { v.tracker.Readiness.Hurry(v.Tag) }

// Pass makes the player ready for a whole span of racing. To pass over
// nothing takes back both that and Ready.
func (v *Visit) Pass(over Span) {
	v.tracker.Readiness.Pass(v.Tag, over)
	v.tracker.office.Notify()
}

// Waive says that the player will bid no more at this auction.
func (v *Visit) Waive() { v.tracker.Readiness.Waive(v.Tag) }
