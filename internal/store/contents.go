package store

import (
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"hhr/internal/disk"
)

// A part is a kind of file in a track's folder. The folder may be one that its
// owner keeps other things in, and files that are none of these are never touched.
type part int

const (
	foreign part = iota
	core         // REGISTER, STATE and JOURNAL, with their spares
	past         // the archive and the results
	club         // the Clubhouse's saves and scores
	secret       // keys and password hashes
)

const (
	clubDir = "CLUB"
	// maxOtherSize bounds each Clubhouse file and secret.
	maxOtherSize = 16 << 20
)

var (
	coreName     = regexp.MustCompile(`^(REGISTER|STATE|JOURNAL)(\.BAK|\.NEW|\.EDT)?$`)
	archivedName = regexp.MustCompile(`^ARCHIVE/M\d{4,9}/\d{8,18}\.JNL$`)
	resultName   = regexp.MustCompile(`^M(\d{4,9})R(\d\d)\.RCE$`)
)

// partOf says what a file is, and how long it may be.
func partOf(name string) (part, int64) {
	switch {
	case coreName.MatchString(name):
		return core, map[byte]int64{'R': MaxRegisterSize, 'S': MaxStateSize, 'J': MaxJournalSize}[name[0]]
	case archivedName.MatchString(name):
		return past, MaxJournalSize
	case resultName.MatchString(name):
		return past, MaxResultSize
	case strings.HasPrefix(name, clubDir+"/") && staysInside(name) && path.Base(name) != "LOCK" && path.Ext(name) != ".TMP":
		return club, maxOtherSize
	case name == "LOGINS" || name == "HOST.KEY" || name == "MARSHALL.KEY":
		return secret, maxOtherSize
	}
	return foreign, 0
}

// staysInside reports whether a name is within its folder on every system.
func staysInside(name string) bool {
	return fs.ValidPath(name) && filepath.IsLocal(name) &&
		!strings.ContainsFunc(name, func(r rune) bool { return r < ' ' || r == '\\' || r == ':' })
}

// contents lists the files of a track that are of the wanted parts.
func contents(f disk.Folder, want func(part) bool) (names []string, err error) {
	for dirs := []string{""}; len(dirs) > 0; dirs = dirs[1:] {
		entries, err := f.List(dirs[0])
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			name := path.Join(dirs[0], entry)
			if !strings.HasSuffix(entry, "/") {
				if p, _ := partOf(name); p != foreign && want(p) {
					names = append(names, name)
				}
			} else if dirs[0] != "" || name == archiveDir || name == clubDir {
				dirs = append(dirs, name)
			}
		}
	}
	return names, nil
}

// A Progress is told how far a long job has got. It may be nil.
type Progress func(doing string, done, total int)

func (p Progress) tell(doing string, done, total int) {
	if p != nil {
		p(doing, done, total)
	}
}

// each does something for every name, and reports as it goes.
func (p Progress) each(doing string, names []string, do func(name string) error) error {
	for i, name := range names {
		p.tell(doing, i, len(names))
		if err := do(name); err != nil {
			return err
		}
	}
	return nil
}
