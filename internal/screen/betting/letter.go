package betting

import (
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode"

	"hhr/crt"
	"hhr/internal/screen/ask"
	"hhr/internal/screen/session"
)

// nextLetter is how long a race night's menu holds a letter, to see whether it begins a word.
const nextLetter = 600 * time.Millisecond

// BeginsSlip reports whether a key at a player's board begins a bet, with no Enter first.
// Otherwise the blank in such a slip would be taken for a command.
func BeginsSlip(key crt.Key) bool {
	return key == crt.Paste || key.Printable() && strings.ContainsRune("0123456789$WPAXD", rune(key))
}

// ErrMenuLetter means that a letter was meant for the menu, and began no slip.
var ErrMenuLetter = errors.New("the letter is the menu's")

// A MenuLetter is a key of the board's menu, and what it does there.
type MenuLetter struct {
	Key  crt.Key
	Does string
}

// TakeBetOr is TakeBet at a race night, for a slip that may have been begun by a letter of the menu.
// If a guest's name begins so, it waits for the rest or for Enter. Otherwise it waits only a moment.
func TakeBetOr(s *session.Session, letter MenuLetter) (News, error) {
	form := slip{Session: s}
	if guest, ok := ask.GuestBeginning(s, letter.Key.String()); ok {
		form.letter = letter.Key.String()
		form.aboutLetter = fmt.Sprintf("Enter alone: %s. Or go on: %s", letter.Does, exampleFor(s, guest, form.letter))
	} else if err := awaitWord(s, letter.Key); err != nil {
		return News{}, err
	}
	s.C.Unread(crt.Event{Key: letter.Key})
	return takeSlip(s, form)
}

// awaitWord gives ErrMenuLetter unless more of a slip follows a letter. It keeps the
// key that follows for the next wait, but for an Enter, which other letters teach the host to add.
func awaitWord(s *session.Session, letter crt.Key) error {
	next, err := ask.NextInput(s.C, nextLetter)
	switch {
	case err != nil:
		return err
	case next.Key == crt.Timeout, next.Key == crt.Enter:
		return ErrMenuLetter
	}
	s.C.Unread(next)
	if next.Key == crt.Space && isType(letter.String()) { // S 500 3
		return nil
	}
	if next.Key == crt.Space || !next.Key.Printable() || unicode.IsDigit(rune(next.Key)) {
		return ErrMenuLetter
	}
	return nil
}
