package verbs

import (
	"fmt"

	"hhr/internal/game"
)

// Mail lists the user's letters, the earliest first. It marks nothing as read.
func (u User) Mail() ([]game.Letter, error) { return lookOwn(u, game.Query.Mail) }

// ReadMail says that the user has read their letters, up to the one with a number.
func (u User) ReadMail(through int) error {
	_, err := u.do(game.ReadMail{Through: through})
	return err
}

// SendMail sends a letter to a tag as it was typed, or to the Marshall. A mute stops it, as it does the chat.
func (u User) SendMail(to, text string) (string, error) {
	if u.Grant == nil {
		return "", errOnlyWatching
	}
	box, err := game.ParseBox(to)
	if err != nil {
		return "", err
	}
	if err := u.Grant.Visit.MaySay(); err != nil {
		return "", err
	}
	if _, err := u.do(game.SendMail{To: box, Text: text}); err != nil {
		return "", err
	}
	return fmt.Sprintf("Sent to %s.", box), nil
}
