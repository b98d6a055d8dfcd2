package game

import (
	"cmp"
	"fmt"
	"slices"

	"hhr/engine"
)

func (l Letter) apply(s *State) error {
	if l.To != Marshall && s.players[engine.Tag(l.To)] == nil {
		return fmt.Errorf("there is a letter for %.8q, who is not a player", l.To)
	}
	if l.No <= s.lastLetter[l.To] {
		return fmt.Errorf("letter %d for %s is out of order", l.No, l.To)
	}
	switch {
	case len(s.mail[l.To]) >= MaxLetters, s.letters >= maxAllLetters && oldestRead(s.mail[l.To]) >= 0:
		s.dropOldestRead(l.To)
	case s.letters >= maxAllLetters:
		s.dropOldestRead(s.boxWithOldestRead())
	}
	s.setBox(l.To, append(s.mail[l.To], l))
	s.lastLetter[l.To] = l.No
	return nil
}

// hasRoomFor reports whether the track can keep so many more letters, in place of those that have been read.
func (s *State) hasRoomFor(letters int) bool {
	if s.letters+letters <= maxAllLetters {
		return true
	}
	for of := range s.mail {
		letters += s.unreadMail(of)
	}
	return letters <= maxAllLetters
}

func oldestRead(box []Letter) int {
	return slices.IndexFunc(box, func(l Letter) bool { return l.Read })
}

func (s *State) dropOldestRead(of Actor) {
	i := oldestRead(s.mail[of])
	if i >= 0 {
		s.setBox(of, slices.Delete(s.mail[of], i, i+1))
	}
}

// boxWithOldestRead returns nobody's if no letter has been read.
func (s *State) boxWithOldestRead() Actor {
	var oldest Letter
	for _, box := range s.mail {
		i := oldestRead(box)
		if i >= 0 && (!oldest.Read || cmp.Or(box[i].At.Compare(oldest.At), cmp.Compare(box[i].To, oldest.To)) < 0) {
			oldest = box[i]
		}
	}
	return oldest.To
}

func (s *State) setBox(of Actor, box []Letter) {
	s.mailChanges++
	s.letters += len(box) - len(s.mail[of])
	s.mail[of] = box
	if len(box) == 0 {
		delete(s.mail, of)
	}
}

// boxKept is the number of the latest letter that a box has had.
type boxKept struct {
	Of   Actor `json:"of"`
	Last int   `json:"last"`
}

func (e boxKept) apply(s *State) error {
	s.lastLetter[e.Of] = max(s.lastLetter[e.Of], e.Last)
	return nil
}
