package game

import (
	"errors"
	"strings"

	"hhr/engine"
	"hhr/internal/game/calendar"
)

// ChooseZone has a league's times shown to a player in a zone of their own. The zero Zone gives the league's back.
type ChooseZone struct{ Zone calendar.Zone }

// ParseZoneChoice reads the name of a zone or of its city, or "off".
func ParseZoneChoice(typed string) (ChooseZone, error) {
	if strings.EqualFold(strings.TrimSpace(typed), "off") {
		return ChooseZone{}, nil
	}
	zone, err := calendar.FindZone(typed)
	return ChooseZone{zone}, err
}

func (c ChooseZone) decide(t *turn) ([]Event, error) {
	p, err := t.player(engine.Tag(t.by))
	if err != nil {
		return nil, errors.New("only a player can choose a time zone")
	}
	chosen := zoneChosen{Tag: p.Tag}
	if c.Zone != (calendar.Zone{}) {
		chosen.Zone = c.Zone.String()
	}
	return []Event{chosen}, t.leagueOnly()
}

// zoneChosen has only the zone's name, so that a track still opens on a computer that lacks the zone.
type zoneChosen struct {
	Tag  engine.Tag `json:"tag"`
	Zone string     `json:"zone,omitzero"`
}

func (e zoneChosen) apply(s *State) error {
	p, err := s.player(e.Tag)
	if err == nil {
		p.Zone, s.zones = e.Zone, nil
	}
	return err
}

// ownZones returns the zones that players have chosen. Views share the map, so it is replaced and never changed.
func (s *State) ownZones() map[Actor]calendar.Zone {
	if s.zones != nil {
		return s.zones
	}
	s.zones = map[Actor]calendar.Zone{}
	named := map[string]calendar.Zone{"": {}}
	for _, p := range s.active {
		zone, loaded := named[p.Zone]
		if !loaded {
			zone, _ = calendar.ParseZone(p.Zone) // one that is unknown here counts as no choice
			named[p.Zone] = zone
		}
		if zone != (calendar.Zone{}) {
			s.zones[As(p.Tag)] = zone
		}
	}
	return s.zones
}

// OwnZone returns the zone in which an actor has chosen to see a league's times, if they have.
func (v *View) OwnZone(by Actor) (zone calendar.Zone, chosen bool) {
	if v.League != nil {
		zone, chosen = v.League.zones[by]
	}
	return zone, chosen
}

// For returns the view as an actor is shown it: a copy with their own Zone, if they have one.
func (v *View) For(by Actor) *View {
	zone, chosen := v.OwnZone(by)
	if !chosen {
		return v
	}
	own, league := *v, *v.League
	own.League, league.Zone = &league, zone
	return &own
}
