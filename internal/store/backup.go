package store

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"time"

	"hhr/internal/disk"
	"hhr/internal/disk/upgrade"
	"hhr/internal/text/savefile"
	"hhr/internal/text/textfile"
)

// The limits on a backup.
const (
	MaxBackupSize     = 1 << 30 // as a zip file
	maxBackupUnpacked = 8 << 30
	maxBackupFiles    = 500_000
)

// backupFormat is the comment of every zip that this package writes. Its version
// is that of the zip's layout, for the files inside give their own.
var backupFormat = savefile.Format{Name: "HHR BACKUP", Version: 1}

// Backup writes a zip of the track as it stood at one moment, even if a game
// is going on. Keys and password hashes go in only if secrets is set.
func (r Reader) Backup(w io.Writer, secrets bool, progress Progress) error {
	snap, err := r.snapshot()
	if err != nil {
		return classify(err)
	}
	defer snap.close()
	core := snap.registerFiles(r.folder)
	core[stateFile] = snap.stateData
	core[journalFile] = disk.File{SectionReader: snap.journalData.First(snap.journal.size)}
	journals, err := listArchive(r.folder, 0, snap.journal.start.record)
	if err != nil {
		return err
	}
	kinds := []fileKind{historyKind, clubKind}
	if secrets {
		kinds = append(kinds, secretKind)
	}
	names, err := listFiles(r.folder, kinds...)
	if err != nil {
		return err
	}
	// A journal that has been archived since the snapshot is already in, as its JOURNAL.
	names = slices.DeleteFunc(names, func(name string) bool { return strings.HasPrefix(name, archiveDir+"/") })
	names = slices.Concat(slices.Sorted(maps.Keys(core)), journals, names)
	return pack(w, names, progress, func(name string) (disk.File, error) {
		if file, ok := core[name]; ok {
			return file, nil
		}
		return openLimited(r.folder, name)
	})
}

// IsBackup reports whether a file begins and ends as a backup does.
func IsBackup(file disk.File) bool {
	hasAt := func(offset int64, want string) bool {
		found := make([]byte, len(want))
		n, _ := file.ReadAt(found, offset) // what cannot be read is no backup
		return string(found[:n]) == want
	}
	comment := backupFormat.String()
	return hasAt(0, "PK") && hasAt(file.Size()-int64(len(comment)), comment)
}

// HasSecrets reports whether a backup holds keys or password hashes.
func HasSecrets(backup disk.File) bool {
	z, err := openZip("", backup)
	return err == nil && slices.ContainsFunc(z.names(), func(name string) bool {
		k, _ := kindOf(name)
		return k == secretKind
	})
}

// MadeAt returns when a backup was made.
func MadeAt(backup disk.File) (time.Time, error) {
	z, err := openZip("the backup", backup)
	if err != nil {
		return time.Time{}, err
	}
	var last time.Time
	for _, file := range z.files {
		if file.Modified.After(last) {
			last = file.Modified
		}
	}
	return last, nil
}

// KeepCopy backs the track up in its own BACKUPS folder, and returns the path of the copy.
func (s *Store) KeepCopy(progress Progress) (string, error) {
	return backUpInFolder(s.folder, progress)
}

// KeepLiveCopy is KeepCopy for a track whose office is open. Any goroutine may call it.
func (s *Store) KeepLiveCopy() (string, error) {
	s.copying.Lock()
	defer s.copying.Unlock()
	if err := s.Held(); err != nil {
		return "", err
	}
	stem, err := nextBackup(s.folder)
	if err != nil {
		return "", err
	}
	backup := func(w io.Writer) error { return s.Reader().Backup(w, false, nil) }
	if err := disk.ReplaceVia(s.folder, "COPY.TMP", stem+".ZIP", backup); err != nil {
		return "", err
	}
	return s.folder.Path(stem + ".ZIP"), nil
}

// backUpInFolder puts a track's files, sound or not, in the next free BACKUPS/nnnnnnnn.ZIP,
// and returns its path, or nothing if there are no files. The caller has the lock.
func backUpInFolder(f disk.Folder, progress Progress) (string, error) {
	names, err := listFiles(f, coreKind, historyKind, clubKind)
	if err != nil || len(names) == 0 {
		return "", err
	}
	stem, err := nextBackup(f)
	if err != nil {
		return "", err
	}
	var oversize []string
	open := func(name string) (disk.File, error) {
		file, err := openLimited(f, name)
		if errors.Is(err, textfile.ErrOverLimit) {
			oversize = append(oversize, name)
			err = fs.ErrNotExist
		}
		return file, err
	}
	if err := replace(f, stem+".ZIP", func(w io.Writer) error { return pack(w, names, progress, open) }); err != nil {
		return "", err
	}
	for _, name := range oversize { // too large to pack, so it is moved beside the zip
		if err := f.Rename(name, stem+"/"+name); err != nil {
			return "", err
		}
	}
	return f.Path(stem + ".ZIP"), f.Flush()
}

// nextBackup returns the next free name in BACKUPS, without a suffix.
func nextBackup(f disk.Folder) (string, error) {
	kept, err := f.List(upgrade.Dir)
	last := 0
	for _, name := range kept {
		var n int
		if _, err := fmt.Sscanf(name, "%8d", &n); err == nil {
			last = max(last, n)
		}
	}
	return fmt.Sprintf("%s/%08d", upgrade.Dir, last+1), err
}

// replace writes a file atomically. The caller has the lock.
func replace(f disk.Folder, name string, contents disk.Contents) error {
	return disk.ReplaceVia(f, "WRITING.TMP", name, contents)
}
