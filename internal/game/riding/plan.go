package riding

import (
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

// Words says what the jockey is to do.
func (p Plan) Words() string {
	switch p {
	case Lead:
		return "go for home early, and hold the others off"
	case Wait:
		return "keep out of duels, and ask at the quarter pole"
	case Rail:
		return "save ground on the rail, and ask at the quarter pole"
	case Wide:
		return "go round any traffic, and ask at the quarter pole"
	}
	return "ride as the race unfolds"
}

// Ride picks the plan's choice, of those offered to the horse with the given post.
func (p Plan) Ride(f race.Frame, post int, choices []race.Choice) race.Tactic {
	left := f.Moves - f.Move
	switch {
	case p == NoPlan:
		return race.Leave
	case p == Wait:
		return Ride(f, post, choices)
	case left <= quarterPole, p == Lead && left <= quarterPole+2:
		return ifOffered(race.Ask, choices)
	case p == Lead:
		return ifOffered(race.ShutDoor, choices)
	case p == Rail:
		return ifOffered(race.TuckIn, choices)
	}
	return ifOffered(race.SwingOut, choices)
}

func ifOffered(wish race.Tactic, choices []race.Choice) race.Tactic {
	if slices.ContainsFunc(choices, func(c race.Choice) bool { return c.Tactic == wish }) {
		return wish
	}
	return race.Leave
}
