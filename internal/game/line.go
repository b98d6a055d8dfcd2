package game

import (
	"errors"
	"slices"

	"hhr/engine/money"
	"hhr/engine/race"
	"hhr/engine/tote"
	"hhr/internal/game/handicap"
	"hhr/internal/game/night"
)

// A LineJob is the slow work of making a morning line, and the crowd's bets.
// It shares nothing with the state, so it may run on any goroutine.
type LineJob struct {
	For LineID

	race      handicap.Race
	odds      []tote.Odds
	crowd     tote.Crowd
	purse     money.Cents
	secondLeg int            // race 2's furlongs, if the Daily Double is sold blind
	drawnLeg  *handicap.Race // race 2, if the Daily Double is sold on its field
	seed      uint64
}

// A LineID tells apart the fields that a line may be made for.
type LineID struct {
	meet, race int
	posts      tote.Field
}

// LineWanted reports whether the race at hand has no line yet, and for which field.
func (s *State) LineWanted() (LineID, bool) {
	if s.field == nil || s.field.Crowd != nil {
		return LineID{}, false
	}
	return LineID{s.meet.Number, s.meet.Race, s.field.posts()}, true
}

// LineJob returns the work to be done while LineWanted reports true.
func (s *State) LineJob(env Env) LineJob {
	t := s.turn(Office, env)
	id, _ := s.LineWanted()
	job := LineJob{
		For: id, race: s.printedRace(), crowd: s.rules.Crowd, purse: s.meet.current().Purse,
		seed: t.chance("crowd").Uint64(),
	}
	job.odds = s.lineOn(job.race)
	if s.meet.Night != nil {
		job.crowd, job.purse = tote.NormalCrowd, night.CrowdPurse(len(s.active))
	}
	switch {
	case s.secondLeg() != 0:
		second, _ := s.drawn(2)
		job.drawnLeg = &second.Form
	case s.sellsDouble():
		job.secondLeg = s.meet.Card[1].Furlongs
	}
	return job
}

// lineOn returns the morning line for a race. A night's goes by all of the form, as its deal does,
// since guests judge their stables by it and have no past races to read.
func (s *State) lineOn(r handicap.Race) []tote.Odds {
	if s.meet.Night != nil {
		return r.StudiedLine()
	}
	return r.Line()
}

// Run does the work, and returns the command, for the Office to give, that posts the line.
func (j LineJob) Run() Command {
	bets, err := j.race.CrowdBets(j.crowd, j.purse, j.secondLeg, j.seed)
	if err != nil {
		return postLine{err: err}
	}
	var line linePosted
	if j.drawnLeg != nil {
		line.Double, err = j.race.CrowdDouble(j.crowd, j.purse, *j.drawnLeg, j.seed)
		if err != nil {
			return postLine{err: err}
		}
	}
	for i, odds := range j.odds {
		line.Odds[j.race.Runners[i].Post-1] = odds
	}
	for w, amount := range bets.All() {
		if w.Pool == tote.DailyDouble {
			line.Double.Stake(w, amount)
		} else {
			line.Crowd.Stake(w, amount)
		}
	}
	return postLine{id: j.For, line: line}
}

type postLine struct {
	id   LineID
	line linePosted
	err  error
}

func (c postLine) decide(t *turn) ([]Event, error) {
	if id, ok := t.LineWanted(); c.err == nil && (!ok || id != c.id || t.by != Office) {
		return nil, errors.New("that line is for another field")
	}
	return []Event{c.line}, c.err
}

type linePosted struct {
	Odds   [race.MaxRunners]tote.Odds `json:"odds"`
	Crowd  tote.Pools                 `json:"crowd"`
	Double tote.Pools                 `json:"double"`
}

func (e linePosted) apply(s *State) error {
	if _, ok := s.LineWanted(); !ok {
		return errors.New("no line is wanted")
	}
	f := s.field
	f.Runners = slices.Clone(f.Runners)
	for i := range f.Runners {
		f.Runners[i].Line = e.Odds[i]
	}
	f.Crowd, f.ticketList = &e.Crowd, newTicketList(&e.Crowd)
	if s.meet.Race == 1 {
		return double{Field: f.posts(), Crowd: e.Double}.apply(s)
	}
	return nil
}

func (s *State) lineUp() error {
	if s.field.Crowd == nil {
		return errors.New("the morning line is being made; try again in a moment")
	}
	return nil
}
