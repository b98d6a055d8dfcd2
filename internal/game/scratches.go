package game

import (
	"slices"

	"hhr/engine"
)

// noteWithdrawn remembers, where there are trainers, that a horse has been taken out of a race before its draw.
func (s *State) noteWithdrawn(id engine.ID) {
	if s.time != nil && !slices.Contains(s.meet.Withdrawn, id) {
		s.meet.Withdrawn = append(slices.Clip(s.meet.Withdrawn), id)
	}
}

// Scratched reports whether a horse has been taken out of a race at this meet.
// It knows of one that was taken out before the draw only if time passes at the track.
func (q Query) Scratched(id engine.ID) bool {
	isOut := func(r Runner) bool { return r.Horse.ID == id && r.Scratched }
	wasOut := func(r Result) bool { return slices.ContainsFunc(r.Scratched, isOut) }
	return slices.Contains(q.s.meet.Withdrawn, id) || slices.ContainsFunc(q.s.meet.Results, wasOut) ||
		q.s.field != nil && slices.ContainsFunc(q.s.field.Runners, isOut)
}
