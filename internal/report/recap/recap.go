// Package recap puts into words what has happened to a player while they were away.
// The full screen, the news command and the phone page only lay it out.
//
// All but [Recap.Races], [Headline] and [Next] can give a result away.
package recap

import (
	"slices"
	"time"

	"hhr/internal/game"
	"hhr/internal/game/calendar"
)

// Title is what the news is called wherever it is shown.
const Title = "While you were away"

// A Recap is a player's news, and what waits for them.
type Recap struct {
	game.News
	Letters int          // unread
	Offers  int          // for them to answer
	Arrears game.DebtDue // zero if they owe no feed
	View    *game.View
	Now     time.Time // by the server's clock, in its zone
}

// Of looks up the viewer's own.
func Of(q game.Query, now time.Time) Recap {
	r := Recap{News: q.News(), View: q.View(), Now: now}
	_, r.Letters = q.Unread()
	if debt, owing := q.Arrears(); owing {
		r.Arrears = debt
	}
	for _, o := range q.Offers() {
		if o.Status == game.Waiting && slices.ContainsFunc(o.Awaits(), q.ActsFor) {
			r.Offers++
		}
	}
	return r
}

// Any reports whether anything has happened that the player has not been told.
// A league's feed counts, since it is billed with nobody there.
func (r Recap) Any() bool {
	return len(r.Items) > 0 || r.Dropped > 0 || r.Change.Feed != 0 && r.View.League != nil
}

// All returns every item that is kept, read or not, the earliest first.
func (r Recap) All() []game.Item {
	all := slices.Concat(r.Earlier, r.Items)
	slices.SortFunc(all, func(a, b game.Item) int { return a.No - b.No })
	return all
}

// Zone is the one in which the news gives its times: that of the mail and the chat.
func (r Recap) Zone() calendar.Zone { return calendar.ZoneOf(r.View.Local(r.Now, r.Now)) }

// Day writes the date of an item: "Sat 2 Jan".
func (r Recap) Day(at time.Time) string { return r.Zone().In(at).Format("Mon 2 Jan") }

// A Section is the items of a kind, the earliest first.
type Section struct {
	Heading string
	Items   []game.Item
}

var headings = []struct {
	words  string
	topics []game.Topic
}{
	{"The meet", []game.Topic{game.OfMeet}},
	{"Your horses", []game.Topic{game.OfRunner, game.OfStable}},
	{"The farm, and the yearling sale", []game.Topic{game.OfFarm}},
	{"Your bets", []game.Topic{game.OfBet}},
	{"Sales, claims and offers", []game.Topic{game.OfSale}},
	{"Bills", []game.Topic{game.OfBill}},
	{"From the track", []game.Topic{game.OfTrack}},
}

// Sections sorts items under their headings, and leaves out a heading that has none.
func Sections(items []game.Item) (sections []Section) {
	for _, h := range headings {
		other := func(item game.Item) bool { return !slices.Contains(h.topics, item.Topic) }
		own := slices.DeleteFunc(slices.Clone(items), other)
		if len(own) > 0 {
			sections = append(sections, Section{h.words, own})
		}
	}
	return sections
}

// Mark returns the command that marks all of a recap as read, given how things stand now. If more has happened
// since it was looked up, only its items are marked, so that the next one still has the change in place and worth.
func (r Recap) Mark(now Recap) game.Command {
	if now.Through == r.Through && now.Change == r.Change {
		return game.ReadNews{Through: r.Through}
	}
	return Seen(r.Items)
}

// Seen returns the command that marks some items as read, and no others.
func Seen(items []game.Item) (c game.SeeNews) {
	for _, item := range items {
		c.Items = append(c.Items, item.No)
	}
	return c
}
