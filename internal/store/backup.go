package store

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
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

// Backup returns a zip of the track as it stood at one moment, even if a game
// is going on. Keys and password hashes go in only if secrets is set.
func (r Reader) Backup(secrets bool, progress Progress) ([]byte, error) {
	snap, err := r.snapshot()
	if err != nil {
		return nil, classify(err)
	}
	core := snap.coreFiles(r.folder)
	core[journalFile] = snap.journalData[:snap.journal.size]
	journals, err := listArchive(r.folder, 0, snap.journal.start.record)
	if err != nil {
		return nil, err
	}
	kinds := []fileKind{historyKind, clubKind}
	if secrets {
		kinds = append(kinds, secretKind)
	}
	names, err := listFiles(r.folder, kinds...)
	if err != nil {
		return nil, err
	}
	// A journal that has been archived since the snapshot is already in, as its JOURNAL.
	names = slices.DeleteFunc(names, func(name string) bool { return strings.HasPrefix(name, archiveDir+"/") })
	names = slices.Concat(slices.Sorted(maps.Keys(core)), journals, names)
	return pack(names, progress, func(name string) ([]byte, error) {
		if data, ok := core[name]; ok {
			return data, nil
		}
		return readLimited(r.folder, name)
	})
}

// IsBackup reports whether a file's bytes are those of a backup.
func IsBackup(data []byte) bool {
	return bytes.HasPrefix(data, []byte("PK")) && bytes.HasSuffix(data, []byte(backupFormat.String()))
}

// HasSecrets reports whether a backup holds keys or password hashes.
func HasSecrets(backup []byte) bool {
	z, err := openZip("", backup)
	return err == nil && slices.ContainsFunc(z.names(), func(name string) bool {
		k, _ := kindOf(name)
		return k == secretKind
	})
}

// KeepCopy backs the track up in its own BACKUPS folder, and returns the path of the copy.
func (s *Store) KeepCopy(progress Progress) (string, error) {
	kept, err := backUpInFolder(s.folder, progress)
	return kept, explain(err)
}

// backUpInFolder puts a track's files, sound or not, in the next free BACKUPS/nnnnnnnn.ZIP,
// and returns its path, or nothing if there are no files. The caller has the lock.
func backUpInFolder(f disk.Folder, progress Progress) (string, error) {
	names, err := listFiles(f, coreKind, historyKind, clubKind)
	if err != nil || len(names) == 0 {
		return "", err
	}
	kept, err := f.List(upgrade.Dir)
	if err != nil {
		return "", err
	}
	last := 0
	for _, name := range kept {
		var n int
		if _, err := fmt.Sscanf(name, "%8d", &n); err == nil {
			last = max(last, n)
		}
	}
	stem := fmt.Sprintf("%s/%08d", upgrade.Dir, last+1)
	data, err := pack(names, progress, func(name string) ([]byte, error) {
		data, err := readLimited(f, name)
		if errors.Is(err, textfile.ErrOverLimit) { // too large to pack, so it is moved beside the zip
			return nil, cmp.Or(f.Rename(name, stem+"/"+name), fs.ErrNotExist)
		}
		return data, err
	})
	if err != nil {
		return "", err
	}
	err = replace(f, stem+".ZIP", data)
	return f.Path(stem + ".ZIP"), err
}

// replace writes a file atomically. The caller has the lock.
func replace(f disk.Folder, name string, data []byte) error {
	return disk.ReplaceVia(f, "WRITING.TMP", name, data)
}

// pack returns a zip of the named files. One that would be too large to restore is refused.
func pack(names []string, progress Progress, read func(name string) ([]byte, error)) ([]byte, error) {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	files, unpacked := 0, int64(0)
	checkSize := func() error {
		if out.Len() > MaxBackupSize {
			return textfile.TooLarge("the backup", MaxBackupSize)
		}
		return withinLimits(files, unpacked)
	}
	err := progress.each("Backing up", names, func(name string) error {
		data, err := read(name)
		if errors.Is(err, fs.ErrNotExist) {
			return nil // erased since it was listed
		}
		if err != nil {
			return err
		}
		files++
		unpacked += int64(len(data))
		return cmp.Or(addToZip(w, name, data), checkSize())
	})
	err = cmp.Or(err, w.SetComment(backupFormat.String()), w.Close(), checkSize())
	return out.Bytes(), err
}

func addToZip(w *zip.Writer, name string, data []byte) error {
	h := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()}
	h.SetMode(disk.Private)
	file, err := w.CreateHeader(h)
	if err == nil {
		_, err = file.Write(data)
	}
	return err
}

func withinLimits(files int, unpacked int64) error {
	if files > maxBackupFiles || unpacked > maxBackupUnpacked {
		return fmt.Errorf("a backup holds at most %d files and %d GB", maxBackupFiles, maxBackupUnpacked>>30)
	}
	return nil
}
