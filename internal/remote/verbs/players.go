package verbs

import "hhr/internal/game"

// Players returns up to n of those who have not retired, from an index on, in order of joining.
func (u User) Players(from, n int) (game.Page[game.Player], error) {
	return look(u, func(q game.Query) game.Page[game.Player] { return q.Players(from, n) })
}
