package game

import (
	"errors"
	"fmt"

	"hhr/engine"
	"hhr/internal/game/studbook"
)

// The sizes of Register in which time can pass.
const (
	MinTimedHorses = 200
	MaxTimedHorses = 5_000
)

// SetTime switches time on or off, between races. Off, the Track buys every owner's
// farm stock, the stud book is thrown away, and the horses in the Register stay as they are.
type SetTime struct{ On bool }

func (c SetTime) decide(t *turn) ([]Event, error) {
	if err := firstError(t.marshallOnly(), t.betweenRaces()); err != nil {
		return nil, err
	}
	n := len(t.Horses)
	switch {
	case c.On == (t.time != nil):
		return nil, nil
	case t.inCareer():
		return nil, errors.New("time cannot stop in a career")
	case !c.On:
		owned := t.time.Book.Select(func(r studbook.Record) bool { return r.Stage.OnFarm() && r.Owner != engine.Track })
		return append(t.cashInStock(owned...), timeSet{}), nil
	case t.meet.Night != nil:
		return nil, errors.New("a race night is going on, and must end before time can pass")
	case n < MinTimedHorses || n > MaxTimedHorses:
		return nil, fmt.Errorf("time needs a Register of %d to %d horses, not %d", MinTimedHorses, MaxTimedHorses, n)
	}
	return t.beginTime(), nil
}
