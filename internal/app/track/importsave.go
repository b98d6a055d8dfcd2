package track

import (
	"fmt"

	"hhr/internal/game"
	"hhr/internal/store"
)

// A merger changes a state in memory by a table's rows, and returns the events.
type merger func(*game.State) ([]game.Event, error)

// run makes an import, and unless it is a dry run saves it as one record.
func (im *importer) run(merge merger) error {
	do := im.mergeAndSave
	if im.dryRun {
		do = im.mergeOnly
	}
	if err := do(merge); err != nil {
		return fmt.Errorf("nothing has been imported.\n%w", err)
	}
	return nil
}

func (im *importer) mergeOnly(merge merger) error {
	state, err := store.Read(im.folder).Load()
	if err != nil {
		return err
	}
	_, err = merge(state)
	return err
}

func (im *importer) mergeAndSave(merge merger) error {
	s, err := store.Open(im.folder)
	if err != nil {
		return err
	}
	defer func() { _ = s.Close() }() // it only releases the lock, as exiting would
	state, err := s.Load()
	if err != nil {
		return err
	}
	events, err := merge(state)
	if err != nil || len(events) == 0 {
		return err
	}
	if !im.noBackup {
		im.kept, err = s.KeepCopy(im.progress.show)
		if err != nil {
			return fmt.Errorf("the track could not be backed up first: %w", err)
		}
	}
	err = s.Append([][]game.Event{events})
	if notice := s.Notice(); notice != "" {
		im.tell("%s", notice)
	}
	if err != nil {
		return err
	}
	im.stage(3)
	if err := s.Fold(state); err != nil {
		im.tell("The import is safe in the JOURNAL, but the REGISTER could not be rewritten: %v", err)
	}
	return nil
}
