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

// Money says what has come in and gone out: "Purses +$3,000, bets -$20, feed -$100." It is empty if nothing has.
func (r Recap) Money() string {
	var parts []string
	add := func(what string, sum money.Cents) {
		if sum != 0 {
			parts = append(parts, what+" "+Signed(sum))
		}
	}
	add("purses", r.Books.Purses)
	add("bets", r.Books.Wagering)
	add("horses", r.Books.Sales)
	add("fees", r.Books.Fees)
	add("feed", r.Books.Feed)
	add("corrections", r.Books.Mistakes)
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

// Headline returns the one of some items that a single line should tell: the latest runner, or else the latest of all.
func Headline(items []game.Item) (game.Item, bool) {
	for _, item := range slices.Backward(items) {
		if item.Topic == game.OfRunner {
			return item, true
		}
	}
	if len(items) == 0 {
		return game.Item{}, false
	}
	return items[len(items)-1], true
}
