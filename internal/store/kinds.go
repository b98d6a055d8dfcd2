package store

import (
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"hhr/internal/disk"
	"hhr/internal/game/chart"
	"hhr/internal/text/textfile"
)

// The files of a track.
const (
	registerFile = "REGISTER"
	stateFile    = "STATE"
	journalFile  = "JOURNAL"
	editedFile   = registerFile + editedSuffix
	loginsFile   = "LOGINS"
	archiveDir   = "ARCHIVE"
	clubDir      = "CLUB"

	newSuffix    = ".NEW" // written, and not yet in its place
	spareSuffix  = ".BAK" // a second copy, in case the first is damaged
	editedSuffix = ".EDT" // edited at a time when the edits could not be taken
)

// The most that each kind of file may hold, in bytes.
const (
	maxRegisterSize = 64 << 20
	maxStateSize    = 256 << 20
	maxJournalSize  = 1 << 30
	maxResultSize   = chart.MaxSize
	maxOtherSize    = 16 << 20
)

// maxLineSize is the most that one line of STATE or a journal may hold. The longest that
// the game makes, an import of 99,999 horses with every column at its widest, has 42 MB.
const maxLineSize = 64 << 20

var secretFiles = []string{loginsFile, "HOST.KEY", "HOSTEC.KEY", "HOSTRSA.KEY", "MARSHALL.KEY"}

var coreLimits = map[string]int64{registerFile: maxRegisterSize, stateFile: maxStateSize, journalFile: maxJournalSize}

// A fileKind says how a backup, a restore and a reset treat a file.
type fileKind int

const (
	foreignKind fileKind = iota // the user's own, and never touched
	coreKind                    // REGISTER, STATE and JOURNAL, with their spares
	historyKind                 // the archive and the results
	clubKind                    // the Clubhouse's saves and scores
	secretKind                  // keys and password hashes
)

var (
	coreName     = regexp.MustCompile(`^(REGISTER|STATE|JOURNAL)(\.BAK|\.NEW|\.EDT)?$`)
	archivedName = regexp.MustCompile(`^ARCHIVE/M\d{4,9}/\d{8,18}\.JNL$`)
	resultName   = regexp.MustCompile(`^M\d{4,9}R\d\d\.RCE$`)
)

// kindOf says what a file is, and how long it may be.
func kindOf(name string) (fileKind, int64) {
	switch {
	case coreName.MatchString(name):
		return coreKind, coreLimits[strings.TrimSuffix(name, path.Ext(name))]
	case archivedName.MatchString(name):
		return historyKind, maxJournalSize
	case resultName.MatchString(name):
		return historyKind, maxResultSize
	case path.Base(name) == "LOCK" || path.Ext(name) == ".TMP": // the Clubhouse has these too, and they are not saves
	case strings.HasPrefix(name, clubDir+"/") && staysInside(name):
		return clubKind, maxOtherSize
	case slices.Contains(secretFiles, name):
		return secretKind, maxOtherSize
	}
	return foreignKind, 0
}

// openLimited opens a file that is within the limit for its kind.
func openLimited(f disk.Folder, name string) (disk.File, error) {
	_, limit := kindOf(name)
	return f.Open(name, limit)
}

// A limitedWriter refuses to write a file that would be too long to read.
type limitedWriter struct {
	w           io.Writer
	name        string
	size, limit int64
}

func (l *limitedWriter) Write(p []byte) (int, error) {
	l.size += int64(len(p))
	if l.size > l.limit {
		return 0, textfile.TooLarge(l.name, l.limit)
	}
	return l.w.Write(p)
}

// staysInside reports whether a name is within its folder on every system.
func staysInside(name string) bool {
	return fs.ValidPath(name) && filepath.IsLocal(name) &&
		!strings.ContainsFunc(name, func(r rune) bool { return r < ' ' || r == '\\' || r == ':' })
}

// listFiles lists the files of a track that are of the given kinds.
func listFiles(f disk.Folder, kinds ...fileKind) (names []string, err error) {
	for dirs := []string{""}; len(dirs) > 0; dirs = dirs[1:] {
		entries, err := f.List(dirs[0])
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			name := path.Join(dirs[0], entry)
			if !strings.HasSuffix(entry, "/") {
				if k, _ := kindOf(name); slices.Contains(kinds, k) {
					names = append(names, name)
				}
			} else if dirs[0] != "" || name == archiveDir || name == clubDir {
				dirs = append(dirs, name)
			}
		}
	}
	return names, nil
}
