package ask

import (
	"slices"
	"strings"
	"time"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/session"
)

// How long a letter is held, to see whether the rest of a word follows it.
const (
	briefHold = 400 * time.Millisecond // which is hardly felt
	longHold  = 1500 * time.Millisecond
)

// Tags lists the tags that the session may need to type: any person's for the
// Marshall, and for a player those of their syndicates.
func Tags(s *session.Session) []string {
	return tagsOf(s, func(p game.Player) bool { return !p.Computer() })
}

// TableTags is Tags without those of the players who have screens of their own.
func TableTags(s *session.Session) []string { return tagsOf(s, game.Player.AtTable) }

func tagsOf(s *session.Session, wanted func(game.Player) bool) []string {
	return office.Ask(s.Office, func(q game.Query) (tags []string) {
		if !s.IsMarshall() {
			owner, _ := q.Owner(s.Me())
			return syndicateTags(owner.Syndicates)
		}
		for _, p := range q.Players(0, game.MaxPlayers).Items {
			if wanted(p) {
				tags = append(tags, string(p.Tag))
			}
		}
		return append(tags, syndicateTags(q.Syndicates())...)
	})
}

func syndicateTags(syndicates []game.Syndicate) (tags []string) {
	for _, y := range syndicates {
		tags = append(tags, string(y.Tag))
	}
	return tags
}

// Begins reports whether any of the words begins with prefix.
func Begins(words []string, prefix string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(word, prefix) })
}

// Word looks whether a key that has been pressed is the first letter of one of the words, typed whole and
// followed by a space. If so it returns the word. Every other key that it reads is kept for the next waits.
func Word(s *session.Session, first crt.Key, words []string) (string, error) {
	return readWord(s, first, words, briefHold, crt.Space)
}

func readWord(s *session.Session, first crt.Key, words []string, hold time.Duration, ends ...crt.Key) (string, error) {
	defer s.C.Save()()
	s.Hush()
	var read []crt.Event
	defer func() {
		for _, ev := range slices.Backward(read) {
			s.C.Unread(ev)
		}
	}()
	for typed := first.Upper().String(); Begins(words, typed); hold = longHold {
		ev, err := NextInput(s.C, hold)
		if err != nil || ev.Key == crt.Timeout {
			return "", err
		}
		if slices.Contains(ends, ev.Key) && slices.Contains(words, typed) {
			read = []crt.Event{ev}
			return typed, nil
		}
		read = append(read, ev)
		if !ev.Key.Printable() {
			break
		}
		typed += ev.Key.Upper().String()
	}
	return "", nil
}

// NextInput is Console.WaitFor that passes over news.
func NextInput(c *crt.Console, within time.Duration) (crt.Event, error) {
	for end := c.Now().Add(within); ; {
		ev, err := c.WaitUntil(end)
		if ev.Key != crt.News || err != nil {
			return ev, err
		}
	}
}
