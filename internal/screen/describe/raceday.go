package describe

import (
	"fmt"
	"time"

	"hhr/internal/game"
	"hhr/internal/text/english"
)

// RaceDay says in one line how far a league's race day has got.
func RaceDay(v *game.View) string {
	l := v.League
	switch {
	case v.Paused:
		return "The Marshall has paused the track. Nothing closes or runs meanwhile."
	case v.Phase == game.Running:
		return fmt.Sprintf("Race %d is being run.", v.Race)
	case v.Field != nil:
		return fmt.Sprintf("The windows are open for race %d.", v.Race)
	case l.Day.Drawn:
		return fmt.Sprintf("The draw for %s is made, and bets can be lodged.", english.Numbered("race", v.Race, l.Last))
	}
	return fmt.Sprintf("Entries for %s close %s.", english.Numbered("race", v.Race, l.Last), l.Zone.When(l.Day.Closes))
}

// PostTimes words a league's calendar: "Sat 15:00 and Sun 15:00 (Europe/London), 3 races a day".
func PostTimes(l *game.League) string {
	each := "a meet"
	if l.Races > 0 {
		each = english.Count(l.Races, "race")
	}
	return fmt.Sprintf("%s (%v), %s a day", english.List(l.Times()), l.Zone, each)
}

// Message gives the message of the day, and who it is from. It is empty if there is none.
func Message(v *game.View) string {
	if v.Message == "" {
		return ""
	}
	return "From the Marshall: " + v.Message
}

// Zone says in which time zone a league's player sees its times. The view must be their own.
func Zone(v *game.View, player game.Actor, now time.Time) string {
	zone, chosen := v.OwnZone(player)
	clock := v.League.Zone.Clock(now.Truncate(time.Minute))
	if !chosen {
		return fmt.Sprintf("Times are shown by the league's clock, where it is %s.", clock)
	}
	return fmt.Sprintf("Times are shown for %v, where it is %s.", zone, clock)
}
