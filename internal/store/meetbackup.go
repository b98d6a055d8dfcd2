package store

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path"
	"regexp"
	"slices"
	"strings"

	"hhr/internal/disk"
	"hhr/internal/disk/upgrade"
	"hhr/internal/game"
)

// KeptMeets is how many meets' backups a league keeps.
const KeptMeets = 5

var (
	meetDirName    = regexp.MustCompile(`^M\d{4,9}/$`)
	meetBackupName = regexp.MustCompile(`^\d{8}\.ZIP$`)
)

// meetBackup names the backup that follows a meet, by its number and its last day: BACKUPS/M0012/20270102.ZIP.
func meetBackup(m *game.MeetSummary) string {
	return fmt.Sprintf("%s/M%04d/%04d%02d%02d.ZIP", upgrade.Dir, m.Number, m.Date.Year, m.Date.Month, m.Date.Day)
}

// HasMeetBackup reports whether a meet has been backed up.
func (r Reader) HasMeetBackup(m *game.MeetSummary) bool { return r.folder.Has(meetBackup(m)) }

// BackUpMeet keeps a backup of the track as it stands, under the name of a meet that is over, and returns its path.
// It then erases the backups of all but the last few meets. One goroutine may call it beside the store's own.
//
// The logins are left out, or a restore would bring back keys that have been dropped and lift bans.
func (s *Store) BackUpMeet(m *game.MeetSummary) (string, error) {
	if err := s.Held(); err != nil {
		return "", err
	}
	r, name := s.Reader(), meetBackup(m)
	backup := func(w io.Writer) error { return r.Backup(w, false, nil) }
	if err := disk.ReplaceVia(r.folder, "BACKUP.TMP", name, backup); err != nil {
		return "", err
	}
	return r.folder.Path(name), eraseOldMeets(r.folder, name)
}

// eraseOldMeets spares the backup just made, even if a restore or a wrong clock has made it the oldest.
func eraseOldMeets(f disk.Folder, made string) error {
	names, err := listMeetBackups(f)
	for _, name := range names[:max(len(names)-KeptMeets, 0)] {
		if name == made {
			continue
		}
		err = errors.Join(err, f.Remove(name))
		_ = f.Remove(path.Dir(name)) // stays if there is anything else in it
	}
	return err
}

// MeetBackups lists the paths of the meets' backups, the oldest first.
func (r Reader) MeetBackups() ([]string, error) {
	names, err := listMeetBackups(r.folder)
	for i, name := range names {
		names[i] = r.folder.Path(name)
	}
	return names, err
}

// listMeetBackups goes by date before number, since a restore or a reset takes the numbers back.
func listMeetBackups(f disk.Folder) (names []string, err error) {
	dirs, err := f.List(upgrade.Dir)
	if err != nil {
		return nil, err
	}
	for _, dir := range dirs {
		if !meetDirName.MatchString(dir) {
			continue
		}
		dir = path.Join(upgrade.Dir, dir)
		files, err := f.List(dir)
		if err != nil {
			return nil, err
		}
		for _, file := range files {
			name := path.Join(dir, file)
			if meetBackupName.MatchString(file) && holdsBackup(f, name) {
				names = append(names, name)
			}
		}
	}
	slices.SortFunc(names, func(a, b string) int {
		return cmp.Or(strings.Compare(path.Base(a), path.Base(b)), cmp.Compare(len(a), len(b)), strings.Compare(a, b))
	})
	return names, nil
}

func holdsBackup(f disk.Folder, name string) bool {
	file, err := f.Open(name, MaxBackupSize)
	if err != nil {
		return false
	}
	defer file.Close()
	return IsBackup(file)
}
