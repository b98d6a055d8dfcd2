package report

import (
	"strconv"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/studbook"
	"hhr/internal/text/paper"
)

// A Need is what a track must have for a report to be offered at it.
type Need int

// The needs. The zero one is met by any track.
const (
	NeedsTime Need = iota + 1
	NeedsCareer
)

// Meets reports whether the track has what a report needs.
func (s Source) Meets(need Need) bool {
	if need == 0 || s.Look == nil {
		return need == 0
	}
	v, err := s.view()
	return err == nil && v.Time != nil && (need == NeedsTime || v.Time.Career != nil)
}

// lookInTime is look for a report that a plain track refuses.
func lookInTime[T any](src Source, get func(game.Query) (T, error)) (T, *game.View, error) {
	return look(src, func(q game.Query) (none T, err error) {
		if q.View().Time == nil {
			return none, game.ErrAgeless
		}
		return get(q)
	})
}

// timedView is view for such a report.
func (s Source) timedView() (*game.View, error) {
	v, err := s.view()
	if err == nil && v.Time == nil {
		err = game.ErrAgeless
	}
	return v, err
}

// listAcross adds the table, spread across the sheet. The first column gives way if it is too wide.
func (t Table) listAcross(d *paper.Doc, above ...paper.Line) {
	t.Columns = t.Columns.Fit(t.Rows)
	t.Columns[0].Width -= max(t.Columns.Width()-d.Columns(), 0)
	t.Columns = t.Columns.WidenForASCII(t.Rows, d.Columns()).Spread(d.Columns(), widestSpread)
	t.list(d, above...)
}

// ownerName names an owner in a sentence.
func ownerName(tag engine.Tag) string {
	if tag == engine.Track {
		return "the Track"
	}
	return string(tag)
}

// bestClass is a dash for a horse that has yet to race.
func bestClass(r studbook.Record) string {
	if r.Best == 0 {
		return "-"
	}
	return strconv.Itoa(int(r.Best))
}

func stageWord(t *game.Time, r studbook.Record) string {
	switch {
	case r.Stage == studbook.Young && r.Age(t.Year()) == 0:
		return "foal"
	case r.Stage == studbook.Young:
		return "yearling"
	case r.Stage == studbook.Stallion:
		return "at stud"
	case r.Stage == studbook.Gone:
		return "retired"
	}
	return string(r.Stage)
}

// Retired is said of an ID# that no horse has any longer.
const Retired = "That horse has retired, and left the Register."
