package verbs

import (
	"errors"
	"fmt"
	"slices"

	"hhr/engine"
	"hhr/engine/race"
	"hhr/internal/game"
	"hhr/internal/report/commentary"
)

// A Turn names one horse's choice at one move, so that a late answer is never taken for another.
type Turn struct{ Meet, Race, Post, Move int }

// A Mount is a horse that the user rides, or could ride, in the race that is being run.
type Mount struct {
	Turn
	Horse    engine.Horse
	Standing string // such as "3rd, 2 lengths back, boxed in"
	Reins    bool   // the user holds them, and so will be asked

	Choices []Choice  // none unless the user is being asked now
	Next    Countdown // to when the jockey chooses
}

// A Choice is one that is put to a rider.
type Choice struct {
	Tactic race.Tactic // whose Help says what it is good for
	Words  string      // such as "Tuck in to the rail"
}

// Mounts returns the user's. There are none but in a race with jockeys.
func (u User) Mounts() (mounts []Mount) {
	m := u.Now()
	if u.Grant == nil || m.Phase != game.Running || !m.Field.Jockeys {
		return nil
	}
	f := m.Field
	move := len(f.Frames) - 1
	for _, s := range f.Starters {
		at, running := f.Frames[move].Horse(s.Post)
		if !running || s.Rider.Tag != u.Tag() {
			continue
		}
		mount := Mount{
			Turn: Turn{m.Meet, m.Race, s.Post, move}, Horse: s.Horse, Reins: f.Reins.Has(s.Post),
			Standing: commentary.Standing(at.Place, at.Behind, at.Signs), Choices: choices(f, s.Post),
		}
		if mount.Choices != nil {
			mount.Next = countdown("The jockey chooses in", f.NextMove)
		}
		mounts = append(mounts, mount)
	}
	return mounts
}

func choices(f *game.Field, post int) (list []Choice) {
	i := slices.IndexFunc(f.Asks, func(a game.Ask) bool { return a.Post == post })
	if i < 0 {
		return nil
	}
	for _, c := range f.Asks[i].Choices {
		list = append(list, Choice{c.Tactic, c.Tactic.Label() + commentary.Outcome(c)})
	}
	return list
}

// Ride answers at a turn. With race.Leave the jockey makes this one move.
func (u User) Ride(turn Turn, tactic race.Tactic) (string, error) {
	name, err := u.rideWith(turn, game.Ride{Post: turn.Post, Move: turn.Move, Tactic: tactic})
	switch {
	case err != nil:
		return "", err
	case tactic == race.Leave:
		return name + ": the jockey makes this move.", nil
	}
	return fmt.Sprintf("%s: %s.", name, tactic.Label()), nil
}

// Reins takes up a horse's reins from the next move on, or leaves the rest of its race to the jockey.
// The turn's Move does not matter.
func (u User) Reins(turn Turn, take bool) (string, error) {
	name, err := u.rideWith(turn, game.Reins{Post: turn.Post, Take: take})
	switch {
	case err != nil:
		return "", err
	case take:
		return name + ": you have the reins.", nil
	}
	return name + ": the jockey rides the rest.", nil
}

// rideWith gives a command for the horse of a turn, and returns its name.
func (u User) rideWith(turn Turn, command game.Command) (name string, err error) {
	if err := u.mayAct(); err != nil {
		return "", err
	}
	v := u.Now().View
	switch {
	case turn.Meet != v.Meet || turn.Race != v.Race || v.Field == nil:
		return "", errors.New("that race is not being run")
	case !v.Field.Posts.Has(turn.Post):
		return "", fmt.Errorf("no horse runs from post %d", turn.Post)
	}
	_, err = u.do(command)
	return v.Field.Starters[turn.Post-1].Horse.Name, err
}

// AskToRide sets the user's standing wish to ride their own horses, which is Money's Player.Rides.
func (u User) AskToRide(rides bool) (string, error) {
	me, err := lookOwn(u, func(q game.Query) game.Player {
		me, _ := q.Player(u.Tag())
		return me
	})
	if err != nil {
		return "", err
	}
	me.Rides = rides
	if _, err := u.do(game.Amend{Player: me}); err != nil {
		return "", err
	}
	if rides {
		return "You ask to ride your own horses.", nil
	}
	return "You do not ask to ride.", nil
}
