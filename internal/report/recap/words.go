package recap

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/text/english"
)

// Summary gives the player's place, worth and money since they last read their news, a sentence to a line.
func (r Recap) Summary() []string { return sentences(r.Place(), r.Wealth(), r.Money()) }

func sentences(all ...string) []string {
	return slices.DeleteFunc(all, func(s string) bool { return s == "" })
}

// Period says what the news covers: "since Sat 2 Jan 15:00 GMT".
func (r Recap) Period() string {
	if r.Since.IsZero() {
		return "since you joined"
	}
	return "since " + r.Zone().When(r.Since)
}

// Place says where the player stands: "You are 2nd of 5, up from 4th."
func (r Recap) Place() string {
	place := fmt.Sprintf("%s of %d", english.Ordinal(r.Rank), r.View.Players)
	switch {
	case r.Since.IsZero():
		return fmt.Sprintf("You are %s.", place)
	case r.Rank < r.WasRank:
		return fmt.Sprintf("You are %s, up from %s.", place, english.Ordinal(r.WasRank))
	case r.Rank > r.WasRank:
		return fmt.Sprintf("You are %s, down from %s.", place, english.Ordinal(r.WasRank))
	}
	return fmt.Sprintf("You are still %s.", place)
}

// Wealth says what the player is worth: "You are worth $52,000, up $2,000 from $50,000."
func (r Recap) Wealth() string {
	switch {
	case r.Since.IsZero():
		return fmt.Sprintf("You are worth %v.", r.Worth)
	case r.Worth > r.WasWorth:
		return fmt.Sprintf("You are worth %v, up %v from %v.", r.Worth, r.Worth-r.WasWorth, r.WasWorth)
	case r.Worth < r.WasWorth:
		return fmt.Sprintf("You are worth %v, down %v from %v.", r.Worth, r.WasWorth-r.Worth, r.WasWorth)
	}
	return fmt.Sprintf("You are still worth %v.", r.Worth)
}

// Money gives the parts of the change in worth: "Purses +$3,000, bets -$20, feed -$100." It is empty if it has none.
func (r Recap) Money() string {
	var parts []string
	add := func(what string, sum money.Cents) {
		if sum != 0 {
			parts = append(parts, what+" "+Signed(sum))
		}
	}
	add("stake", r.Change.Stake)
	add("purses", r.Change.Purses)
	add("bets", r.Change.Bets)
	add("horses at value", r.Change.Horses)
	add("fees", r.Change.Fees)
	add("feed", r.Change.Feed)
	add("gifts", r.Change.Gifts)
	add("corrections", r.Change.Mistakes)
	if len(parts) == 0 {
		return ""
	}
	return english.Capital(strings.Join(parts, ", ")) + "."
}

// Signed writes a gain or a loss: "+$20", "-$5". It is empty for neither.
func Signed(sum money.Cents) string {
	switch {
	case sum > 0:
		return "+" + sum.String()
	case sum < 0:
		return "-" + (-sum).String()
	}
	return ""
}

// LeftOut tells of the items that were dropped. It is empty if none was.
func (r Recap) LeftOut() string {
	if r.Dropped == 0 {
		return ""
	}
	return "The track keeps only the latest news, and has dropped " + english.Count(r.Dropped, "older item") + "."
}

// Owing tells of feed that is owed. It is empty if none is.
func (r Recap) Owing() string {
	if r.Arrears.Owed == 0 {
		return ""
	}
	if r.Arrears.Deadline.IsZero() {
		return fmt.Sprintf("You owe %v for feed.", r.Arrears.Owed)
	}
	by := r.Zone().When(r.Arrears.Deadline)
	return fmt.Sprintf("You owe %v for feed: pay by %s, or a horse goes.", r.Arrears.Owed, by)
}

// Waiting tells of the offers and the letters that wait. It is empty if none does.
func (r Recap) Waiting() string {
	var what []string
	if r.Offers > 0 {
		what = append(what, english.Count(r.Offers, "offer")+" to answer")
	}
	if r.Letters > 0 {
		what = append(what, english.Count(r.Letters, "letter")+" to read")
	}
	if len(what) == 0 {
		return ""
	}
	return "You have " + english.List(what) + "."
}

// Next says what comes next in a league, and by when. It also returns the time to which that counts down, if any.
func Next(v *game.View, now time.Time) (lines []string, due time.Time) {
	l := v.League
	switch {
	case l == nil:
		return nil, time.Time{}
	case v.Paused:
		return []string{"The Marshall has paused the league."}, time.Time{}
	case !l.Day.Drawn:
		return []string{
			fmt.Sprintf("Entries and bids close %s.", l.WhenAndIn(l.Day.Closes, now)),
			fmt.Sprintf("Race %d is off %s.", l.Day.First, l.Zone.When(l.Day.Post)),
		}, l.Day.Closes
	case l.NextRace == 0:
		return []string{fmt.Sprintf("The next race day is %s.", l.WhenAndIn(l.NextPost, now))}, l.NextPost
	}
	return []string{
		"The fields are drawn: bets, claims and orders are taken until the off.",
		fmt.Sprintf("Race %d is off %s.", l.NextRace, l.WhenAndIn(l.NextPost, now)),
	}, l.NextPost
}

// Headline sums some items up. If any is of a race, it says only what part the player had. It is empty for no items.
func Headline(items []game.Item) string {
	races := RacesOf(items)
	switch {
	case len(items) == 0:
		return ""
	case len(races) == 0:
		return items[len(items)-1].Words
	case len(races) == 1:
		return fmt.Sprintf("You missed race %d, with %s.", races[0].Race, races[0].Part())
	}
	var runners []string
	for _, race := range races {
		runners = append(runners, race.Runners...)
	}
	if len(runners) == 0 {
		return fmt.Sprintf("You missed %d races that you had a part in.", len(races))
	}
	slices.Sort(runners)
	return fmt.Sprintf("You missed %d races, with %s.", len(races), english.Some(slices.Compact(runners), 2))
}
