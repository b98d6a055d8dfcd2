package game

import (
	"fmt"
	"maps"
	"slices"

	"hhr/engine"
)

// A meet is one day's racing. As an event, it opens.
type meet struct {
	Number  int                        `json:"number"`
	Name    string                     `json:"name"` // of its program
	Card    []CardRace                 `json:"card"` // shared with views, so replaced and never changed
	Race    int                        `json:"race"` // on or next, from 1
	Books   Books                      `json:"books"`
	Results []Result                   `json:"results,omitempty"` // without their frames
	Classes map[engine.ID]engine.Class `json:"classes,omitempty"` // as the meet began, of horses re-rated since
	Left    []Placing                  `json:"left,omitempty"`    // players who have retired during it
	Night   *Night                     `json:"night,omitempty"`   // nil unless it is a race night
	Fed     int                        `json:"fed,omitzero"`      // the last race that an ended league fed

	Withdrawn []engine.ID `json:"withdrawn,omitempty"` // see noteWithdrawn

	entered map[engine.ID]int // the race that each entry is for
	ran     map[engine.ID]int
}

// A CardRace is a race on today's card.
type CardRace struct {
	engine.Conditions
	Announced bool    `json:"announced,omitzero"` // only its purse and added sum may still change
	Entries   []Entry `json:"entries,omitempty"`  // in order of entry, until they close
}

func newMeet(number int, p engine.Program) meet {
	m := meet{Number: number, Name: p.Name, Race: 1}
	for _, c := range p.Races {
		m.Card = append(m.Card, CardRace{Conditions: c})
	}
	return m
}

func (m meet) apply(s *State) error {
	if m.Number < 1 || m.Race < 1 || m.Race > len(m.Card) {
		return fmt.Errorf("meet %d has no race %d", m.Number, m.Race)
	}
	m.Card, m.Classes, m.Results = slices.Clone(m.Card), maps.Clone(m.Classes), slices.Clip(m.Results)
	m.entered, m.ran = map[engine.ID]int{}, map[engine.ID]int{}
	for i, r := range m.Card {
		m.Card[i].Entries = slices.Clip(r.Entries)
		for _, e := range r.Entries {
			m.entered[e.Horse] = i + 1
		}
	}
	for _, r := range m.Results {
		for _, f := range r.Finishers {
			m.ran[f.Horse.ID] = r.Race
		}
	}
	s.meet, s.field, s.double, s.closing, s.ranking = m, nil, nil, nil, nil
	return m.program().Validate()
}

func (m *meet) program() engine.Program {
	p := engine.Program{Name: m.Name}
	for _, r := range m.Card {
		p.Races = append(p.Races, r.Conditions)
	}
	return p
}

func (m *meet) current() CardRace { return m.Card[m.Race-1] }

func (m *meet) over() bool { return m.Race > len(m.Card) }

// begun reports whether any horse has been let into a race of this meet.
func (s *State) begun() bool { return s.meet.Race > 1 || len(s.meet.entered) > 0 || s.field != nil }

// change alters one race, on a new copy of the card.
func (m *meet) change(race int, alter func(*CardRace)) error {
	if race < 1 || race > len(m.Card) {
		return fmt.Errorf("meet %d has no race %d", m.Number, race)
	}
	m.Card = slices.Clone(m.Card)
	alter(&m.Card[race-1])
	return nil
}

// opening returns a horse with the class that decides its eligibility.
func (m *meet) opening(h engine.Horse) engine.Horse {
	if class, ok := m.Classes[h.ID]; ok {
		h.Class = class
	}
	return h
}

type classKept struct {
	Horse engine.ID    `json:"horse"`
	Class engine.Class `json:"class"`
}

func (e classKept) apply(s *State) error {
	if s.meet.Classes == nil {
		s.meet.Classes = map[engine.ID]engine.Class{}
	}
	s.meet.Classes[e.Horse] = e.Class
	return nil
}

// A MeetSummary is a meet that has closed.
type MeetSummary struct {
	Number  int         `json:"number"`
	Name    string      `json:"name"`
	Date    engine.Date `json:"date"`
	Books   Books       `json:"books"`
	Results []Result    `json:"results,omitempty"` // without their frames
	Night   bool        `json:"night,omitzero"`
	Prizes  Prizes      `json:"prizes,omitzero"`
	Yearly  bool        `json:"yearly,omitzero"`  // see View.Yearly
	Classic int         `json:"classic,omitzero"` // which race that was, if the card had it
}

// CloseMeet ends the meet early, between races, and opens the next.
// Whatever is held for the races not run goes back.
type CloseMeet struct{}

func (CloseMeet) decide(t *turn) ([]Event, error) {
	if err := firstError(t.marshallOnly(), t.betweenRaces()); err != nil {
		return nil, err
	}
	return t.closeMeet(), nil
}

func (t *turn) closeMeet() []Event {
	p := t.payout()
	for i, r := range t.meet.Card {
		for _, entry := range r.Entries {
			h, _ := t.Horses.Horse(entry.Horse)
			p.refund(i+1, h, entry)
		}
	}
	if t.double != nil {
		p.settleDouble(t.double.legs(nil, 0))
	}
	t.meetReckoning = fmt.Sprintf("Meet %d is closed", t.meet.Number)
	if t.meet.over() {
		t.meetReckoning = t.reckoning.Title // nobody has seen the last race's checklist yet
	}
	if len(p.entries) > 0 {
		p.reckoning = t.meetReckoning
	}
	p.tickets.More = true
	events := slices.Concat(p.events(), t.tell(p.news), []Event{meetClosed{t.meet.Number, t.date}})
	events = append(events, t.endNight()...)
	return append(events, newMeet(t.meet.Number+1, t.programs.InUse))
}

// bearerMeets is for how many meets a winning bearer ticket can be cashed.
const bearerMeets = 10

type meetClosed struct {
	Meet int         `json:"meet"`
	Date engine.Date `json:"date"`
}

func (e meetClosed) apply(s *State) error {
	m := &s.meet
	classic := s.classic()
	m.Card, m.entered, s.double, s.ranking = nil, nil, nil, nil // all that they held has gone back
	s.lastMeet = &MeetSummary{
		Number: e.Meet, Name: m.Name, Date: e.Date, Books: m.Books, Results: m.Results,
		Night: m.Night != nil, Prizes: s.prizes(), Yearly: s.inCareer(), Classic: classic,
	}
	maps.DeleteFunc(s.bearer, func(_ int, t Ticket) bool { return t.Meet <= e.Meet-bearerMeets })
	for _, p := range s.players {
		p.Lines = slices.DeleteFunc(p.Lines, func(l Line) bool { return l.Meet < e.Meet })
	}
	s.recordMeet(e.Meet)
	return nil
}

// RaceOf returns the race on today's card that a horse ran in, is in or was scratched from, or 0.
func (v *View) RaceOf(horse engine.ID) int {
	isRunner := func(r Runner) bool { return r.Horse.ID == horse }
	isFinisher := func(f Finisher) bool { return isRunner(f.Runner) }
	for _, r := range v.Results {
		if slices.ContainsFunc(r.Finishers, isFinisher) || slices.ContainsFunc(r.Scratched, isRunner) {
			return r.Race
		}
	}
	if v.Field != nil && slices.ContainsFunc(v.Field.Starters, func(s Starter) bool { return isRunner(s.Runner) }) {
		return v.Race
	}
	return 1 + slices.IndexFunc(v.Card, func(r CardRace) bool {
		return slices.ContainsFunc(r.Entries, func(e Entry) bool { return e.Horse == horse })
	})
}
