package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"slices"
	"strings"

	"hhr/internal/disk"
	"hhr/internal/text/textfile"
)

// errGap marks records that are no longer in the archive.
var errGap = errors.New("missing from the archive")

// History lists the records in order, from the first journal that was begun in
// the given meet or later; 0 gives them all. After an error it goes on with the
// next file, if the caller does.
func (r Reader) History(fromMeet int) iter.Seq2[Record, error] {
	return func(yield func(Record, error) bool) {
		// The live journal is opened first, so that a fold meanwhile neither hides a record nor repeats one.
		live, err := retryRead(r.folder, r.openLive)
		if err != nil {
			yield(Record{}, err)
			return
		}
		defer live.Close()
		archived, err := r.archivedBefore(live, fromMeet)
		if err != nil {
			yield(Record{}, err)
			return
		}
		h := history{folder: r.folder, yield: yield, known: fromMeet <= 1}
		for _, name := range archived {
			if !h.listArchived(name) {
				return
			}
		}
		h.list(journalFile, live)
	}
}

// openLive opens the JOURNAL or, in the midst of a fold, the one that is to be.
func (r Reader) openLive() (disk.File, error) {
	live, err := r.folder.Open(journalFile, maxJournalSize)
	if errors.Is(err, fs.ErrNotExist) && r.folder.Has(journalFile+newSuffix) {
		return r.folder.Open(journalFile+newSuffix, maxJournalSize)
	}
	return live, needed(r.folder, journalFile, err)
}

// archivedBefore lists the archived journals that come before the live one, from a meet on.
func (r Reader) archivedBefore(live disk.File, fromMeet int) ([]string, error) {
	j, err := openJournal(r.folder.Path(journalFile), live.First(live.Size()))
	if err != nil {
		return nil, err
	}
	return listArchive(r.folder, fromMeet, j.start.record)
}

// listArchive lists the archived journals from a meet on, that begin at or before a record.
func listArchive(f disk.Folder, fromMeet int, upTo int64) ([]string, error) {
	meets, err := f.List(archiveDir)
	if err != nil {
		return nil, err
	}
	var starts []header
	for _, dir := range meets {
		var start header
		if _, err := fmt.Sscanf(dir, "M%d/", &start.meet); err != nil || start.meet < fromMeet {
			continue
		}
		names, err := f.List(archiveDir + "/" + strings.TrimSuffix(dir, "/"))
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			_, err := fmt.Sscanf(name, "%d.JNL", &start.record)
			start.record-- // the name has the first record, which is the one after the header's
			if err == nil && start.record < upTo && archiveName(start) == archiveDir+"/"+dir+name {
				starts = append(starts, start)
			}
		}
	}
	slices.SortFunc(starts, func(a, b header) int { return cmp.Compare(a.record, b.record) })
	names := make([]string, len(starts))
	for i, start := range starts {
		names[i] = archiveName(start)
	}
	return names, nil
}

// history joins journals end to end.
type history struct {
	folder disk.Folder
	yield  func(Record, error) bool
	last   int64
	known  bool // the next record should be the one after last
}

func (h *history) listArchived(name string) bool {
	file, err := h.folder.Open(name, maxJournalSize)
	if err != nil {
		return h.skip(err)
	}
	defer file.Close()
	return h.list(name, file)
}

// skip yields the error of a journal that cannot be read, and reports whether to go on.
func (h *history) skip(err error) bool {
	h.known = false
	return h.yield(Record{}, err)
}

// list yields one journal's records, or the error of reading it, and reports whether to go on.
func (h *history) list(name string, file disk.File) bool {
	j, err := openJournal(h.folder.Path(name), file)
	if err != nil {
		return h.skip(err)
	}
	if h.known && j.start.record > h.last {
		gap := fmt.Errorf("records %d to %d, which came before it, are %w", h.last+1, j.start.record, errGap)
		if !h.yield(Record{}, &textfile.Error{File: h.folder.Path(name), Err: gap}) {
			return false
		}
	}
	for j.next() {
		if j.record.Number > h.last && !h.yield(j.record, nil) {
			return false
		}
	}
	h.last, h.known = max(h.last, j.last), j.err == nil
	return j.err == nil || h.yield(Record{}, j.err)
}
