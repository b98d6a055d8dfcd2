package store

import (
	"slices"

	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/game/chart"
)

// SaveResult writes a race's .RCE file. The journal has the result already, so a failure loses nothing.
func (s *Store) SaveResult(r game.Result) error {
	data, err := chart.Encode(r)
	if err != nil {
		return err
	}
	return replace(s.folder, chart.FileName(r.Meet, r.Race), disk.Bytes(data))
}

// saveMissing writes the result files that a crash prevented.
func (s *Store) saveMissing(snap *snapshot) {
	missing := map[string]bool{}
	for _, name := range snap.results {
		if !s.folder.Has(name) {
			missing[name] = true
		}
	}
	if len(missing) == 0 {
		return
	}
	// The journal is read again, for all its results might not fit in memory at once.
	j, err := openJournal(journalFile, snap.journalData.First(snap.journal.size))
	for err == nil && j.next() {
		for _, event := range j.record.Events {
			if r, ok := game.ResultOf(event); ok && missing[chart.FileName(r.Meet, r.Race)] {
				_ = s.SaveResult(r) // the track must open even where it cannot be written to
			}
		}
	}
}

// resultFiles lists the result files.
func (r Reader) resultFiles() ([]string, error) {
	names, err := r.folder.List("")
	return slices.DeleteFunc(names, func(name string) bool { return !resultName.MatchString(name) }), err
}

// Result reads a race's result file. If that has been erased, the error is [io/fs.ErrNotExist].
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
