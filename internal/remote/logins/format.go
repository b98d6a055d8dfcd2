package logins

import (
	"errors"
	"fmt"
	"maps"
	"net/netip"
	"slices"
	"strings"

	"hhr/internal/text/savefile"
)

// The file is a header and then lines, of which the last on each subject counts:
//
//	GATE open FURLONG-4821
//	PLAYER AMY-K3F9 key=SHA256:... hash=$argon2id$... muted banned=203.0.113.9/32 picture=full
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
	return strings.Join(append(words, a.Preferences.words()...), " ")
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
	if strings.HasPrefix(format.String()+savefile.LineEnd, string(data)) {
		return newStore(), nil // it was cut before it said anything
	}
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
		case a.Preferences.set(name, value):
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
