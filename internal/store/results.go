package store

import (
	"io/fs"
	"slices"

	"hhr/internal/game"
	"hhr/internal/game/chart"
)

// SaveResult writes a race's .RCE file. The journal has the result already, so a failure loses nothing.
func (s *Store) SaveResult(r game.Result) error {
	if s.release == nil {
		return fs.ErrClosed
	}
	data, err := chart.Encode(r)
	if err != nil {
		return err
	}
	return explain(replace(s.folder, chart.FileName(r.Meet, r.Race), data))
}

// saveMissing writes the result files that a crash prevented.
func (s *Store) saveMissing(results []game.Result) {
	for _, r := range results {
		if !s.folder.Has(chart.FileName(r.Meet, r.Race)) {
			_ = s.SaveResult(r) // the track must open even where it cannot be written to
		}
	}
}

// resultFiles lists the result files.
func (r Reader) resultFiles() ([]string, error) {
	names, err := r.folder.List("")
	return slices.DeleteFunc(names, func(name string) bool { return !resultName.MatchString(name) }), err
}

// Result reads a race's result file. If that has been erased, the error is [fs.ErrNotExist].
func (r Reader) Result(meet, race int) (game.Result, error) {
	return r.readResult(chart.FileName(meet, race))
}

func (r Reader) readResult(name string) (game.Result, error) {
	data, err := r.folder.Read(name, maxResultSize)
	if err != nil {
		return game.Result{}, err
	}
	return chart.Decode(r.folder.Path(name), data)
}
