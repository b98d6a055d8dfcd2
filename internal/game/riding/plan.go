package riding

import (
	"cmp"
	"slices"

	"hhr/engine/race"
)

// A Plan is an owner's orders to a jockey.
type Plan string

// The plans. The zero one gives no orders.
const (
	NoPlan Plan = ""
	Lead   Plan = "lead"
	Wait   Plan = "wait"
	Rail   Plan = "rail"
	Wide   Plan = "wide"
)

// Plans lists the orders that can be given.
var Plans = []Plan{Lead, Wait, Rail, Wide}

// Name is what a player calls the plan.
func (p Plan) Name() string { return cmp.Or(string(p), "none") }

// Words says what the jockey is to do.
func (p Plan) Words() string {
	switch p {
	case Lead:
		return "take on any duel, and shut the door in the stretch"
	case Wait:
		return "keep out of duels, and ask at the quarter pole"
	case Rail:
		return "take back or tuck in, and ask at the quarter pole"
	case Wide:
		return "go round any traffic, and ask at the quarter pole"
	}
	return "ride as the race unfolds"
}

// Ride picks the plan's choice, of those offered to the horse with the given post.
// Every plan takes the horse back for a furlong before the quarter pole, and asks there.
func (p Plan) Ride(f race.Frame, post int, choices []race.Choice) race.Tactic {
	me, _ := f.Horse(post)
	left := f.Moves - f.Move
	switch {
	case p == NoPlan:
		return race.Leave
	case p == Lead && me.Signs.Has(race.Driving):
		return ifOffered(race.ShutDoor, choices)
	case p == Wait, left <= quarterPole+2:
		return Ride(f, post, choices)
	case p == Rail && me.Signs.Has(race.Dueling):
		return ifOffered(race.TakeBack, choices)
	case p == Rail:
		return cmp.Or(ifOffered(race.TuckIn, choices), ifOffered(race.TakeBack, choices))
	case p == Wide && me.Signs.Has(race.Blocked):
		return ifOffered(race.SwingOut, choices)
	}
	return race.Leave
}

func ifOffered(wish race.Tactic, choices []race.Choice) race.Tactic {
	if slices.ContainsFunc(choices, func(c race.Choice) bool { return c.Tactic == wish }) {
		return wish
	}
	return race.Leave
}
