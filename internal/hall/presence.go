package hall

import (
	"cmp"
	"net/netip"
	"slices"
	"time"

	"hhr/engine"
	"hhr/internal/game"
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
	p := Presence{Tag: v.Tag, Name: v.Name, From: v.From, Since: m.since, Ready: h.readyNow()[v.Tag]}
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
	h.mu.Lock()
	defer h.mu.Unlock()
	return len(h.members), len(h.readyNow())
}

// A stage is something to be ready for the end of: a race's entries, or its betting.
type stage struct {
	meet, race int
	phase      game.Phase
}

func stageOf(v *game.View) stage {
	s := stage{v.Meet, v.Race, v.Phase}
	switch v.Phase {
	case game.Closing:
		s.phase = game.Entering
	case game.Drawn:
		s.phase = game.Betting
	}
	return s
}

// readyNow returns those who are ready, having forgotten all who were for an earlier stage.
func (h *Hall) readyNow() map[engine.Tag]bool {
	if now := stageOf(h.office.View()); now != h.stage {
		h.stage = now
		clear(h.ready)
	}
	return h.ready
}

// Ready reports whether the player has said that they are ready to go on.
func (s *Seat) Ready() bool {
	s.hall.mu.Lock()
	defer s.hall.mu.Unlock()
	return s.hall.readyNow()[s.Tag]
}

// SetReady says whether the player has done with the entries or the betting
// that v shows. If the track has moved on since v, it does nothing.
func (s *Seat) SetReady(v *game.View, ready bool) {
	s.hall.change(s.Tag, func(*member) {
		switch all := s.hall.readyNow(); {
		case stageOf(v) != s.hall.stage:
		case ready:
			all[s.Tag] = true
		default:
			delete(all, s.Tag)
		}
	})
}
