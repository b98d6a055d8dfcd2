package report

import (
	"cmp"

	"hhr/internal/game"
	"hhr/internal/office"
)

// A Source is a track, as somebody may see it.
type Source struct {
	// Look calls see with a query of what that person may know, while nothing
	// changes the track, and returns when see has.
	Look func(see func(game.Query)) error
	// Result returns a race that is over, with its frames. If it is nil or
	// fails, the races of this meet and the last are charted without calls.
	Result func(meet, race int) (game.Result, error)
	// Announce, if set, is called before the program goes on paper, after
	// which its races may no longer be changed.
	Announce func() error
}

// Live returns the Source of a track that is open. The result function may be nil.
func Live(c office.Client, result func(meet, race int) (game.Result, error)) Source {
	src := Source{Look: c.Look, Result: result}
	if c.Actor() == game.Marshall {
		src.Announce = func() error {
			_, err := c.Do(game.Announce{})
			return err
		}
	}
	return src
}

// Of returns the Source of a state that nothing else is using.
func Of(s *game.State, by game.Actor) Source {
	return Source{Look: func(see func(game.Query)) error {
		see(s.Query(by))
		return nil
	}}
}

// view returns what everyone may know.
func (s Source) view() (v *game.View, err error) {
	err = s.Look(func(q game.Query) { v = q.View() })
	return v, err
}

// look returns what get finds in the track, and the public view of the same moment.
func look[T any](src Source, get func(game.Query) (T, error)) (found T, v *game.View, err error) {
	var refusal error
	err = src.Look(func(q game.Query) {
		v = q.View()
		found, refusal = get(q)
	})
	return found, v, cmp.Or(err, refusal)
}
