package store

import (
	"cmp"
	"io/fs"
	"slices"
	"strconv"

	"hhr/internal/game"
	"hhr/internal/game/chart"
)

// A RaceID names a race that has been run.
type RaceID struct{ Meet, Race int }

// File returns the name of the race's result file, such as M0012R03.RCE.
func (id RaceID) File() string { return chart.FileName(id.Meet, id.Race) }

// SaveResult writes a race's .RCE file. The journal has the result already, so a failure loses nothing.
func (s *Store) SaveResult(r game.Result) error {
	if s.release == nil {
		return fs.ErrClosed
	}
	data, err := chart.Encode(r)
	if err != nil {
		return err
	}
	return explain(replace(s.folder, RaceID{r.Meet, r.Race}.File(), data))
}

// saveMissing writes the result files that a crash prevented.
func (s *Store) saveMissing(results []game.Result) {
	for _, r := range results {
		if !s.folder.Has(RaceID{r.Meet, r.Race}.File()) {
			_ = s.SaveResult(r) // the track must open even where it cannot be written to
		}
	}
}

// Results lists the races that have a result file, the earliest first.
func (r Reader) Results() ([]RaceID, error) {
	names, err := r.folder.List("")
	var ids []RaceID
	for _, name := range names {
		if m := resultName.FindStringSubmatch(name); m != nil {
			var id RaceID
			id.Meet, _ = strconv.Atoi(m[1]) // the pattern allows only digits
			id.Race, _ = strconv.Atoi(m[2])
			ids = append(ids, id)
		}
	}
	slices.SortFunc(ids, func(a, b RaceID) int { return cmp.Or(a.Meet-b.Meet, a.Race-b.Race) })
	return ids, err
}

// Result reads a race's result file. If that has been erased, the error is [fs.ErrNotExist].
func (r Reader) Result(meet, race int) (game.Result, error) {
	name := RaceID{meet, race}.File()
	data, err := r.folder.Read(name, maxResultSize)
	if err != nil {
		return game.Result{}, err
	}
	return chart.Decode(r.folder.Path(name), data)
}
