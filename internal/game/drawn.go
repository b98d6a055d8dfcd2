package game

import (
	"slices"

	"hhr/engine"
	"hhr/engine/tote"
	"hhr/internal/game/handicap"
)

// A DrawnRace is a race of a night or a league whose turn has not come. Its entries are its field, in order of post.
type DrawnRace struct {
	engine.Conditions
	Runners []Runner // with their silks, and the line that they will have
	Form    handicap.Race
}

// Drawn returns a race that has its field, and is not at hand yet.
func (q Query) Drawn(race int) (DrawnRace, bool) { return q.s.drawn(race) }

func (s *State) drawn(race int) (DrawnRace, bool) {
	if !s.isDrawn(race) {
		return DrawnRace{}, false
	}
	card := s.meet.Card[race-1]
	form := handicap.Race{Course: s.course.Shape, Furlongs: card.Furlongs}
	d := DrawnRace{card.Conditions, s.drawnRunners(race), form}
	for _, r := range d.Runners {
		d.Form.Runners = append(d.Form.Runners, handicap.NewRunner(r.Post, r.Horse, s.form[r.Horse.ID].Runs))
	}
	return s.withLine(d), true
}

// isDrawn reports whether a race's entries are its field.
func (s *State) isDrawn(race int) bool {
	onCard := race >= 1 && race <= len(s.meet.Card)
	return onCard && (s.meet.Night != nil || s.drawnAhead(race)) && len(s.meet.Card[race-1].Entries) > 0
}

// drawnRunners returns the field of a race that is drawn or at hand, in order of post.
func (s *State) drawnRunners(race int) (runners []Runner) {
	if race == s.meet.Race && s.field != nil {
		return s.field.Runners
	}
	card := s.meet.Card[race-1]
	for _, entry := range card.Entries {
		runners = append(runners, s.runnerOf(entry))
	}
	return s.withPosts(card.Conditions, runners)
}

// drawnPosts returns the posts that have a runner, in a race that is drawn or at hand.
func (s *State) drawnPosts(race int) tote.Field {
	if race == s.meet.Race && s.field != nil {
		return s.field.posts()
	}
	return tote.FullField(len(s.meet.Card[race-1].Entries))
}

// RaceAtHand returns the race whose entries have closed, with its line even if the board has none yet.
// There must be one.
func (q Query) RaceAtHand() DrawnRace {
	s := q.s
	return s.withLine(DrawnRace{s.meet.current().Conditions, slices.Clone(s.field.Runners), s.printedRace()})
}

func (s *State) withLine(d DrawnRace) DrawnRace {
	for i, odds := range s.lineOn(d.Form) {
		d.Runners[d.Form.Runners[i].Post-1].Line = odds
	}
	return d
}

// fieldDrawn makes a race's entries its field, in order of post.
type fieldDrawn struct {
	Race    int     `json:"race"`
	Entries []Entry `json:"entries"`
}

func (e fieldDrawn) apply(s *State) error {
	return s.meet.change(e.Race, func(r *CardRace) {
		for _, was := range r.Entries {
			if s.meet.entered[was.Horse] == e.Race { // or it has changed races already
				delete(s.meet.entered, was.Horse)
			}
		}
		for _, entry := range e.Entries {
			s.meet.entered[entry.Horse] = e.Race
		}
		r.Entries = slices.Clip(e.Entries)
	})
}
