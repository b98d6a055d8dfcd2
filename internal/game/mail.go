package game

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"hhr/engine"
	"hhr/internal/text/cp437"
)

// Limits on mail, and on the message of the day.
const (
	MaxLetter     = 300 // characters
	MaxLetters    = 50  // in one box. A new one takes the place of the oldest that has been read
	MaxUnreadFrom = 10  // in one box, from one player
	MaxMessage    = 150 // characters

	maxAllLetters = 100_000
)

// A Letter is mail that is kept until its box is full.
type Letter struct {
	No   int       `json:"no"` // in its box
	From Actor     `json:"from"`
	To   Actor     `json:"to"`
	At   time.Time `json:"at"`
	Text string    `json:"text"`
	Read bool      `json:"read,omitzero"`
}

// ParseBox reads whom a letter is for: a tag, or the Marshall.
func ParseBox(typed string) (Actor, error) {
	if strings.EqualFold(strings.TrimSpace(typed), string(Marshall)) {
		return Marshall, nil
	}
	tag, err := engine.ParseTag(typed)
	return As(tag), err
}

// SendMail sends a letter to a person, or to the Marshall.
type SendMail struct {
	To   Actor
	Text string
}

func (c SendMail) decide(t *turn) ([]Event, error) {
	text := cp437.Tidy(c.Text)
	if err := firstError(t.hasBox(t.by), t.hasBox(c.To), checkLength("a letter", text, MaxLetter)); err != nil {
		return nil, err
	}
	box := t.mail[c.To]
	waiting := 0
	for _, l := range box {
		if l.From == t.by && !l.Read {
			waiting++
		}
	}
	switch {
	case text == "":
		return nil, errors.New("the letter is empty")
	case waiting >= MaxUnreadFrom && t.by != Marshall:
		return nil, fmt.Errorf("%s has %d letters of yours still to read, which is the limit", c.To, MaxUnreadFrom)
	case t.unreadMail(c.To) >= MaxLetters:
		return nil, fmt.Errorf("the box of %s is full, with %d letters still to read", c.To, MaxLetters)
	case t.letters >= maxAllLetters && len(box) < MaxLetters:
		return nil, fmt.Errorf("the track keeps %d letters, and is full", maxAllLetters)
	}
	letter := Letter{No: 1, From: t.by, To: c.To, At: t.now, Text: text}
	if len(box) > 0 {
		letter.No = box[len(box)-1].No + 1
	}
	return []Event{letter}, nil
}

func checkLength(what, text string, limit int) error {
	if n := utf8.RuneCountInString(text); n > limit {
		return fmt.Errorf("%s has at most %d characters, and this has %d", what, limit, n)
	}
	return nil
}

// hasBox says why an actor can have no mail, or returns nil.
func (s *State) hasBox(a Actor) error {
	if a == Marshall {
		return nil
	}
	p, err := s.player(engine.Tag(a))
	switch {
	case err != nil:
		return err
	case p.Computer():
		return fmt.Errorf("%s is a computer player, and reads no mail", a)
	}
	return nil
}

func (l Letter) apply(s *State) error {
	box := s.mail[l.To]
	read := slices.IndexFunc(box, func(old Letter) bool { return old.Read })
	if len(box) >= MaxLetters && read >= 0 {
		box = slices.Delete(box, read, read+1)
	}
	s.setBox(l.To, append(box, l))
	return s.hasBox(l.To)
}

func (s *State) setBox(of Actor, box []Letter) {
	s.letters += len(box) - len(s.mail[of])
	s.mail[of] = box
	if len(box) == 0 {
		delete(s.mail, of)
	}
}

func (s *State) unreadMail(of Actor) (n int) {
	for _, l := range s.mail[of] {
		if !l.Read {
			n++
		}
	}
	return n
}

// Mail lists the letters in the viewer's box, the earliest first. Nobody may ask about another's.
func (q Query) Mail() []Letter { return slices.Clone(q.s.mail[q.by]) }

// ReadMail says that the actor has read their letters, up to the one with a number.
type ReadMail struct{ Through int }

func (c ReadMail) decide(t *turn) ([]Event, error) {
	if !slices.ContainsFunc(t.mail[t.by], func(l Letter) bool { return !l.Read && l.No <= c.Through }) {
		return nil, nil
	}
	return []Event{mailRead{t.by, c.Through}}, nil
}

type mailRead struct {
	By      Actor `json:"by"`
	Through int   `json:"through"`
}

func (e mailRead) apply(s *State) error {
	for i, l := range s.mail[e.By] {
		s.mail[e.By][i].Read = l.Read || l.No <= e.Through
	}
	return nil
}

// RecallMail takes a player's unread letters out of every box, as when they are muted.
type RecallMail struct{ From engine.Tag }

func (c RecallMail) decide(t *turn) ([]Event, error) {
	return []Event{mailRecalled{As(c.From)}}, t.marshallOnly()
}

type mailRecalled struct {
	From Actor `json:"from"`
}

func (e mailRecalled) apply(s *State) error {
	for to, box := range s.mail {
		s.setBox(to, slices.DeleteFunc(box, func(l Letter) bool { return l.From == e.From && !l.Read }))
	}
	return nil
}

// SetMessage posts the message of the day. An empty one takes it down.
type SetMessage struct{ Text string }

func (c SetMessage) decide(t *turn) ([]Event, error) {
	text := cp437.Tidy(c.Text)
	return []Event{messageSet{text}}, firstError(t.marshallOnly(), checkLength("the message of the day", text, MaxMessage))
}

type messageSet struct {
	Text string `json:"text"`
}

func (e messageSet) apply(s *State) error {
	s.message = e.Text
	return nil
}
