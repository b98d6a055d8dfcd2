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

	maxAllLetters = 10_000 // on the track, and likewise
)

// A Letter is mail that is kept until its box is full.
type Letter struct {
	No   int       `json:"no"` // in its box, and never given twice
	From Actor     `json:"from"`
	To   Actor     `json:"to"`
	At   time.Time `json:"at"`
	Text string    `json:"text"`
	Read bool      `json:"read,omitzero"`
}

// AllPlayers is whom the Marshall writes to, to put a letter in every player's box. It is too long to be a tag.
const AllPlayers Actor = "EVERYONE"

// ParseBox reads whom a letter is for: a tag, the Marshall or AllPlayers.
func ParseBox(typed string) (Actor, error) {
	name := Actor(strings.ToUpper(strings.TrimSpace(typed)))
	if name == Marshall || name == AllPlayers {
		return name, nil
	}
	tag, err := engine.ParseTag(typed)
	return As(tag), err
}

// SendMail sends a letter to a person, to the Marshall or to AllPlayers.
type SendMail struct {
	To   Actor
	Text string
}

func (c SendMail) decide(t *turn) ([]Event, error) {
	text := cp437.Tidy(c.Text)
	if err := firstError(t.hasBox(t.by), checkLength("a letter", text, MaxLetter)); err != nil {
		return nil, err
	}
	if text == "" {
		return nil, errors.New("the letter is empty")
	}
	if c.To == AllPlayers {
		return t.circulate(text)
	}
	return []Event{t.letter(c.To, text)}, firstError(t.readsMail(c.To), t.hasRoom(c.To))
}

// circulate writes to every player whose box is not full.
func (t *turn) circulate(text string) (letters []Event, err error) {
	if t.by != Marshall {
		return nil, errors.New("only the Marshall can write to everyone")
	}
	for _, p := range t.Query(t.by).Addressees() {
		if !t.boxFull(As(p.Tag)) {
			letters = append(letters, t.letter(As(p.Tag), text))
		}
	}
	switch {
	case len(letters) == 0:
		return nil, errors.New("no player has a box with room for a letter")
	case !t.hasRoomFor(len(letters)):
		return nil, errMailFull
	}
	return letters, nil
}

var errMailFull = fmt.Errorf("the track is full: it keeps %d letters that have not been read", maxAllLetters)

// letter returns the next for a box.
func (t *turn) letter(to Actor, text string) Letter {
	return Letter{No: t.lastLetter[to] + 1, From: t.by, To: to, At: t.now, Text: text}
}

// hasRoom says why a box can take no more of the actor's letters, or returns nil.
func (t *turn) hasRoom(to Actor) error {
	waiting := 0
	for _, l := range t.mail[to] {
		if l.From == t.by && !l.Read {
			waiting++
		}
	}
	switch {
	case waiting >= MaxUnreadFrom && t.by != Marshall:
		return fmt.Errorf("%s has %d letters of yours still to read, which is the limit", to, MaxUnreadFrom)
	case t.boxFull(to):
		return fmt.Errorf("the box of %s is full, with %d letters still to read", to, MaxLetters)
	case !t.hasRoomFor(1):
		return errMailFull
	}
	return nil
}

func (s *State) boxFull(of Actor) bool { return s.unreadMail(of) >= MaxLetters }

// readsMail says why a letter would never be read, or returns nil.
func (s *State) readsMail(a Actor) error {
	p, err := s.player(engine.Tag(a))
	if err == nil && p.AtTable() {
		return fmt.Errorf("%s plays at the table, and has no screen to read mail on: write to %s", a, Marshall)
	}
	return s.hasBox(a)
}

func checkLength(what, text string, limit int) error {
	n := utf8.RuneCountInString(text)
	if n > limit {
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

// ReadMail says that the actor has read their letters, from one number through another.
type ReadMail struct{ From, Through int }

func (c ReadMail) decide(t *turn) ([]Event, error) {
	read := mailRead{By: t.by, From: c.From, Through: c.Through}
	if !slices.ContainsFunc(t.mail[t.by], func(l Letter) bool { return !l.Read && read.covers(l) }) {
		return nil, nil
	}
	return []Event{read}, nil
}

type mailRead struct {
	By      Actor `json:"by"`
	From    int   `json:"from,omitzero"`
	Through int   `json:"through"`
}

func (e mailRead) covers(l Letter) bool { return e.From <= l.No && l.No <= e.Through }

func (e mailRead) apply(s *State) error {
	for i, l := range s.mail[e.By] {
		s.mail[e.By][i].Read = l.Read || e.covers(l)
	}
	s.mailChanges++
	return nil
}

// RecallMail takes a player's unread letters out of every box, as when they are muted.
type RecallMail struct{ From engine.Tag }

func (c RecallMail) decide(t *turn) ([]Event, error) {
	recall := mailRecalled{As(c.From)}
	for _, box := range t.mail {
		if slices.ContainsFunc(box, recall.covers) {
			return []Event{recall}, t.marshallOnly()
		}
	}
	return nil, t.marshallOnly()
}

type mailRecalled struct {
	From Actor `json:"from"`
}

func (e mailRecalled) covers(l Letter) bool { return l.From == e.From && !l.Read }

func (e mailRecalled) apply(s *State) error {
	for to, box := range s.mail {
		s.setBox(to, slices.DeleteFunc(box, e.covers))
	}
	return nil
}
