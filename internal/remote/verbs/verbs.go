// Package verbs is what a player or a watcher can do and look up without the full screen.
// The one-line commands, the prompt and the phone page only read words or forms, and lay out the answers.
//
// A verb that does something returns the sentence that confirms it. Every error can be shown to the user.
package verbs

import (
	"cmp"
	"errors"

	"hhr/engine"
	"hhr/engine/money"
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

// A Caution is the error of a verb that is costly and cannot be undone, when the user has not said that
// they are sure. It says what would happen. Nothing has been done.
type Caution string

func (c Caution) Error() string { return string(c) }

// A User is somebody who has been let in.
type User struct {
	Track *auth.Service
	Grant *auth.Grant // nil for a watcher
	// Marshall makes their mail the Marshall's. The caller vouches for that.
	Marshall bool
}

// Now returns the track as the room has seen it, in the user's time zone.
func (u User) Now() *shown.Moment { return u.Track.Shown.Now().For(game.As(u.Tag())) }

// Tag returns the user's tag. It is empty for a watcher.
func (u User) Tag() engine.Tag {
	if u.Grant == nil {
		return ""
	}
	return u.Grant.Visit.Tag
}

// mayAct says why the user can do nothing just now, or returns nil.
func (u User) mayAct() error {
	switch {
	case u.Grant == nil:
		return errOnlyWatching
	case u.Now().Finishing:
		return ErrFinishing
	}
	return nil
}

// do gives one of the player's commands.
func (u User) do(command game.Command) (game.Receipt, error) {
	if err := u.mayAct(); err != nil {
		return game.Receipt{}, err
	}
	receipt, err := u.Grant.Client.Do(command)
	if err != nil { // which could tell of a race that has ended meanwhile
		return receipt, cmp.Or(u.mayAct(), err)
	}
	return receipt, nil
}

// doAsOwner is do for a command after which the track should wait for the player, even if they have no screen.
func (u User) doAsOwner(command game.Command) (game.Receipt, error) {
	if u.Grant != nil {
		u.Grant.Visit.ActAsOwner() // first, or a horse that is asked for could be passed at once
	}
	return u.do(command)
}

// quote says what one of the player's commands would pay, or why it would be refused.
func (u User) quote(command game.Command) (game.Receipt, error) {
	var refusal error
	receipt, err := lookOwn(u, func(q game.Query) (receipt game.Receipt) {
		receipt, refusal = q.Quote(command)
		return receipt
	})
	return receipt, cmp.Or(err, refusal)
}

// gain is what a receipt brings the user. It is negative if they pay.
func (u User) gain(r game.Receipt) money.Cents {
	for _, due := range r.Dues {
		if due.Tag == u.Tag() {
			return due.Net
		}
	}
	return 0
}

// lookOwn is look for a player's own affairs. A watcher has none.
func lookOwn[T any](u User, find func(game.Query) T) (T, error) {
	if u.Grant == nil {
		var none T
		return none, errOnlyWatching
	}
	return look(u, find)
}

// look returns what the user may know, unless it could give a result away.
func look[T any](u User, find func(game.Query) T) (T, error) {
	viewer := cmp.Or(game.As(u.Tag()), game.Watcher)
	answer, err := office.Try(u.Track.Office.Client(viewer), func(q game.Query) (T, error) {
		return find(q), nil
	})
	// Checked afterwards, since the race may have ended meanwhile.
	if err == nil && u.Now().Finishing {
		var none T
		return none, ErrFinishing
	}
	return answer, err
}
