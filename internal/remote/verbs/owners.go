package verbs

import (
	"cmp"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
)

// An Owner is a player or a syndicate that has a runner.
type Owner struct {
	Name string
	Own  bool // it is the user, or they are among its members
}

// Owners looks up those of some runners. The Track is not among them.
func (u User) Owners(runners []game.Runner) (map[engine.Tag]Owner, error) {
	isUser := func(m game.Member) bool { return m.Tag == u.Tag() }
	return look(u, func(q game.Query) map[engine.Tag]Owner {
		owners := map[engine.Tag]Owner{}
		for _, r := range runners {
			tag := r.Horse.Owner
			if tag == engine.Track {
				continue
			}
			y, _ := q.Syndicate(tag)
			own := tag == u.Tag() || slices.ContainsFunc(y.Members, isUser)
			owners[tag] = Owner{cmp.Or(q.OwnerName(tag), string(tag)), own}
		}
		return owners
	})
}

// Purses returns what the user's horses earned them in the last race, until the next one's entries close.
func (u User) Purses() (money.Cents, error) {
	return lookOwn(u, func(q game.Query) (sum money.Cents) {
		for _, due := range q.Reckoning().Dues {
			sum += due.Books.Purses
		}
		return sum
	})
}
