package commentary

import (
	"fmt"

	"hhr/engine/race"
	"hhr/internal/game/notation"
	"hhr/internal/text/english"
)

// Outcome finishes a tactic's label with where it should put the horse.
func Outcome(c race.Choice) string {
	switch c.Tactic {
	case race.Hold:
		return " " + laneName(c.Lane)
	case race.TakeBack:
		return " " + notation.Lengths(-c.Gain)
	case race.Ask:
		return ": go now"
	case race.ShutDoor:
		return fmt.Sprint(" on #", c.Rival)
	}
	return " to " + laneName(c.Lane)
}

func laneName(lane int) string {
	if lane == 0 {
		return "the rail"
	}
	return fmt.Sprint("lane ", lane+1)
}

// Standing says what a rider knows: the place, and how the horse feels.
func Standing(place int, behind race.Distance, signs race.Signs) string {
	text := "in front"
	if place > 1 {
		text = english.Ordinal(place) + ", " + notation.Lengths(behind) + " back"
	}
	for _, sign := range []struct {
		race.Signs
		text string
	}{
		{race.Boxed, "boxed in"}, {race.Blocked, "blocked"}, {race.Surging, "full of run"},
		{race.Tiring, "tiring"}, {race.Dueling, "in a duel"}, {race.Wide, "wide"},
	} {
		if signs.Has(sign.Signs) {
			return text + ", " + sign.text
		}
	}
	return text
}
