// Package upgrade is how saved files move to a newer format, for the track and
// the Clubhouse alike.
//
// A reader takes every released version, and changes nothing. Only a writer
// that has read its files whole upgrades them, so a damaged or newer file is
// never touched. It first copies the old files to a folder such as
// BACKUPS/FORMAT1, and then replaces them in one atomic step. A crash before
// that step leaves the old files in use, and the next writer starts again.
package upgrade

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"golang.org/x/text/encoding/charmap"

	"hhr/internal/disk"
	"hhr/internal/text/savefile"
	"hhr/internal/text/textfile"
)

// Dir is the folder below which old files are kept.
const Dir = "BACKUPS"

// Run keeps the old files, given by name, which are in the given version. Then
// it calls commit, which must put the new ones in their place atomically. It
// returns the path of the folder of old files once they are safe, even if commit fails.
func Run(f disk.Folder, version int, old map[string]disk.File, commit func() error) (kept string, err error) {
	dir := fmt.Sprintf("%s/FORMAT%d", Dir, version)
	// Old files can come back, as from a restored backup, and must not displace those kept before.
	for n := 2; holdsOthers(f, dir, old); n++ {
		dir = fmt.Sprintf("%s/FORMAT%d.%d", Dir, version, n)
	}
	for _, name := range slices.Sorted(maps.Keys(old)) {
		if err := disk.ReplaceFrom(f, dir+"/"+name, old[name].Contents()); err != nil {
			return "", err
		}
	}
	return f.Path(dir), commit()
}

// holdsOthers reports whether dir has a different file under any of the names.
func holdsOthers(f disk.Folder, dir string, files map[string]disk.File) bool {
	for name, file := range files {
		if !disk.Holds(f, dir+"/"+name, file) && f.Has(dir+"/"+name) {
			return true
		}
	}
	return false
}

// Replace is [disk.Folder.Replace] for a file that stands alone and is at most
// limit bytes long. It compares the first lines of the file and of data. An older
// version is upgraded, as by [Run], and a newer one is refused. If there was
// nothing to upgrade, kept is empty.
func Replace(f disk.Folder, name string, data []byte, limit int64) (kept string, err error) {
	commit := func() error { return f.Replace(name, data) }
	old, err := f.Read(name, limit)
	if errors.Is(err, fs.ErrNotExist) {
		return "", commit()
	}
	if err != nil {
		return "", err
	}
	format := savefile.FormatOf(firstLine(data))
	version, _, err := format.Parse(firstLine(old))
	if savefile.IsNewer(err) {
		return "", err
	}
	version = max(version, 1) // a file whose version cannot be read may be of the oldest, and so is kept
	if version >= format.Version {
		return "", commit()
	}
	return Run(f, version, map[string]disk.File{name: disk.FileOf(old)}, commit)
}

// firstLine returns the first line that is not blank or a comment.
func firstLine(data []byte) string {
	text, _ := textfile.Decode("", data, charmap.CodePage437) // what is not text has no first line
	lines := savefile.NewScanner("", []byte(text))
	lines.Comments = true
	lines.Scan()
	return lines.Text()
}

// Notice tells a user where the old files have been kept.
func Notice(kept string) string {
	return "The files have been upgraded for this version of the game. The old ones are kept in " + kept + "."
}

// Brief is [Notice] for one line of a menu, where it takes no key from a script or a typist.
const Brief = "The files have been upgraded. The old ones are in the " + Dir + " folder."
