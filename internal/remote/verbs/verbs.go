// Package verbs is what a player or a watcher can do and look up without the full screen.
// The one-line commands, the prompt and the phone page only read words or forms, and lay out the answers.
//
// A verb that does something returns the sentence that confirms it. Every error can be shown to the user.
package verbs

import (
	"errors"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/remote/auth"
	"hhr/internal/remote/shown"
)

// The refusals of a look-up that would tell the user something before the room knows it.
var (
	ErrFinishing = errors.New("they are at the wire: hold all tickets")
	ErrPrizesDue = errors.New("the standings wait for the prize-giving")
)

var errOnlyWatching = errors.New("a watcher can only look: join to play")

// A User is somebody who has been let in.
type User struct {
	Track *auth.Service
	Grant *auth.Grant // nil for a watcher
}

// Now returns the track as the room has seen it.
func (u User) Now() *shown.Moment { return u.Track.Shown.Now() }

// Tag returns the user's tag. It is empty for a watcher.
func (u User) Tag() engine.Tag {
	if u.Grant == nil {
		return ""
	}
	return u.Grant.Visit.Tag
}

// do gives one of the player's commands.
func (u User) do(command game.Command) (game.Receipt, error) {
	if u.Grant == nil {
		return game.Receipt{}, errOnlyWatching
	}
	return u.Grant.Client.Do(command)
}

// look returns what the user may know, unless it could give a result away.
func look[T any](u User, find func(game.Query) T) (T, error) {
	answer, err := office.Try(u.Track.Office.Client(game.As(u.Tag())), func(q game.Query) (T, error) {
		return find(q), nil
	})
	// Checked afterwards, since the race may have ended meanwhile.
	if err == nil && u.Now().Finishing {
		var none T
		return none, ErrFinishing
	}
	return answer, err
}
