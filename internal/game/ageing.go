package game

import (
	"fmt"
	"slices"

	"hhr/engine"
	"hhr/internal/game/breeding"
	"hhr/internal/game/studbook"
)

// adultAge is the age from which colts and fillies are horses and mares.
const adultAge = 5

// grow makes every horse a meet older.
func (t *turn) grow() []Event {
	var e grown
	for _, h := range t.Horses {
		r, ok := t.time.Racer(h.ID)
		if !ok {
			continue
		}
		now := breeding.Growth{Age: t.time.ExactAge(r), Starts: h.Starts}
		was := breeding.Growth{Age: now.Age - 1, Starts: h.Starts}
		runs := t.form[h.ID].Runs
		if len(runs) > 0 && runs[0].Meet == t.meet.Number-1 {
			was.Starts--
		}
		nature := breeding.Nature{Genes: t.genes[r.No], Promise: r.Promise, Scale: t.time.Scale}
		class, tenths := nature.Grow(h.Class, was, now)
		if class != h.Class || tenths != 0 {
			e.Horses = append(e.Horses, growth{int(h.ID), int(class - h.Class), tenths})
		}
	}
	return []Event{e}
}

// grown changes classes and ratings, and brings the sexes and the stud book up to date with them.
type grown struct {
	Horses []growth `json:"horses"`
}

// A growth is an ID#, the change in its class, and the change in its ratings in tenths of a point.
// There are hundreds at every meet, so they are bare numbers.
type growth [3]int

func (e grown) apply(s *State) error {
	if err := s.timedOnly(); err != nil {
		return err
	}
	horses := slices.Clone(s.Horses)
	for _, g := range e.Horses {
		byID := func(h engine.Horse, id int) int { return int(h.ID) - id }
		i, ok := slices.BinarySearchFunc(horses, g[0], byID)
		if !ok {
			return fmt.Errorf("no horse has the ID# %d", g[0])
		}
		horses[i].Class += engine.Class(g[1])
		horses[i] = withRatingsMoved(horses[i], g[2])
	}
	var changed []studbook.Record
	for i := range horses {
		h := &horses[i]
		was, ok := s.time.Racer(h.ID)
		if !ok {
			continue
		}
		h.Sex = sexAt(h.Sex, was.Age(s.time.Year()))
		r := was
		r.Name, r.Sex, r.Best = h.Name, h.Sex, max(r.Best, h.Class)
		if r != was {
			changed = append(changed, r)
		}
	}
	s.ReplaceHorses(horses)
	return book(changed...).apply(s)
}

func sexAt(sex engine.Sex, age int) engine.Sex {
	switch {
	case age >= adultAge && sex == engine.Colt:
		return engine.Stallion
	case age >= adultAge && sex == engine.Filly:
		return engine.Mare
	}
	return sex
}

// withRatingsMoved adds tenths of a point to every rating, unless that would take them out of range.
func withRatingsMoved(h engine.Horse, tenths int) engine.Horse {
	moved := h
	for k := range moved.Ratings {
		moved.Ratings[k] += int16(tenths)
	}
	if tenths == 0 || moved.Validate() != nil {
		return h
	}
	return moved
}

// strain is the points that a run takes off a horse's ratings one, two and three meets later.
// The first freeStrain of them are not felt, so a horse that runs at every other meet stays fresh.
var strain = [...]int{4, 2, 1}

const freeStrain = 2

// tiredness returns the points that a horse would be off its ratings at a meet. The winter rests every horse.
func (s *State) tiredness(id engine.ID, meet int) (points int) {
	if s.time == nil {
		return 0
	}
	for _, run := range s.form[id].Runs {
		ago := meet - run.Meet
		if ago >= 1 && ago <= len(strain) && YearOf(run.Meet) == YearOf(meet) {
			points += strain[ago-1]
		}
	}
	return max(points-freeStrain, 0)
}

// Tiredness returns the points that a horse is off its st, mid and str at this meet, for want of rest.
func (q Query) Tiredness(id engine.ID) int { return q.s.tiredness(id, q.s.meet.Number) }

// onTheDay returns a horse as it will run at this meet. The card prints those
// ratings, so the crowd knows as much of a tired horse as its owner does.
func (s *State) onTheDay(h engine.Horse) engine.Horse {
	return withRatingsMoved(h, -10*s.tiredness(h.ID, s.meet.Number))
}

// OnTheDay returns a horse with the ratings that it would run with at this meet.
func (q Query) OnTheDay(h engine.Horse) engine.Horse { return q.s.onTheDay(h) }
