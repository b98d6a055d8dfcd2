package recap

import (
	"fmt"
	"slices"
	"time"

	"hhr/internal/game"
	"hhr/internal/text/english"
)

// A Race is one in which the player had a part. Nothing in it says how the race ended.
type Race struct {
	game.RaceID
	At         time.Time
	Runners    []string
	Bet, Claim bool
}

// Races lists those that the player has not seen, in the order in which they were run.
func (r Recap) Races() []Race { return RacesOf(r.Items) }

// RacesOf lists the races that some items tell of, in the order in which they were run.
func RacesOf(items []game.Item) (races []Race) {
	for _, item := range items {
		if item.Race == 0 {
			continue
		}
		i := slices.IndexFunc(races, func(race Race) bool { return race.RaceID == item.RaceID() })
		if i < 0 {
			i = len(races)
			races = append(races, Race{RaceID: item.RaceID(), At: item.At})
		}
		race := &races[i]
		if item.Horse != "" {
			race.Runners = append(race.Runners, item.Horse)
			slices.Sort(race.Runners) // the items are in the order of the finish
		}
		race.Bet = race.Bet || item.Topic == game.OfBet
		race.Claim = race.Claim || item.Topic == game.OfSale
	}
	slices.SortStableFunc(races, func(a, b Race) int { return a.At.Compare(b.At) })
	return races
}

// Name names a race: "Meet 2, race 3".
func (r Recap) Name(id game.RaceID) string {
	return fmt.Sprintf("%s, race %d", r.View.MeetName(id.Meet), id.Race)
}

// Part says what the player had in the race: "your runner Omaha and a bet".
func (r Race) Part() string {
	switch len(r.Runners) {
	case 0:
		return r.withWagers()
	case 1:
		return r.withWagers("your runner " + r.Runners[0])
	}
	return "your runners " + r.withWagers(r.Runners...)
}

// BriefPart is Part for a column: "Omaha and a bet", "2 runners and a bet".
func (r Race) BriefPart() string {
	if len(r.Runners) > 1 {
		return r.withWagers(english.Count(len(r.Runners), "runner"))
	}
	return r.withWagers(r.Runners...)
}

func (r Race) withWagers(runners ...string) string {
	parts := slices.Clone(runners)
	if r.Bet {
		parts = append(parts, "a bet")
	}
	if r.Claim {
		parts = append(parts, "a claim")
	}
	return english.List(parts)
}

// Missed opens the question of whether to watch some races.
func Missed(races []Race) string {
	if len(races) == 1 {
		return "You had a part in a race that you have not seen."
	}
	return fmt.Sprintf("You had a part in %d races that you have not seen.", len(races))
}

// About returns those of some items that tell of any of the races.
func About(items []game.Item, races ...game.RaceID) []game.Item {
	other := func(item game.Item) bool { return !slices.Contains(races, item.RaceID()) }
	return slices.DeleteFunc(slices.Clone(items), other)
}

// Posts lists those of a race's runners that some items tell of.
func Posts(r game.Result, items []game.Item) (posts []int) {
	for _, f := range r.Finishers {
		if slices.ContainsFunc(items, func(item game.Item) bool { return item.Horse == f.Horse.Name }) {
			posts = append(posts, f.Post)
		}
	}
	slices.Sort(posts) // or their order would be that of the finish
	return posts
}
