package game

import (
	"slices"
	"time"

	"hhr/engine/race"
)

// LeastRide is the least time to choose with which a league's rider is asked at all.
const LeastRide = 3 * time.Second

// ridersShare is the most that a league's riders have for the choice at a frame: a third of the time that the race
// can spare, if each move is shown for as long as this one. So however long they take, the next race is not put off.
func (s *State) ridersShare(frame race.Frame, moved time.Time, shown time.Duration) time.Duration {
	l := s.league
	toRun := time.Duration(frame.Moves-frame.Move+1) * shown
	return l.shareOf(l.PostOf(s.meet.Race+1).Sub(moved) - toRun)
}

// shareOf returns a rider's share of the time between the end of a race and the next one's start.
func (l *League) shareOf(between time.Duration) time.Duration {
	return max((between-3*l.rest())/3, 0).Truncate(time.Second)
}

// asksInTime leaves out the people whom a league has no time to ask, so that their orders ride the move.
func (t *turn) asksInTime(asks []Ask, frame race.Frame, shown time.Duration) []Ask {
	if t.league == nil || t.ridersShare(frame, t.now, shown) >= LeastRide {
		return asks
	}
	return slices.DeleteFunc(asks, func(a Ask) bool {
		rider, err := t.agent(t.field.Runners[a.Post-1].Horse.Owner)
		return err != nil || !rider.Computer()
	})
}

// A Squeeze is what a league's gap between races leaves no time for.
type Squeeze struct {
	Race   time.Duration // about how long the card's longest race is on show
	Late   bool          // the race after it is put off
	Enough time.Duration // a gap at which it is not, and riders are asked
}

// Squeeze reports whether a league's gap is too short for riders to be asked from the gate in every race on the card.
func (v *View) Squeeze() (s Squeeze, squeezed bool) {
	furlongs := 0
	for _, r := range v.Card {
		furlongs = max(furlongs, r.Furlongs)
	}
	s.Race = time.Duration(2*furlongs+1) * v.Tempo.usualMove()
	l := *v.League.League
	s.Late = l.Races != 1 && s.Race+2*l.rest() > l.Gap
	for l.shareOf(l.Gap-s.Race) < LeastRide {
		l.Gap += time.Second
	}
	s.Enough = l.Gap
	return s, s.Enough > v.League.Gap
}
