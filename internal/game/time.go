package game

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"hhr/engine"
	"hhr/internal/game/breeding"
	"hhr/internal/game/studbook"
)

// FirstYear is the year of a track's first season.
const FirstYear = 1989

// The meets of a season at whose start something happens. The year turns at the first.
const (
	FoalingMeet = 3
	SaleMeet    = 7 // the yearlings are on show during it, and are sold as it closes
)

// The sizes of Register in which time can pass.
const (
	MinTimedHorses = 200
	MaxTimedHorses = 5_000
)

// YearOf returns the year that a meet is in.
func YearOf(meet int) int {
	season, _ := SeasonOf(meet)
	return FirstYear + season - 1
}

// Time is what everyone may know of a track where horses age and breed.
// Views share it, so it is replaced and never changed.
type Time struct {
	Breed
	Meet    int
	Book    studbook.Book
	Sale    YearlingSale // this year's or last year's; zero before the first
	Review  YearReview   // of the last turn of the year
	Career  *Career      // nil unless the track is a career's
	Careers []Career     // the best that have ended here, the best first
}

// A Breed is what keeps one generation like the last.
type Breed struct {
	Size     int            `json:"size"` // to which each new crop fills the Register
	Scale    breeding.Scale `json:"scale"`
	Standard breeding.Score `json:"standard"` // see breeding.Foal
	Par      breeding.Score `json:"par"`      // what the public takes the Standard to be
	LastNo   studbook.No    `json:"last_no"`
	LastID   engine.ID      `json:"last_id"`
}

// Year is the year at hand.
func (t *Time) Year() int { return YearOf(t.Meet) }

// Age returns the age in years of a horse in the Register. It is zero if time does not pass,
// when t is nil, and for a horse that has been added by hand during this meet.
func (t *Time) Age(id engine.ID) int {
	r, ok := t.Racer(id)
	if !ok {
		return 0
	}
	return r.Age(t.Year())
}

// Racer returns the stud book's record of a horse in the Register. A nil Time has none.
func (t *Time) Racer(id engine.ID) (studbook.Record, bool) {
	if t == nil {
		return studbook.Record{}, false
	}
	return t.Book.Racer(id)
}

// ExactAge returns a horse's age to the meet.
func (t *Time) ExactAge(r studbook.Record) breeding.Age {
	_, place := SeasonOf(t.Meet)
	return breeding.Age(r.Age(t.Year()))*breeding.Year + breeding.Age(place-1)
}

// ErrAgeless refuses what only a track with time has.
var ErrAgeless = errors.New("time does not pass at this track, so its horses neither age nor breed")

func (s *State) timedOnly() error {
	if s.time == nil {
		return ErrAgeless
	}
	return nil
}

// SetTime switches time on or off, between races. Off, the Track buys every owner's
// farm stock, the stud book is thrown away, and the horses in the Register stay as they are.
type SetTime struct{ On bool }

func (c SetTime) decide(t *turn) ([]Event, error) {
	if err := firstError(t.marshallOnly(), t.betweenRaces()); err != nil {
		return nil, err
	}
	switch n := len(t.Horses); {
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

// changeTime alters a new copy of the Time.
func (s *State) changeTime(alter func(*Time)) error {
	if s.time == nil {
		return ErrAgeless
	}
	next := *s.time
	alter(&next)
	s.time, s.ranking = &next, nil
	return nil
}

// timeSet begins time or brings its Breed up to date. With no Breed, it ends it.
type timeSet struct {
	Breed *Breed `json:"breed,omitempty"`
}

func (e timeSet) apply(s *State) error {
	if e.Breed == nil {
		s.time, s.genes, s.yearlingBids, s.ranking = nil, nil, nil, nil
		return nil
	}
	if s.time == nil {
		s.time, s.genes = &Time{Meet: s.meet.Number}, map[studbook.No]breeding.Genes{}
	}
	return firstError(s.changeTime(func(t *Time) { t.Breed = *e.Breed }), e.Breed.Scale.Validate())
}

// booked writes in the stud book. The genes are secret, and are kept only for the living.
type booked struct {
	Records []studbook.Record              `json:"records,omitempty"`
	Genes   map[studbook.No]breeding.Genes `json:"genes,omitempty"`
	Dropped []studbook.No                  `json:"dropped,omitempty"`
}

func (e booked) apply(s *State) error {
	if err := s.changeTime(func(t *Time) { t.Book = t.Book.With(e.Records, e.Dropped...) }); err != nil {
		return err
	}
	maps.Copy(s.genes, e.Genes)
	for _, r := range e.Records {
		if r.Stage == studbook.Gone {
			delete(s.genes, r.No)
		}
	}
	return nil
}

func book(records ...studbook.Record) Event { return booked{Records: records} }

func (s *State) timeRecords(put func(...Event)) {
	t := s.time
	if t == nil {
		return
	}
	put(timeSet{&t.Breed}, booked{Records: slices.Collect(t.Book.All()), Genes: s.genes}, t.Sale, t.Review)
	for _, bid := range s.yearlingBids {
		put(bid)
	}
	if t.Career != nil {
		put(careerSet{t.Career}, careersSet{t.Careers})
	}
}
