package logins

import (
	"crypto/rand"
	"crypto/subtle"
	"maps"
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
	return subtle.ConstantTimeCompare([]byte(bare(typed)), []byte(bare(g.Word))) == 1
}

// Gate returns the gate as it stands.
func (b *Book) Gate() Gate {
	b.mu.RLock()
	defer b.mu.RUnlock()
	return b.gate
}

// CloseGate closes the gate to newcomers, or opens it again.
func (b *Book) CloseGate(closed bool) error {
	return b.record(func() (string, error) { return formatGate(Gate{b.gate.Word, closed}), nil })
}

// ChangeGateWord draws a new gate word.
func (b *Book) ChangeGateWord() error {
	return b.record(func() (string, error) { return formatGate(Gate{newGateWord(), b.gate.Closed}), nil })
}

type code struct {
	id      ID
	expires time.Time
}

// NewCode returns a code that lets its bearer in as the player, once. Any
// earlier code for that player stops working.
func (b *Book) NewCode(id ID, now time.Time) string {
	text := draw(letters, 4) + "-" + draw(letters, 4) + "-" + draw(letters, 4)
	b.mu.Lock()
	defer b.mu.Unlock()
	maps.DeleteFunc(b.codes, func(_ string, c code) bool { return c.id == id || now.After(c.expires) })
	b.codes[bare(text)] = code{id, now.Add(CodeLife)}
	return text
}

// UseCode spends a code, and returns whose it was.
func (b *Book) UseCode(typed string, now time.Time) (ID, bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	c, ok := b.codes[bare(typed)]
	delete(b.codes, bare(typed))
	return c.id, ok && !now.After(c.expires)
}

// bare returns a word in upper case, with only its letters and digits.
func bare(word string) string {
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

// below returns an unguessable number less than n, which is at most 256.
func below(n int) int {
	for {
		var b [1]byte
		_, _ = rand.Read(b[:]) // documented never to fail
		if int(b[0]) < 256-256%n {
			return int(b[0]) % n
		}
	}
}
