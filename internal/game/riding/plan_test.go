package riding_test

import (
	"testing"

	"hhr/engine/race"
	"hhr/internal/game/handicap"
	"hhr/internal/game/riding"
)

// on returns the part of a record that was on horses of one style.
func (r record) on(style handicap.Style) (part record) {
	for i, won := range r.won {
		if r.style[i] == style {
			part.won = append(part.won, won)
		}
	}
	return part
}

func TestEveryPlanBeatsNoOrders(t *testing.T) {
	records := map[riding.Plan]record{}
	for _, plan := range append([]riding.Plan{riding.NoPlan}, riding.Plans...) {
		r := ride(t, plan.Ride)
		records[plan] = r
		t.Logf("%-4s wins %4.1f%%: %4.1f%% on front-runners, %4.1f%% on stalkers, %4.1f%% on closers",
			plan, r.percent(), r.on(handicap.FrontRunner).percent(),
			r.on(handicap.Stalker).percent(), r.on(handicap.Closer).percent())
		if lead := r.lead(records[riding.NoPlan]); plan != riding.NoPlan && lead < 1 {
			t.Errorf("%s is %.1f standard errors ahead of no orders", plan, lead)
		}
	}
}

func TestAPlanDoesWhatItSays(t *testing.T) {
	var all []race.Choice
	for tactic := race.TuckIn; tactic <= race.ShutDoor; tactic++ {
		all = append(all, race.Choice{Tactic: tactic})
	}
	for _, c := range []struct {
		left  int
		signs race.Signs
		want  [4]race.Tactic // of Lead, Wait, Rail and Wide
	}{
		{10, race.Dueling, [...]race.Tactic{race.Leave, race.TakeBack, race.TakeBack, race.Leave}},
		{10, race.Blocked, [...]race.Tactic{race.Leave, race.Leave, race.TuckIn, race.SwingOut}},
		{6, 0, [...]race.Tactic{race.TakeBack, race.TakeBack, race.TakeBack, race.TakeBack}},
		{4, 0, [...]race.Tactic{race.Ask, race.Ask, race.Ask, race.Ask}},
		{2, race.Driving, [...]race.Tactic{race.ShutDoor, race.Ask, race.Ask, race.Ask}},
	} {
		frame := race.Frame{Move: 16 - c.left, Moves: 16, Horses: []race.Position{{Post: 1, Signs: c.signs}}}
		for i, plan := range riding.Plans {
			if got := plan.Ride(frame, 1, all); got != c.want[i] {
				t.Errorf("%s, %d moves out, with signs %b: got %v, want %v", plan, c.left, c.signs, got, c.want[i])
			}
		}
	}
}
