package verbs

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"hhr/engine"
	"hhr/internal/game"
)

// ErrNoDraft refuses what can only be done during a race night's draft.
var ErrNoDraft = errors.New("there is no draft going on")

// A Draft is a stable's turn to pick.
type Draft struct {
	game.Pick
	Mine    bool          // the user is to pick
	Options []game.Runner // that nobody has picked, the favourite first
}

// Draft returns the pick that is to be made, or ErrNoDraft.
func (u User) Draft() (Draft, error) {
	night := u.Now().Night
	if night == nil || night.Sharing != game.Drafting {
		return Draft{}, ErrNoDraft
	}
	d, err := look(u, func(q game.Query) Draft {
		pick, _ := q.NextPick()
		race, _ := q.Drawn(pick.Race)
		return Draft{pick, q.ActsFor(pick.Stable), race.Runners}
	})
	if err == nil && d.Stable == "" {
		return Draft{}, ErrNoDraft
	}
	d.Options = slices.DeleteFunc(d.Options, func(r game.Runner) bool { return r.Horse.Owner != engine.Track })
	slices.SortStableFunc(d.Options, func(a, b game.Runner) int { return cmp.Compare(a.Line, b.Line) })
	return d, err
}

// Pick picks a horse in the draft.
func (u User) Pick(id engine.ID) (string, error) {
	d, err := u.Draft()
	if err := cmp.Or(u.mayAct(), err); err != nil {
		return "", err
	}
	if !d.Mine {
		return "", fmt.Errorf("it is %s's turn to pick", d.Stable)
	}
	if _, err := u.do(game.Draft{Horse: id}); err != nil {
		return "", err
	}
	h, _ := u.Now().Register.Horse(id)
	return fmt.Sprintf("%s runs for you in race %d.", h.Name, d.Race), nil
}
