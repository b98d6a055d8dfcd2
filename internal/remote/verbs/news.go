package verbs

import "hhr/internal/game"

// News returns what has happened to the user since they last read it. It marks nothing as read.
func (u User) News() (game.News, error) { return lookOwn(u, game.Query.News) }

// ReadNews says that the user has seen their news, as far as its Through.
func (u User) ReadNews(through int) error {
	_, err := u.do(game.ReadNews{Through: through})
	return err
}

// Unread counts the items of news and the letters that wait for the user.
func (u User) Unread() (news, letters int) {
	counts, _ := lookOwn(u, func(q game.Query) (counts [2]int) { // a watcher has none
		counts[0], counts[1] = q.Unread()
		return counts
	})
	return counts[0], counts[1]
}
