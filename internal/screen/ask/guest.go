package ask

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/session"
	"hhr/internal/text/english"
)

// GuestsCalled returns the guests of a race night whom some typed words could mean. A team's tag means none.
func GuestsCalled(s *session.Session, text string) []game.Player {
	return office.Ask(s.Office, func(q game.Query) []game.Player {
		if _, team := q.Syndicate(engine.Tag(text)); team {
			return nil
		}
		return q.GuestsCalled(text)
	})
}

// TagFor returns the tag of the guest whom some typed words mean, and refuses words that could mean several.
// Any others stand in for a tag as they are, for they may be a Stranger's.
func TagFor(s *session.Session, text string) (engine.Tag, error) {
	guests := GuestsCalled(s, text)
	switch len(guests) {
	case 0:
		return engine.Tag(text), nil
	case 1:
		return guests[0].Tag, nil
	}
	return "", fmt.Errorf("which %s? Use a tag: %s", text, whoIsWho(guests))
}

// whoIsWho gives the tags of a few guests with their names, or of more without.
func whoIsWho(guests []game.Player) string {
	if len(guests) > 2 {
		return SomeTags(guests)
	}
	return fmt.Sprintf("%s is %s, %s is %s", guests[0].Tag, guests[0].Name, guests[1].Tag, guests[1].Name)
}

// SomeTags lists the players' tags, or the first few and how many more.
func SomeTags(players []game.Player) string {
	const most = 4
	var tags []string
	for _, p := range players {
		tags = append(tags, string(p.Tag))
	}
	if len(tags) > most {
		tags = append(tags[:most-1], fmt.Sprint(len(tags)-most+1, " more"))
	}
	return english.List(tags)
}

// GuestBeginning returns a guest of a race night who goes by a word that begins with a letter.
func GuestBeginning(s *session.Session, letter string) (game.Player, bool) {
	guest := office.Ask(s.Office, func(q game.Query) game.Player {
		p, _ := q.GuestBeginning(letter)
		return p
	})
	return guest, guest.Tag != ""
}

// IsWord reports whether some text begins with a letter, as a name does and an amount or a post does not.
func IsWord(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLetter(first)
}

// couldBeName reports whether a newcomer might be called by some words.
func couldBeName(text string) bool {
	isFigure := func(word string) bool { return !IsWord(word) }
	fits := utf8.RuneCountInString(text) <= game.MaxPlayerName
	return fits && IsWord(text) && !slices.ContainsFunc(strings.Fields(text), isFigure)
}

// NoSuchGuest refuses what TagFor has left as it was typed, and names the nearest guest.
// It is nil for a tag that is in use, for a blank, and on a plain track.
func NoSuchGuest(s *session.Session, typed engine.Tag) error {
	if s.View().Night == nil || typed == "" {
		return nil
	}
	return office.Ask(s.Office, func(q game.Query) error {
		_, player := q.Player(typed)
		_, team := q.Syndicate(typed)
		if player || team {
			return nil
		}
		if p, ok := q.NearestGuest(string(typed)); ok {
			return fmt.Errorf("no guest is called %s. The nearest is %s (%s)", typed, p.Name, p.Tag)
		}
		return fmt.Errorf("no guest is called %s", typed)
	})
}
