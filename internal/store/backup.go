package store

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"time"

	"hhr/internal/disk"
	"hhr/internal/text/textfile"
)

// The limits on a backup.
const (
	MaxBackupSize     = 1 << 30 // as a zip file
	MaxBackupUnpacked = 8 << 30
	MaxBackupFiles    = 500_000
)

// backupMark is the comment of every zip that this package writes.
const backupMark = "HHR BACKUP 1"

// backupDir holds the copies that are made before a reset, a restore or a repair.
const backupDir = "BACKUPS"

// Backup returns a zip of the track as it stood at one moment, even if a game
// is going on. Keys and password hashes go in only if secrets is set.
func (r Reader) Backup(secrets bool, progress Progress) ([]byte, error) {
	snap, err := r.snapshot()
	if err != nil {
		return nil, classify(err)
	}
	p := newPacker()
	p.add(stateFile, snap.stateData)
	p.add(registerFile, snap.registerData)
	p.add(journalFile, snap.journalData[:snap.journal.size])
	if original, ok := snap.asWritten(r.folder, registerFile+spare); ok && snap.edited {
		p.add(registerFile+spare, original)
	}
	journals, err := archive(r.folder, 0, snap.journal.start.record)
	if err != nil {
		return nil, err
	}
	names, err := contents(r.folder, func(p part) bool { return p == past || p == club || p == secret && secrets })
	if err != nil {
		return nil, err
	}
	// A journal that has been archived since the snapshot is already in, as its JOURNAL.
	names = slices.DeleteFunc(names, func(name string) bool { return strings.HasPrefix(name, archiveDir+"/") })
	return p.finish(r.folder, append(journals, names...), progress)
}

// IsBackup reports whether a file's bytes are those of a backup.
func IsBackup(data []byte) bool {
	return bytes.HasPrefix(data, []byte("PK")) && bytes.HasSuffix(data, []byte(backupMark))
}

// HasSecrets reports whether a backup holds keys or password hashes.
func HasSecrets(backup []byte) bool {
	z, err := openZip("", backup)
	return err == nil && slices.ContainsFunc(z.names(), func(name string) bool {
		p, _ := partOf(name)
		return p == secret
	})
}

// keepCopy puts a track's files, sound or not, in the next free BACKUPS/nnnnnnnn.ZIP,
// and returns its path, or nothing if there are no files. The caller has the lock.
func keepCopy(f disk.Folder, progress Progress) (string, error) {
	names, err := contents(f, func(p part) bool { return p != secret })
	if err != nil || len(names) == 0 {
		return "", err
	}
	kept, err := f.List(backupDir)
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
	stem := fmt.Sprintf("%s/%08d", backupDir, last+1)
	data, err := newPacker().finish(oversizeAside{f, stem}, names, progress)
	if err != nil {
		return "", err
	}
	err = replace(f, stem+".ZIP", data)
	return f.Path(stem + ".ZIP"), err
}

// oversizeAside moves a file that is too large to read into a folder beside the zip that it should have gone in.
type oversizeAside struct {
	disk.Folder
	dir string
}

func (f oversizeAside) Read(name string, limit int64) ([]byte, error) {
	data, err := f.Folder.Read(name, limit)
	if errors.Is(err, textfile.ErrOverLimit) {
		return nil, cmp.Or(f.Rename(name, f.dir+"/"+name), fs.ErrNotExist)
	}
	return data, err
}

// replace writes a file so that a crash leaves either all of it or what was there before.
func replace(f disk.Folder, name string, data []byte) error {
	const scratch = "WRITING.TMP"
	err := inTurn(
		func() error { return f.Write(scratch, 0, data) },
		func() error { return f.Rename(scratch, name) },
		f.Flush,
	)
	if err != nil {
		_ = f.Remove(scratch) // to give back the room; the first error is the one to tell
	}
	return err
}

// A packer builds a zip, and keeps its first error.
type packer struct {
	out      bytes.Buffer
	zip      *zip.Writer
	files    int
	unpacked int64
	err      error
}

func newPacker() *packer {
	p := new(packer)
	p.zip = zip.NewWriter(&p.out)
	p.err = p.zip.SetComment(backupMark)
	return p
}

func (p *packer) add(name string, data []byte) {
	if p.err != nil {
		return
	}
	h := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()}
	h.SetMode(0o600)
	w, err := p.zip.CreateHeader(h)
	if err == nil {
		_, err = w.Write(data)
	}
	p.files, p.unpacked = p.files+1, p.unpacked+int64(len(data))
	if p.err = err; err == nil {
		p.err = withinLimits(p.files, p.unpacked)
	}
}

// finish adds files from a folder, and returns the zip. A backup that is too large to restore is refused.
func (p *packer) finish(f source, names []string, progress Progress) ([]byte, error) {
	err := progress.each("Backing up", names, func(name string) error {
		_, limit := partOf(name)
		data, err := f.Read(name, limit)
		switch {
		case errors.Is(err, fs.ErrNotExist): // erased since it was listed
		case err != nil:
			return err
		case p.out.Len() > MaxBackupSize:
			return textfile.TooLarge("the backup", MaxBackupSize)
		default:
			p.add(name, data)
		}
		return p.err
	})
	if err = cmp.Or(err, p.err, p.zip.Close()); err == nil && p.out.Len() > MaxBackupSize {
		err = textfile.TooLarge("the backup", MaxBackupSize)
	}
	return p.out.Bytes(), err
}

func withinLimits(files int, unpacked int64) error {
	if files > MaxBackupFiles || unpacked > MaxBackupUnpacked {
		return fmt.Errorf("a backup holds at most %d files and %d GB", MaxBackupFiles, MaxBackupUnpacked>>30)
	}
	return nil
}
