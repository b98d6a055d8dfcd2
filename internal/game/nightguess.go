package game

import (
	"slices"
	"strings"
)

// tonightsGuests are the players of a race night. A plain track has none.
func (q Query) tonightsGuests() (guests []Player) {
	if q.s.meet.Night == nil {
		return nil
	}
	for _, p := range q.s.active {
		guests = append(guests, p.Player)
	}
	return guests
}

// spellings are the words that a guest goes by: their tag, their whole name, and each word of it.
func spellings(p Player) []string {
	words := plainWords(p.Name)
	return append([]string{string(p.Tag), strings.Join(words, "")}, words...)
}

// GuestBeginning returns a guest whose tag, or a word of whose name, begins with some letters.
func (q Query) GuestBeginning(letters string) (Player, bool) {
	begins := func(word string) bool { return strings.HasPrefix(word, letters) }
	var found Player
	for _, p := range q.tonightsGuests() {
		if begins(string(p.Tag)) {
			return p, true
		}
		if found.Tag == "" && slices.ContainsFunc(spellings(p), begins) {
			found = p
		}
	}
	return found, found.Tag != ""
}

// Namesakes returns the other guests whose first name is this guest's tag.
func (q Query) Namesakes(of Player) []Player {
	return slices.DeleteFunc(q.tonightsGuests(), func(p Player) bool {
		return p.Tag == of.Tag || slices.Index(plainWords(p.Name), string(of.Tag)) != 0
	})
}

// NearestGuest returns the guest whom some typed words miss by the fewest letters, if that is two at most.
// A wrong first letter counts twice, or every short name would be near every other.
func (q Query) NearestGuest(text string) (Player, bool) {
	const mostWrong = 2
	typed := strings.Join(plainWords(text), "")
	if typed == "" {
		return Player{}, false
	}
	var nearest Player
	fewest := mostWrong + 1
	for _, p := range q.tonightsGuests() {
		for _, word := range spellings(p) {
			wrong := editDistance(typed, word)
			if !strings.HasPrefix(word, typed[:1]) {
				wrong++
			}
			if wrong < fewest {
				nearest, fewest = p, wrong
			}
		}
	}
	return nearest, fewest <= mostWrong
}

// editDistance counts the bytes that must be added, dropped or changed to turn a into b.
func editDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		above := slices.Clone(row)
		row[0] = i + 1
		for j := range len(b) {
			changed := above[j]
			if a[i] != b[j] {
				changed++
			}
			row[j+1] = min(changed, above[j+1]+1, row[j]+1)
		}
	}
	return row[len(b)]
}
