package logins

import (
	"crypto/rand"
	"crypto/subtle"
	"maps"
	"math/big"
	"strings"
	"time"
	"unicode"
)

// CodeLife is how long a one-time code lasts, unless the track stops first.
const CodeLife = 15 * time.Minute

// A Gate is what stands between a newcomer and an account.
type Gate struct {
	Word   string
	Closed bool // to all newcomers, with the word or without
}

// IsWord reports whether typed is the gate word, in any case and spacing.
func (g Gate) IsWord(typed string) bool {
	return subtle.ConstantTimeCompare([]byte(BareWord(typed)), []byte(BareWord(g.Word))) == 1
}

// Gate returns the gate as it stands.
func (s *Store) Gate() Gate {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.gate
}

// CloseGate closes the gate to newcomers, or opens it again.
func (s *Store) CloseGate(closed bool) error {
	return s.record(func() (string, error) { return formatGate(Gate{s.gate.Word, closed}), nil })
}

// ChangeGateWord draws a new gate word.
func (s *Store) ChangeGateWord() error {
	return s.record(func() (string, error) { return formatGate(Gate{newGateWord(), s.gate.Closed}), nil })
}

type code struct {
	id      ID
	expires time.Time
}

// NewCode returns a code that lets its bearer in as the player, once. Any
// earlier code for that player stops working.
func (s *Store) NewCode(id ID, now time.Time) string {
	text := draw(letters, 4) + "-" + draw(letters, 4) + "-" + draw(letters, 4)
	s.mu.Lock()
	defer s.mu.Unlock()
	maps.DeleteFunc(s.codes, func(_ string, c code) bool { return c.id == id || now.After(c.expires) })
	s.codes[BareWord(text)] = code{id, now.Add(CodeLife)}
	return text
}

// UseCode spends a code, and returns whose it was.
func (s *Store) UseCode(typed string, now time.Time) (ID, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	c, ok := s.codes[bareCode(typed)]
	delete(s.codes, bareCode(typed))
	return c.id, ok && !now.After(c.expires)
}

// codeLetters is the length of a code, less its dashes.
const codeLetters = 12

// bareCode is BareWord for a code, which may come as it was handed out, with "link" before it.
func bareCode(typed string) string {
	bare := BareWord(typed)
	if len(bare) > codeLetters {
		return strings.TrimPrefix(bare, "LINK")
	}
	return bare
}

// LooksLikeCode reports whether something is typed as a code is handed out, whether or not it is good.
func LooksLikeCode(typed string) bool {
	return len(bareCode(typed)) == codeLetters && strings.Count(typed, "-") == 2
}

// BareWord returns a word in upper case, with only its letters and digits.
func BareWord(word string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return unicode.ToUpper(r)
	}, word)
}

// letters are hard to mistake for each other, and spell no words.
const letters = "BCDFGHJKMNPQRSTVWXZ"

// gateWords are easy to call across a room.
var gateWords = strings.Fields(`APPLE BLINKER BRIDLE BUGLE CANTER CARROT CLOVER DERBY
	FILLY FURLONG GALLOP GIRTH GROOM HALTER HAYLOFT HURDLE JOCKEY MEADOW PADDOCK PHOTO
	PONY RAILBIRD RIBBON SADDLE SILKS SPRINT STABLE STEWARD STIRRUP SUGAR TROPHY WINNER`)

func newGateWord() string {
	return gateWords[below(len(gateWords))] + "-" + draw("0123456789", 5)
}

func draw(alphabet string, n int) string {
	text := make([]byte, n)
	for i := range text {
		text[i] = alphabet[below(len(alphabet))]
	}
	return string(text)
}

// below returns an unguessable number less than n.
func below(n int) int {
	i, _ := rand.Int(rand.Reader, big.NewInt(int64(n))) // this Reader never fails
	return int(i.Int64())
}
