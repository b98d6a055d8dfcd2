// Package mail is the screen on which a player or the Marshall reads letters, and writes them.
package mail

import (
	"fmt"
	"slices"

	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/session"
)

// A box is one session's mail. It lasts as long as the session, and so do the letters that are half written.
type box struct {
	s        *session.Session
	mayWrite func(to game.Actor) error

	letters []game.Letter // the newest first
	mark    int           // the view's MailMark, when they were looked up
	newest  game.Letter   // the last that the bell has told of

	drafts      map[game.Actor]string
	interrupted game.Actor // whom the user was writing to when they were called away
}

// Attend gives a session its Mail, and until stop is called rings the bell for each letter that comes, on any screen.
// MayWrite refuses a letter or returns nil, and is optional.
func Attend(s *session.Session, mayWrite func(to game.Actor) error) (stop func()) {
	b := &box{s: s, mayWrite: mayWrite, mark: -1, drafts: map[game.Actor]string{}}
	b.arrived() // those that wait already need no bell
	s.Mail = b
	return s.C.Guard(func() error {
		if b.arrived() {
			s.C.Bell()
		}
		return nil
	})
}

// look returns the letters, and asks the office only if some box has changed.
func (b *box) look() []game.Letter {
	mark := b.s.View().MailMark
	if mark != b.mark {
		b.mark, b.letters = mark, office.Ask(b.s.Office, game.Query.Mail)
		slices.Reverse(b.letters)
	}
	return b.letters
}

func isNew(l game.Letter) bool { return !l.Read }

// arrived reports whether a letter has come since it was last called.
func (b *box) arrived() bool {
	letters := b.look()
	if len(letters) == 0 || !letters[0].Follows(b.newest) {
		return false
	}
	b.newest = letters[0]
	return isNew(b.newest)
}

// Notice says in a sentence what waits in the box, or returns nothing.
func (b *box) Notice() string {
	if b.interrupted != "" {
		return fmt.Sprintf("Your letter to %s is not sent yet. Press @.", b.interrupted)
	}
	waiting := game.DescribeUnread(b.look())
	if waiting == "" {
		return ""
	}
	return waiting + ". Press @."
}
