package game

import (
	"slices"
	"strings"

	"hhr/engine"
	"hhr/internal/text/cp437"
)

// guestTag is SuggestTag for a party, where people go by their first names. One that fits is the tag.
func guestTag(name string, taken func(engine.Tag) bool) engine.Tag {
	if words := plainWords(name); len(words) > 0 {
		tag, err := engine.ParseTag(words[0])
		if err == nil && !taken(tag) {
			return tag
		}
	}
	return SuggestTag(name, taken)
}

// plainWords splits a name into words of capitals and digits, with no accents.
func plainWords(name string) []string {
	return strings.FieldsFunc(strings.ToUpper(cp437.ASCII(name)), func(r rune) bool {
		return (r < 'A' || r > 'Z') && (r < '0' || r > '9')
	})
}

// GuestsCalled returns the guests of a race night whom some typed words could mean. It goes by tag,
// or failing that by the whole name, by one word of it, or by its first three letters or more.
func (q Query) GuestsCalled(text string) []Player {
	const fewestLetters = 3
	typed := strings.Join(plainWords(text), "")
	if typed == "" {
		return nil
	}
	whole := func(p Player) string { return strings.Join(plainWords(p.Name), "") }
	for _, fits := range []func(Player) bool{
		func(p Player) bool { return string(p.Tag) == typed },
		func(p Player) bool { return whole(p) == typed },
		func(p Player) bool { return len(typed) > 1 && slices.Contains(plainWords(p.Name), typed) },
		func(p Player) bool { return len(typed) >= fewestLetters && strings.HasPrefix(whole(p), typed) },
	} {
		found := slices.DeleteFunc(q.tonightsGuests(), func(p Player) bool { return !fits(p) })
		if len(found) > 0 {
			return found
		}
	}
	return nil
}
