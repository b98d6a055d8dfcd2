package clubhouse

import (
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"
)

// Limits bound what a Storage holds.
type Limits struct {
	Files int // how many
	Bytes int // the size of each
}

// The limits on each game's shelves. A remote player has shelves of their own.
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

// A medium keeps whole files under plain names.
type medium interface {
	names() ([]string, error)
	// read may stop once it has more than limit bytes.
	read(name string, limit int) ([]byte, error)
	write(name string, data []byte) error
	remove(name string) error
	where(name string) string
	// exclusively runs f while no other session or process is in such a call.
	exclusively(f func() error) error
}

// A Storage is a place for a game's files. Names are plain 8.3 names, such as
// "FRIDAY.SAV", in any case, and never paths. Its errors are fit to show a
// player, and it is safe for concurrent use.
type Storage struct {
	medium   medium
	limits   Limits
	readOnly bool
}

// Limits returns what the storage may hold.
func (s *Storage) Limits() Limits { return s.limits }

// ReadOnly reports whether Write and Remove are refused.
func (s *Storage) ReadOnly() bool { return s.readOnly }

// Where returns what to call a file in a message: its path for a local player,
// and its bare name for a remote one.
func (s *Storage) Where(name string) string { return s.medium.where(strings.ToUpper(name)) }

// List returns, in order, the names that end in suffix, such as ".SAV".
func (s *Storage) List(suffix string) ([]string, error) {
	names, err := s.medium.names()
	if err != nil {
		return nil, s.fail("list", "", err)
	}
	suffix = strings.ToUpper(suffix)
	names = slices.DeleteFunc(names, func(n string) bool { return !strings.HasSuffix(n, suffix) })
	slices.Sort(names)
	return slices.Compact(names), nil
}

// Read returns a file's contents. If there is none, the error is fs.ErrNotExist.
func (s *Storage) Read(name string) ([]byte, error) {
	name, err := PlainName(name)
	if err != nil {
		return nil, err
	}
	data, err := s.medium.read(name, s.limits.Bytes)
	if err == nil {
		err = s.fits(data)
	}
	if err != nil {
		return nil, s.fail("read", name, err)
	}
	return data, nil
}

// Write makes or replaces a file. A crash leaves the old one or the new, whole.
func (s *Storage) Write(name string, data []byte) error {
	name, err := s.changeable(name)
	if err != nil {
		return err
	}
	if err := s.fits(data); err != nil {
		return s.fail("save", name, err)
	}
	names, err := s.List("")
	if err != nil {
		return err
	}
	if len(names) >= s.limits.Files && !slices.Contains(names, name) {
		return s.fail("save", name, fmt.Errorf("the limit is %d files, so erase one first", s.limits.Files))
	}
	return s.fail("save", name, s.medium.write(name, data))
}

// Remove erases a file, if it is there.
func (s *Storage) Remove(name string) error {
	name, err := s.changeable(name)
	if err != nil {
		return err
	}
	if err := s.medium.remove(name); !errors.Is(err, fs.ErrNotExist) {
		return s.fail("erase", name, err)
	}
	return nil
}

func (s *Storage) changeable(name string) (string, error) {
	if s.readOnly {
		return "", ErrReadOnly
	}
	return PlainName(name)
}

func (s *Storage) fits(data []byte) error {
	if len(data) > s.limits.Bytes {
		return fmt.Errorf("it is over the limit of %d KB", s.limits.Bytes>>10)
	}
	return nil
}

// fail words an error, and drops the system's own mention of a path, which a
// remote player must not see.
func (s *Storage) fail(verb, name string, err error) error {
	if err == nil {
		return nil
	}
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return fmt.Errorf("cannot %s %s: %w", verb, s.medium.where(name), err)
}
