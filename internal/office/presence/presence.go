package presence

import (
	"cmp"
	"net/netip"
	"slices"
	"time"

	"hhr/engine"
	"hhr/internal/bots"
)

// A Presence is a player who is at the track.
type Presence struct {
	Tag     engine.Tag
	Name    string
	From    netip.Prefix
	Since   time.Time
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

func (h *Hall) presence(m *member) Presence {
	v := m.latest
	p := Presence{Tag: v.Tag, Name: v.Name, From: v.From, Since: m.since, Ready: h.crew.Status(v.Tag).Ready}
	for _, s := range m.seats {
		if s.Screen {
			p.Screens++
		}
	}
	return p
}

// Find returns a player, if they are here.
func (h *Hall) Find(tag engine.Tag) (Presence, bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if m := h.members[tag]; m != nil {
		return h.presence(m), true
	}
	return Presence{}, false
}

// Everyone lists those who are here, in order of tag.
func (h *Hall) Everyone() []Presence {
	h.mu.Lock()
	all := make([]Presence, 0, len(h.members))
	for _, m := range h.members {
		all = append(all, h.presence(m))
	}
	h.mu.Unlock()
	slices.SortFunc(all, func(a, b Presence) int { return cmp.Compare(a.Tag, b.Tag) })
	return all
}

// Attendance returns how many players are here, and how many of them are ready.
func (h *Hall) Attendance() (present, ready int) {
	s := h.crew.Status("")
	return s.Present, s.AllSet
}

// Status says what the track is waiting for, as the player sees it.
func (s *Seat) Status() bots.Status { return s.hall.crew.Status(s.Tag) }

// Ready says that the player has done with the entries or the betting.
func (s *Seat) Ready() {
	s.hall.crew.Ready(s.Tag)
	s.hall.office.Notify()
}

// Hurry says that the player has seen the move at hand.
func (s *Seat) Hurry() { s.hall.crew.Hurry(s.Tag) }

// Pass makes the player ready for a whole stretch of racing. To pass over
// nothing takes back both that and Ready.
func (s *Seat) Pass(over bots.Stretch) {
	s.hall.crew.Pass(s.Tag, over)
	s.hall.office.Notify()
}

// Waive says that the player will bid no more for the horse in the ring.
func (s *Seat) Waive() { s.hall.crew.Waive(s.Tag) }
