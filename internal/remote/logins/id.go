package logins

import (
	"strconv"
	"strings"

	"hhr/internal/game"
	"hhr/internal/text/english"
)

// An ID is one word that names a player for good. Unlike a tag, it never passes to another.
type ID string

// IDOf returns a player's ID. The serial keeps an old key from opening the
// account of someone who takes the same tag after a reset.
func IDOf(p game.Player) ID {
	return ID(string(p.Tag) + "-" + strings.ToUpper(strconv.FormatInt(p.Serial, 36)))
}

// Tag returns the tag that the player has, or had.
func (id ID) Tag() string {
	tag, _, _ := strings.Cut(string(id), "-")
	return tag
}

// RemotePlayers lists those who have been given a login, and have not retired.
func RemotePlayers(q game.Query) (ids []ID) {
	for _, p := range q.Players(0, game.MaxPlayers).Items {
		if p.Remote {
			ids = append(ids, IDOf(p))
		}
	}
	return ids
}

// Tags names some players, as a sentence would.
func Tags(ids []ID) string {
	tags := make([]string, len(ids))
	for i, id := range ids {
		tags[i] = id.Tag()
	}
	return english.List(tags)
}
