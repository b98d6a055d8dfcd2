package nightsetup

import (
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/night"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/cp437"
	"hhr/internal/text/english"
)

// A guestList is the names that have been entered. One that will not do stays on it, to be mended.
type guestList struct {
	names    []string
	signedUp []string     // filled in from the track, and not typed
	remote   []engine.Tag // those of them who play from elsewhere
}

// split finds the names in a line that was typed, or in a paste.
func split(text string) (names []string) {
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == '\n' }) {
		if name := cp437.Tidy(part); name != "" {
			names = append(names, name)
		}
	}
	return names
}

func isFaulty(name string) bool { return game.CheckGuestName(name) != nil }

// fault says what is wrong with a faulty name.
func fault(name string) string { return english.Sentence(game.CheckGuestName(name)) }

func has(names []string, name string) bool {
	return slices.ContainsFunc(names, func(other string) bool { return strings.EqualFold(other, name) })
}

// add puts names at the end of the list, and returns what should be said of them.
func (l *guestList) add(names []string) crt.Row { return l.insert(len(l.names), names) }

// insert is add at any place.
func (l *guestList) insert(at int, names []string) (news crt.Row) {
	for i, name := range names {
		again := has(l.names, name)
		switch {
		case again && has(l.signedUp, name):
			news = crt.Row{Text: name + " is on the list already.", Attr: widgets.Head}
			continue
		case len(l.names) == night.MaxGuests:
			const full = "A night holds %d guests. Left out: %d, from %.20s on."
			return crt.Row{Text: fmt.Sprintf(full, night.MaxGuests, len(names)-i, name), Attr: widgets.Bad}
		case again:
			const twice = "Two are called %.20s. The up arrow changes one."
			news = crt.Row{Text: fmt.Sprintf(twice, name), Attr: widgets.Head}
		}
		l.names = slices.Insert(l.names, at, name)
		at++
	}
	return news
}

func (l *guestList) remove(at int) { l.names = slices.Delete(l.names, at, at+1) }

// firstFault returns the place of the first name that will not do, or -1.
func (l *guestList) firstFault() int { return slices.IndexFunc(l.names, isFaulty) }

// seat returns a player for each name, and then those who play from elsewhere. A faulty name has no tag.
func (l *guestList) seat(q game.Query) ([]game.Player, error) {
	guests, err := q.Guests(slices.DeleteFunc(slices.Clone(l.names), isFaulty), l.remote)
	for i, name := range l.names {
		if err != nil || isFaulty(name) {
			guests = slices.Insert(guests, i, game.Player{Name: name})
		}
	}
	return guests, err
}
