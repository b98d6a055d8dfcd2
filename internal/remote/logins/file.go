package logins

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"net/netip"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"hhr/internal/disk"
	"hhr/internal/text/savefile"
)

// ErrNotSaved marks a failure to write the store. Its details are for the host.
var ErrNotSaved = errors.New("the track cannot save logins just now")

// Open reads the store at path, or starts one. The caller must be the only
// writer, as the holder of the track's lock is. A damaged file is left as it is.
func Open(path string) (*Store, error) {
	s, err := read(path)
	if err != nil {
		return nil, err
	}
	if s.gate.Word == "" {
		s.gate.Word = newGateWord()
	}
	text := s.encode()
	if err := disk.WriteFile(path, text, disk.Private); err != nil {
		return nil, err
	}
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return nil, err
	}
	s.file = &file{f: f}
	s.file.size.Store(int64(len(text)))
	return s, nil
}

// Check says what would stop Open. It only reads, and so works beside a server.
func Check(path string) error {
	_, err := read(path)
	return err
}

func read(path string) (*Store, error) {
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return newStore(), nil
	}
	if err != nil {
		return nil, err
	}
	s, err := parse(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return s, nil
}

// Close closes the store's file.
func (s *Store) Close() error { return s.file.f.Close() }

// A file grows by a line for each change, so a change costs the same however
// many players there are. Changes that wait together share one sync.
type file struct {
	f    *os.File
	size atomic.Int64

	syncing sync.Mutex
	synced  int64
}

// append adds a line. The store's lock is held.
func (f *file) append(line string) error {
	end := f.size.Load()
	n, err := f.f.WriteAt([]byte(line+savefile.LineEnd), end)
	if err != nil {
		return errors.Join(ErrNotSaved, err, f.f.Truncate(end))
	}
	f.size.Add(int64(n))
	return nil
}

func (f *file) sync() error {
	need := f.size.Load()
	f.syncing.Lock()
	defer f.syncing.Unlock()
	if f.synced >= need {
		return nil
	}
	size := f.size.Load()
	if err := f.f.Sync(); err != nil {
		return errors.Join(ErrNotSaved, err)
	}
	f.synced = size
	return nil
}

// The file is a header and then lines, of which the last on each subject counts:
//
//	GATE open FURLONG-4821
//	PLAYER AMY-K3F9 key=SHA256:... hash=$argon2id$... muted banned=203.0.113.9/32
var format = savefile.Format{Name: "HHR LOGINS", Version: 1}

func formatAccount(id ID, a Account) string {
	words := []string{"PLAYER", string(id)}
	for _, key := range a.Keys {
		words = append(words, "key="+key)
	}
	if a.hash != "" {
		words = append(words, "hash="+a.hash)
	}
	if a.Muted {
		words = append(words, "muted")
	}
	if a.Banned {
		words = append(words, "banned="+a.bannedFrom)
	}
	return strings.Join(words, " ")
}

func formatGate(g Gate) string {
	if g.Closed {
		return "GATE closed " + g.Word
	}
	return "GATE open " + g.Word
}

// encode returns the shortest file that says all that the store does.
func (s *Store) encode() []byte {
	lines := []string{format.String(), formatGate(s.gate)}
	for _, id := range slices.Sorted(maps.Keys(s.accounts)) {
		lines = append(lines, formatAccount(id, s.accounts[id]))
	}
	return []byte(strings.Join(lines, savefile.LineEnd) + savefile.LineEnd)
}

// parse reads a whole file. A last line with no end was cut off by a crash
// before it was confirmed, and is dropped.
func parse(data []byte) (*Store, error) {
	lines := savefile.NewScanner("", data)
	if _, err := lines.Header(format); err != nil {
		return nil, err
	}
	s := newStore()
	for lines.Scan() && lines.Ended() {
		apply, err := parseLine(lines.Text())
		if err != nil {
			return nil, lines.Fault(err)
		}
		apply(s)
	}
	return s, nil
}

func parseLine(line string) (func(*Store), error) {
	w := strings.Fields(line)
	switch {
	case len(w) == 3 && w[0] == "GATE" && (w[1] == "open" || w[1] == "closed"):
		return func(s *Store) { s.gate = Gate{Word: w[2], Closed: w[1] == "closed"} }, nil
	case len(w) >= 2 && w[0] == "PLAYER":
		a, err := parseAccount(w[2:])
		return func(s *Store) { s.set(ID(w[1]), a) }, err
	}
	return nil, errors.New("expected a GATE or a PLAYER")
}

func parseAccount(words []string) (a Account, err error) {
	for i, word := range words {
		name, value, _ := strings.Cut(word, "=")
		switch {
		case name == "key" && value != "" && !slices.Contains(a.Keys, value):
			a.Keys = append(a.Keys, value)
		case name == "hash" && value != "":
			a.hash = value
		case word == "muted":
			a.Muted = true
		case name == "banned" && (value == "" || isPrefix(value)):
			a.Banned, a.bannedFrom = true, value
		default:
			return a, fmt.Errorf("word %d makes no sense", i+3) // unquoted: it may be a secret
		}
	}
	return a, nil
}

func isPrefix(s string) bool {
	_, err := netip.ParsePrefix(s)
	return err == nil
}
