package verbs

import (
	"errors"
	"fmt"
	"strings"

	"hhr/engine"
	"hhr/internal/report"
	"hhr/internal/text/cp437"
	"hhr/internal/text/english"
)

// ErrNoSuchHorse is wrapped by the error of a name that fits no horse.
var ErrNoSuchHorse = errors.New("no horse")

// FindHorse returns the one horse that an ID#, a name or a part of a name stands for.
// A beginning goes before a part from the middle.
func FindHorse(among engine.Register, text string) (engine.Horse, error) {
	const mostNamed = 4
	text = cp437.Tidy(text)
	if text == "" {
		return engine.Horse{}, errors.New("give a horse's name or ID#")
	}
	found := report.FindHorses(among, text)
	key := english.Key(text)
	begun := found.Select(func(h engine.Horse) bool { return strings.HasPrefix(english.Key(h.Name), key) })
	if len(begun) > 0 {
		found = begun
	}
	switch len(found) {
	case 0:
		return engine.Horse{}, fmt.Errorf("%w has the name or ID# \"%.30s\"", ErrNoSuchHorse, text)
	case 1:
		return found[0], nil
	}
	names := make([]string, len(found))
	for i, h := range found {
		names[i] = fmt.Sprintf("%s (ID# %d)", h.Name, h.ID)
	}
	return engine.Horse{}, fmt.Errorf("\"%.30s\" fits %d horses: %s", text, len(found), english.Some(names, mostNamed))
}
