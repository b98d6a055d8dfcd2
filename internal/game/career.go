package game

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game/licence"
)

// A Career is one player's climb, as far as it has got. It is replaced and never changed.
type Career struct {
	Tag    engine.Tag `json:"tag"`
	Name   string     `json:"name"`
	Began  int        `json:"began"`          // the meet
	Ended  int        `json:"ended,omitzero"` // likewise
	Ending Ending     `json:"ending,omitzero"`

	Grade  licence.Grade `json:"grade"`
	Worth  []money.Cents `json:"worth"` // at the start, at the end of each season, and at the end
	Starts int           `json:"starts,omitzero"`
	Wins   int           `json:"wins,omitzero"`
	Purses money.Cents   `json:"purses,omitzero"`
	Foals  int           `json:"foals,omitzero"`
	Story  []Milestone   `json:"story,omitempty"`
	Stars  []Star        `json:"stars,omitempty"` // the biggest earner first

	Licences map[engine.Tag]licence.Licence `json:"licences,omitempty"` // everyone's; not kept in the table
}

// An Ending is how a career ended.
type Ending string

// The endings. A career that is still going has the zero one.
const (
	WonClassic Ending = "classic"
	WentBroke  Ending = "broke"
	GaveUp     Ending = "retired"
)

// Over reports whether the career has ended.
func (c Career) Over() bool { return c.Ending != "" }

// Season returns which season of the career a meet is in, from 1.
func (c Career) Season(meet int) int { return YearOf(meet) - YearOf(c.Began) + 1 }

// FinalWorth is the last net worth that was noted.
func (c Career) FinalWorth() money.Cents { return c.Worth[len(c.Worth)-1] }

// Career returns the track's career, whether it is going on or over, or nil if the track is not a career's.
func (v *View) Career() *Career {
	if v.Time == nil {
		return nil
	}
	return v.Time.Career
}

func (s *State) inCareer() bool { return s.time != nil && s.time.Career != nil }

// careerOf returns a copy of a player's career that may be changed, if they have one under way.
func (s *State) careerOf(tag engine.Tag) (*Career, bool) {
	if !s.inCareer() || s.time.Career.Tag != tag || s.time.Career.Over() {
		return nil, false
	}
	return s.time.Career.clone(), true
}

func (c Career) clone() *Career {
	c.Worth, c.Story, c.Stars = slices.Clone(c.Worth), slices.Clone(c.Story), slices.Clone(c.Stars)
	licences := map[engine.Tag]licence.Licence{}
	maps.Copy(licences, c.Licences)
	c.Licences = licences
	return &c
}

// renameCareer keeps a career that is under way in its player's name.
func (s *State) renameCareer(p Player) []Event {
	c, ok := s.careerOf(p.Tag)
	if !ok || c.Name == p.Name {
		return nil
	}
	c.Name = p.Name
	return []Event{careerSet{c}}
}

// dropLicence takes away the licence of a player who is leaving, or says why they must stay.
func (s *State) dropLicence(tag engine.Tag) ([]Event, error) {
	if !s.inCareer() {
		return nil, nil
	}
	c := s.time.Career.clone()
	if c.Tag == tag {
		return nil, fmt.Errorf("this track is for %s's careers, so %s cannot leave it", c.Name, tag)
	}
	delete(c.Licences, tag)
	return []Event{careerSet{c}}, nil
}

type careerSet struct {
	Career *Career `json:"career"`
}

func (e careerSet) apply(s *State) error {
	if e.Career == nil || len(e.Career.Worth) == 0 || s.players[e.Career.Tag] == nil {
		return errors.New("the career has no player, or no stake")
	}
	return s.changeTime(func(t *Time) { t.Career = e.Career })
}
