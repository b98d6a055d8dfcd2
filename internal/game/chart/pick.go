package chart

import (
	"fmt"
	"strings"

	"hhr/engine/tote"
	"hhr/internal/game"
)

// Picked names the horses of a bet that the field would take, unless it is a box: "Omaha, then any".
func Picked(f *game.Field, bet tote.Bet) string {
	names := make([]string, bet.Type.Posts())
	for i := range names {
		secondLeg := bet.Type == tote.DailyDouble && i == 1
		switch post := bet.Pick[i]; {
		case post == tote.Wheel:
			names[i] = "any"
		case secondLeg && len(f.SecondLeg) == 0:
			names[i] = fmt.Sprint("post ", post)
		case secondLeg:
			names[i] = f.SecondLeg[post-1].Horse.Name
		default:
			names[i] = f.Starters[post-1].Horse.Name
		}
	}
	return strings.Join(names, ", then ")
}

// DoubleSold names the horses of a ticket that has just been sold, if it is a Daily Double on a drawn field.
func DoubleSold(v *game.View, t game.Ticket) (names string, ok bool) {
	if t.Bet.Second == 0 || v.Field == nil || v.Meet != t.Meet || v.Race != t.Race {
		return "", false
	}
	return strings.TrimSuffix(Picked(v.Field, t.Bet), ".") + ".", true
}
