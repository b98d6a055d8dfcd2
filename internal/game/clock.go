package game

import (
	"errors"
	"time"
)

// Pause stops every countdown, or starts them all afresh. A league moves what it has missed meanwhile.
type Pause struct{ On bool }

func (c Pause) decide(t *turn) ([]Event, error) {
	if err := t.hostOnly(); err != nil && t.by != Office {
		return nil, err
	}
	if c.On == t.pause.On {
		return nil, nil
	}
	if !c.On && t.league != nil && t.now.Sub(t.pause.Since) > Grace {
		return t.afterStop(WasPaused), nil
	}
	return []Event{pauseSet{c.On, t.now}}, nil
}

type pauseSet struct {
	On    bool      `json:"on"`
	Since time.Time `json:"since"`
}

func (e pauseSet) apply(s *State) error {
	s.pause = e
	return nil
}

// A Countdown is a wait, and when it began.
type Countdown struct {
	Since time.Time     `json:"since"`
	Wait  time.Duration `json:"wait"`
}

// due is when a wait ends. It is the zero time during a pause.
func (s *State) due(since time.Time, wait time.Duration) time.Time {
	if s.pause.On {
		return time.Time{}
	}
	if since.Before(s.pause.Since) {
		since = s.pause.Since
	}
	return since.Add(wait)
}

// An alarm is a default that takes effect when nobody has acted in time.
type alarm struct {
	at  time.Time
	act func(*turn) ([]Event, error)
}

// alarms lists the countdowns that a pause stops.
func (s *State) alarms() []alarm {
	list := s.leagueAlarms()
	if a := s.market.Auction; a != nil && a.Every > 0 {
		list = append(list, alarm{s.due(a.Since, a.Every), Gavel{}.decide})
	}
	if a := s.market.Auction; a != nil && a.Limit.Wait > 0 {
		list = append(list, alarm{s.ringCloses(), (*turn).closeRing})
	}
	switch f := s.field; {
	case f == nil:
		for _, d := range s.debts {
			list = append(list, alarm{s.due(d.Since, LiquidationWait), Foreclose{d.Tag}.decide})
		}
	case f.Phase == Betting && f.LastCall != nil && f.Crowd != nil:
		list = append(list, alarm{s.due(f.LastCall.Since, f.LastCall.Wait), Off{}.decide})
	case f.Phase == Running:
		list = append(list, alarm{s.nextMove(), (*turn).move})
	case f.Phase == Slips:
		list = append(list, alarm{s.due(f.Run.Asked, slipsWait), MakeOfficial{}.decide})
	}
	return list
}

func (s *State) nextMove() time.Time {
	r := s.field.Run
	if len(r.Asks) > 0 {
		// The riders' time starts when the move has been shown.
		return s.due(r.Asked, s.timeToShow()+s.timeToChoose())
	}
	return s.due(r.Moved, s.timeToShow())
}

// timeToShow is how long the last move is on show. After a pause its picture is still, and needs only a beat.
func (s *State) timeToShow() time.Duration {
	r := s.field.Run
	if r.Moved.Before(s.pause.Since) {
		return s.Mode.Pace
	}
	return r.Shown
}

func (s *State) nextAlarm() (next alarm) {
	alarms := s.alarms()
	if len(s.offers) > 0 {
		alarms = append(alarms, alarm{s.offers[0].Made.Add(s.offerLife()), (*turn).lapseOldestOffer})
	}
	for _, a := range alarms {
		if !a.at.IsZero() && (next.at.IsZero() || a.at.Before(next.at)) {
			next = a
		}
	}
	return next
}

// Deadline is when the Office should next give a Tick. It is zero if nothing is waiting.
func (s *State) Deadline() time.Time { return s.nextAlarm().at }

// Counting reports whether anything would happen by itself but for a pause.
// A track that is opened in that state should be paused until people are ready.
// A league waits for nobody, and finds out for itself that it has been down.
func (s *State) Counting() bool { return s.league == nil && len(s.alarms()) > 0 }

// Tick lets the earliest deadline that has passed take effect.
type Tick struct{}

func (Tick) decide(t *turn) ([]Event, error) {
	if t.by != Office {
		return nil, errors.New("only the office keeps the time")
	}
	if t.wasStopped() {
		return t.afterStop(t.stoppedBy()), nil
	}
	if a := t.nextAlarm(); !a.at.IsZero() && !a.at.After(t.now) {
		t.by = Marshall // in whose place the clock acts
		return a.act(t)
	}
	return nil, nil
}
