package races

import (
	"fmt"
	"slices"

	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/text/english"
)

// mostNames is how many of those who are level are named.
const mostNames = 3

// howThingsStand says how far a track has got, and who is ahead.
func howThingsStand(q game.Query) string {
	v := q.View()
	switch {
	case v.Night != nil:
		return "Race night: " + progress(v) + nightLead(q.Leaderboard())
	case q.AfterNight():
		return "The race night is over." + nightWin(v.LastMeet)
	default:
		standings := q.Standings(0, game.MaxPlayers).Items
		return fmt.Sprintf("Meet %d: %s%s%s", v.Meet, progress(v), seasonLead(standings), lonePlace(standings))
	}
}

func progress(v *game.View) string {
	race := fmt.Sprintf("race %d of %d", v.Race, len(v.Card))
	switch {
	case v.Phase == game.Running:
		return race + " is under way."
	case v.Phase == game.Slips:
		return race + " waits for its claiming slips."
	case v.Field != nil:
		return "the betting is open on " + race + "."
	}
	return race + " is next."
}

func nightLead(board []game.Contender) string {
	var names []string
	var worth money.Cents
	for _, guest := range board {
		if guest.Rank == 1 {
			names, worth = append(names, guest.Name), guest.Worth
		}
	}
	return lead(names, len(board), worth)
}

func nightWin(night *game.MeetSummary) string {
	winners := night.Prizes.Winners()
	if len(night.Results) == 0 || len(winners) == 0 {
		return ""
	}
	var names []string
	for _, guest := range winners {
		names = append(names, guest.Name)
	}
	return fmt.Sprintf(" %s won, with %v.", english.Some(names, mostNames), winners[0].Worth)
}

// seasonLead goes by net worth, as the standings do.
func seasonLead(standings []game.Standing) string {
	var names []string
	var worth money.Cents
	for _, row := range standings {
		if row.Worth == standings[0].Worth {
			names, worth = append(names, row.Player.Name), row.Worth
		}
	}
	return lead(names, len(standings), worth)
}

// lead is a sentence, with a space before it, on those who have the most of so many players.
func lead(names []string, players int, worth money.Cents) string {
	switch {
	case players == 0:
		return ""
	case players == 1:
		return fmt.Sprintf(" %s has %v.", names[0], worth)
	case players == len(names):
		return fmt.Sprintf(" All are level, with %v.", worth)
	case len(names) == 1:
		return fmt.Sprintf(" %s leads, with %v.", names[0], worth)
	}
	return fmt.Sprintf(" %s lead, with %v.", english.Some(names, mostNames), worth)
}

// lonePlace is like lead, for the only person among computer rivals, if they are behind.
func lonePlace(standings []game.Standing) string {
	people := slices.DeleteFunc(slices.Clone(standings), func(row game.Standing) bool { return row.Player.Computer() })
	if len(people) != 1 || people[0].Worth == standings[0].Worth {
		return ""
	}
	return fmt.Sprintf(" %s is %s, with %v.", people[0].Player.Name, english.Ordinal(people[0].Rank), people[0].Worth)
}
