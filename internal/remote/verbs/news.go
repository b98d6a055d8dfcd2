package verbs

import (
	"hhr/internal/game"
	"hhr/internal/report/recap"
)

// Recap returns the user's news, with what waits for them. It marks nothing as read.
func (u User) Recap() (recap.Recap, error) {
	now := u.Track.Office.Now()
	return lookOwn(u, func(q game.Query) recap.Recap { return recap.Of(q, now) })
}

// ReadRecap says that the user has been shown the whole of a recap.
func (u User) ReadRecap(shown recap.Recap) error {
	now, err := u.Recap()
	if err != nil {
		return err
	}
	_, err = u.do(shown.Mark(now))
	return err
}

// UnreadItems returns the Items of the user's Recap, for less work.
func (u User) UnreadItems() ([]game.Item, error) { return lookOwn(u, game.Query.UnreadItems) }

// SawRaces says that the user has watched some races, so that these are not news to them.
func (u User) SawRaces(races ...game.RaceID) error {
	if len(races) == 0 {
		return nil
	}
	unread, err := u.UnreadItems()
	seen := recap.About(unread, races...)
	if len(seen) > 0 {
		_, err = u.do(recap.Seen(seen))
	}
	return err
}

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
