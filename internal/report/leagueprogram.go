package report

import (
	"fmt"

	"hhr/internal/game"
)

// leagueDay says when a league's race day is. Paper is read later, so it says nothing of how long that is from now.
func leagueDay(v *game.View) string {
	l := v.League
	words := fmt.Sprintf("Race %d starts the race day, %s.", l.Day.First, l.Zone.When(l.Day.Post))
	if l.Day.Drawn {
		words += " The fields are drawn. Bets can be lodged on each race until it is off."
	} else {
		words += fmt.Sprintf(" Entries and sealed bids close %s.", l.Zone.When(l.Day.Closes))
	}
	if v.Paused {
		words += " The track is paused, so the times may move."
	}
	return words
}

// closedState is what the heading says of a race whose field is set.
func closedState(v *game.View, race int) string {
	if v.League == nil {
		return "entries closed"
	}
	return v.League.Zone.When(v.League.OffAt(race))
}
