package game

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game/licence"
)

// BrokeBelow is the net worth under which a career is over: it would not keep the cheapest horse for a season.
const BrokeBelow = 5_000 * money.Dollar

// MaxCareers is how many the table of best careers keeps.
const MaxCareers = 10

// EndCareer ends a career that has neither been won nor lost.
type EndCareer struct{ Tag engine.Tag }

func (c EndCareer) decide(t *turn) ([]Event, error) {
	career, ok := t.careerOf(c.Tag)
	if !ok {
		return nil, errors.New("there is no such career going on")
	}
	career.note(t.meet.Number, Ended, "Handed in the licence.")
	return t.endCareer(career, GaveUp, t.worthOf(c.Tag)), t.actForPlayer(c.Tag)
}

func (s *State) worthOf(tag engine.Tag) money.Cents { return s.standing(tag, s.holding(tag)).Worth }

// careerIsWon reports whether a career that has yet to end has met the last goal.
func (s *State) careerIsWon() bool {
	if !s.inCareer() || s.time.Career.Over() {
		return false
	}
	l, _ := s.time.Licence(s.time.Career.Tag)
	return l.Grade == licence.Top && l.Met()
}

// winCareer follows the settling of the Classic, so that the final worth has all that the race brought.
func (t *turn) winCareer() []Event {
	career := t.time.Career.clone()
	return t.endCareer(career, WonClassic, t.worthOf(career.Tag))
}

// judgeCareer notes the worth at the end of a season, and ends the career of a player who is broke.
func (t *turn) judgeCareer() []Event {
	if !t.inCareer() || t.time.Career.Over() {
		return nil
	}
	career := t.time.Career.clone()
	worth := t.worthOf(career.Tag)
	if worth < BrokeBelow {
		career.note(t.meet.Number-1, Ended, fmt.Sprintf("Went broke, with %v left.", worth))
		return t.endCareer(career, WentBroke, worth)
	}
	_, place := SeasonOf(t.meet.Number)
	if place != 1 {
		return nil
	}
	career.Worth = append(latest(career.Worth, maxSeasons-1), worth)
	return []Event{careerSet{career}}
}

// endCareer ends a career at the meet of its last milestone, and gives it its place in the table.
func (t *turn) endCareer(c *Career, how Ending, worth money.Cents) []Event {
	c.Ending, c.Ended, c.Worth = how, c.Story[len(c.Story)-1].Meet, append(c.Worth, worth)
	kept := *c
	kept.Licences = nil
	table := append(slices.Clone(t.time.Careers), kept)
	slices.SortStableFunc(table, compareCareers)
	return append(t.tellMilestone(c, CareerOver), careerSet{c}, careersSet{table[:min(len(table), MaxCareers)]})
}

// compareCareers puts those that won the Classic first, the quickest first. The rest go by grade, and then by worth.
func compareCareers(a, b Career) int {
	toClassic := func(c Career) int {
		if c.Ending != WonClassic {
			return math.MaxInt
		}
		return c.Season(c.Ended)
	}
	return cmp.Or(
		cmp.Compare(toClassic(a), toClassic(b)),
		cmp.Compare(b.Grade, a.Grade),
		cmp.Compare(b.FinalWorth(), a.FinalWorth()),
	)
}

type careersSet struct {
	Careers []Career `json:"careers"`
}

func (e careersSet) apply(s *State) error {
	if slices.ContainsFunc(e.Careers, func(c Career) bool { return len(c.Worth) == 0 }) {
		return errors.New("a career in the table has no stake")
	}
	return s.changeTime(func(t *Time) { t.Careers = e.Careers })
}
