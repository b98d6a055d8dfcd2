package page

import (
	"slices"

	"hhr/internal/game"
)

// wishToRide returns the button by which an owner asks for jockeys.
func (v *visit) wishToRide() *button {
	switch {
	case v.money.Horses == 0, v.now.League != nil: // where every owner who is there rides
		return nil
	case v.money.Player.Rides:
		return &button{ID: "rides", Text: "√ I want to ride", Help: "tap to take back", Verb: "leave-riding"}
	}
	b := &button{ID: "rides", Text: "Let me ride", Help: "steer your horse", Verb: "wish-to-ride"}
	if v.tooLateToRide() {
		b.Help = "from the next race on"
	}
	return b
}

// tooLateToRide reports whether it is settled that the user will not ride from the gate in the race at hand.
func (v *visit) tooLateToRide() bool {
	m := v.now
	return m.Field != nil && m.Phase != game.Drawn && (m.Phase != game.Betting || !m.Field.Jockeys)
}

// riding tells an owner, once the betting is open, whether they will ride.
func (v *visit) riding() string {
	f, asked := v.now.Field, v.money.Player.Rides
	at := slices.IndexFunc(f.Starters, func(s game.Starter) bool {
		return !s.Scratched && slices.Contains(s.Partners, v.user.Tag())
	})
	if at < 0 || v.now.Phase != game.Betting {
		return ""
	}
	own := f.Starters[at]
	switch {
	case !f.Jockeys && asked:
		return "Owners do not ride in this race. Your wish stands for the next."
	case !f.Jockeys:
		return ""
	case own.Rider.Tag != v.user.Tag():
		return own.Rider.Name + " has the ride on " + own.Horse.Name + "."
	case v.now.League != nil:
		return "Keep this page open to ride " + own.Horse.Name + ". If not, its jockey follows your orders."
	case asked:
		return "You ride " + own.Horse.Name + " in this race."
	}
	return "Owners may ride in this race."
}
