package game

import (
	"errors"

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
