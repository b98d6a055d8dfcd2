package clubhouse

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"time"

	"hhr/internal/disk"
	"hhr/internal/disk/upgrade"
	"hhr/internal/text/textfile"
)

// Limits bound what a Storage holds.
type Limits struct {
	Files int // how many
	Bytes int // the size of each
}

// The limits on each of a game's folders. A remote player has folders of their own.
var (
	LocalLimits  = Limits{Files: 500, Bytes: 8 << 20}
	RemoteLimits = Limits{Files: 20, Bytes: 1 << 20}
)

// ErrReadOnly refuses a remote player's change to the host's files.
var ErrReadOnly = errors.New("these files can be changed only at the track's own computer")

var (
	plainName  = regexp.MustCompile(`^[A-Z0-9_][A-Z0-9_-]{0,7}(\.[A-Z0-9]{1,3})?$`)
	deviceName = regexp.MustCompile(`^(CON|PRN|AUX|NUL|COM\d|LPT\d)(\.|$)`)
)

// PlainName returns a name as it is kept, in upper case, or says why it is not
// a plain 8.3 name.
func PlainName(name string) (string, error) {
	plain := strings.ToUpper(strings.TrimSpace(name))
	switch {
	case !plainName.MatchString(plain):
		return "", fmt.Errorf("%.20q will not do: a name is 1 to 8 letters, digits, - or _", name)
	case deviceName.MatchString(plain):
		return "", fmt.Errorf("%s will not do: it is the name of a device", plain)
	}
	return plain, nil
}

// A Storage is a folder of a game's files. Names are plain 8.3 names, such as
// "FRIDAY.SAV", in any case, and never paths. Its errors are fit to show a
// player. Several sessions may share a folder, each through a Storage of its own.
type Storage struct {
	folder   disk.Folder
	limits   Limits
	readOnly bool
	hidePath bool   // from a remote player
	backup   string // where Write has kept a file that it upgraded, until the player is told
}

// MemoryStorage returns an empty storage that touches no disk.
func MemoryStorage(limits Limits) *Storage { return &Storage{folder: new(disk.Memory), limits: limits} }

// ReadOnly reports whether Write and Remove are refused.
func (s *Storage) ReadOnly() bool { return s.readOnly }

// Where returns what to call a file in a message: its path for a local player,
// and its bare name for a remote one.
func (s *Storage) Where(name string) string {
	name = strings.ToUpper(name)
	if s.hidePath {
		return cmp.Or(name, "the files")
	}
	return s.folder.Path(name)
}

// List returns, in order, the names that end in suffix, such as ".SAV".
func (s *Storage) List(suffix string) ([]string, error) {
	names, err := s.folder.List("")
	if err != nil {
		return nil, s.fail("list", "", err)
	}
	return slices.DeleteFunc(names, func(name string) bool {
		plain, _ := PlainName(name)
		return plain != name || !strings.HasSuffix(name, strings.ToUpper(suffix))
	}), nil
}

// Read returns a file's contents. If there is none, the error is fs.ErrNotExist.
func (s *Storage) Read(name string) ([]byte, error) {
	name, err := PlainName(name)
	if err != nil {
		return nil, err
	}
	data, err := s.folder.Read(name, int64(s.limits.Bytes))
	return data, s.fail("read", name, err)
}

// Write makes or replaces a file. A crash leaves the old one or the new, whole.
// If the first lines show that the old one is in an earlier format, a copy of it
// is kept; if in a later format, it is not replaced.
func (s *Storage) Write(name string, data []byte) error {
	name, err := s.changeable(name)
	if err != nil {
		return err
	}
	if len(data) > s.limits.Bytes {
		return s.fail("save", name, textfile.ErrOverLimit)
	}
	names, err := s.List("")
	if err != nil {
		return err
	}
	if len(names) >= s.limits.Files && !slices.Contains(names, name) {
		return s.fail("save", name, fmt.Errorf("the limit is %d files, so erase one first", s.limits.Files))
	}
	backup, err := upgrade.Replace(s.folder, name, data, int64(s.limits.Bytes))
	s.backup = cmp.Or(backup, s.backup)
	return s.fail("save", name, err)
}

// Remove erases a file, if it is there.
func (s *Storage) Remove(name string) error {
	name, err := s.changeable(name)
	if err != nil {
		return err
	}
	return s.fail("erase", name, s.folder.Remove(name))
}

// lock keeps other sessions and processes from locking the folder until release is called.
func (s *Storage) lock() (release func() error, err error) {
	release, err = disk.AwaitLock(s.folder, 10*time.Second)
	if _, held := errors.AsType[*disk.HeldError](err); held {
		err = errors.New("another game may be holding it")
	}
	return release, s.fail("lock", "LOCK", err)
}

func (s *Storage) changeable(name string) (string, error) {
	if s.readOnly {
		return "", ErrReadOnly
	}
	return PlainName(name)
}

// fail words an error, and drops the system's own mention of a path, which a
// remote player must not see.
func (s *Storage) fail(verb, name string, err error) error {
	if err == nil {
		return nil
	}
	if errors.Is(err, textfile.ErrOverLimit) {
		err = fmt.Errorf("it is over the limit of %d KB", s.limits.Bytes>>10)
	}
	if inner, ok := errors.AsType[*fs.PathError](err); ok { // which may be one of several, joined
		err = inner
	}
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return fmt.Errorf("cannot %s %s: %w", verb, s.Where(name), err)
}
