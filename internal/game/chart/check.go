package chart

import (
	"cmp"
	"errors"
	"fmt"

	"hhr/engine"
	"hhr/engine/race"
	"hhr/engine/tote"
	"hhr/internal/game"
)

// No race comes near these, and they keep arithmetic on a file's figures in range.
const (
	maxDistance = 2 * race.Mile
	maxTime     = 600 * race.Second
)

// check makes sure that a race from a file can be charted and replayed.
func check(r game.Result) error {
	if err := cmp.Or(r.Conditions.Validate(), r.Course.Validate()); err != nil {
		return err
	}
	if r.Meet < 1 || r.Race < 1 || r.Race > engine.MaxRaces {
		return fmt.Errorf("there is no meet %d, race %d", r.Meet, r.Race)
	}
	if len(r.Fractions) > r.Conditions.Furlongs/2 || len(r.Finishers) == 1 {
		return errors.New("it has too many fractions, or too few runners")
	}
	var field tote.Field
	for _, f := range r.Finishers {
		if err := checkRunner(f.Runner); err != nil {
			return err
		}
		if field.Has(f.Post) || !validTime(f.Time) || !validDistances(f.Behind, f.Margin) {
			return fmt.Errorf("post %d did not finish as it says", f.Post)
		}
		field = field.With(f.Post)
	}
	for _, s := range r.Scratched {
		if err := checkRunner(s); err != nil {
			return err
		}
	}
	if n := len(r.Frames); n > 0 && (n != 2*r.Conditions.Furlongs+1 || r.Void()) {
		return fmt.Errorf("%d moves are not %d furlongs", n-1, r.Conditions.Furlongs)
	}
	for move, f := range r.Frames {
		if f.Move != move || f.Moves != len(r.Frames)-1 || !validFrame(f, field) {
			return fmt.Errorf("move %d is impossible", move)
		}
	}
	return nil
}

func checkRunner(r game.Runner) error {
	if r.Post < 1 || r.Post > race.MaxRunners || max(r.Silks.Body, r.Silks.Trim) >= game.Colors {
		return fmt.Errorf("post %d, or its colours, cannot be", r.Post)
	}
	return r.Horse.Validate()
}

// validFrame reports whether a frame has each of the field once, in order and on the course.
func validFrame(f race.Frame, field tote.Field) bool {
	var behind race.Distance
	for i, h := range f.Horses {
		inOrder := h.Place == i+1 && h.Behind >= behind
		onCourse := 0 <= h.Lane && h.Lane < race.MaxRunners && validDistances(h.Distance, h.Behind)
		if !field.Has(h.Post) || !inOrder || !onCourse {
			return false
		}
		field, behind = field.Without(h.Post), h.Behind
	}
	return field.Size() == 0 && validTime(f.Clock)
}

func validTime(t race.Time) bool { return 0 <= t && t <= maxTime }

func validDistances(a, b race.Distance) bool { return min(a, b) >= 0 && max(a, b) <= maxDistance }
