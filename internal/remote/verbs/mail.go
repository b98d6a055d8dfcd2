package verbs

import (
	"hhr/internal/game"
	"hhr/internal/office"
)

// mailClient returns the client for the user's box. Mail gives no result away, so it never waits for a finish.
func (u User) mailClient() (office.Client, error) {
	switch {
	case u.Marshall:
		return u.Track.Office.Client(game.Marshall), nil
	case u.Grant == nil:
		return office.Client{}, errOnlyWatching
	}
	return u.Grant.Client, nil
}

// Mail lists the user's letters, the earliest first. It marks nothing as read.
func (u User) Mail() ([]game.Letter, error) {
	client, err := u.mailClient()
	if err != nil {
		return nil, err
	}
	return office.Try(client, func(q game.Query) ([]game.Letter, error) { return q.Mail(), nil })
}

// ReadMail says that the user has read their letters, up to the one with a number.
func (u User) ReadMail(through int) error {
	client, err := u.mailClient()
	if err != nil {
		return err
	}
	_, err = client.Do(game.ReadMail{Through: through})
	return err
}

// SendMail sends a letter to a tag as it was typed, to the Marshall, or from the Marshall to everyone.
// A player's is subject to a mute, and to the limit on chat.
func (u User) SendMail(to, text string) (string, error) {
	client, err := u.mailClient()
	if err != nil {
		return "", err
	}
	box, err := game.ParseBox(to)
	if err != nil {
		return "", err
	}
	if !u.Marshall {
		if err := u.Grant.Visit.MayWrite(box); err != nil {
			return "", err
		}
	}
	sent := office.Ask(client, func(q game.Query) string { return q.Delivery(box) })
	if _, err := client.Do(game.SendMail{To: box, Text: text}); err != nil {
		return "", err
	}
	return sent, nil
}
