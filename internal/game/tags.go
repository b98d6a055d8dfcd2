package game

import (
	"slices"
	"strconv"
	"strings"

	"hhr/engine"
	"hhr/internal/text/cp437"
)

const maxTagLen = 5

// SuggestTag returns a tag for a name that is not one of those taken: JH for Jo Hill, and AMY for Amy.
// Failing those it takes more of the name, and then adds a number.
func SuggestTag(name string, taken func(engine.Tag) bool) engine.Tag {
	free := func(text string) bool {
		tag, err := engine.ParseTag(text)
		return err == nil && !taken(tag)
	}
	choices := tagsFrom(name)
	if i := slices.IndexFunc(choices, free); i >= 0 {
		return engine.Tag(choices[i])
	}
	for n := 2; ; n++ {
		number := strconv.Itoa(n)
		text := clip(choices[0], maxTagLen-len(number)) + number
		if len(number) == maxTagLen { // no letter would fit, so go on with a different one
			return SuggestTag(nextLetter(choices[0]), taken)
		}
		if free(text) {
			return engine.Tag(text)
		}
	}
}

// tagsFrom lists the tags that a name brings to mind, the likeliest first. Some may be too short.
func tagsFrom(name string) []string {
	plain := strings.ToUpper(cp437.ASCII(name))
	words := strings.FieldsFunc(plain, func(r rune) bool { return r < 'A' || r > 'Z' })
	if len(words) == 0 {
		return []string{"P"}
	}
	if len(words) == 1 {
		return []string{clip(words[0], 3), clip(words[0], 4), clip(words[0], 5)}
	}
	var initials string
	for _, word := range words {
		initials += word[:1]
	}
	first, last := words[0], words[len(words)-1]
	return []string{clip(initials, maxTagLen), clip(first, 3) + last[:1], first[:1] + clip(last, 3)}
}

func clip(letters string, n int) string { return letters[:min(len(letters), n)] }

// nextLetter returns the letter after the first of some capitals, and A after Z.
func nextLetter(letters string) string { return string('A' + (letters[0]-'A'+1)%26) }

func (s *State) tagTaken(tag engine.Tag) bool { return s.tagFree(tag) != nil }

// SuggestTag returns a tag for a name that no player or syndicate has, or has had.
func (q Query) SuggestTag(name string) engine.Tag {
	if q.s.meet.Night != nil {
		return guestTag(name, q.s.tagTaken)
	}
	return SuggestTag(name, q.s.tagTaken)
}
