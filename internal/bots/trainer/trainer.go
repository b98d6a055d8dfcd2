// Package trainer advises an owner: where each horse should run, what it has shown of itself, and what to do next.
//
// It judges as a Sharp rival does, from what its owner may know, and changes nothing. Its words
// start in lower case and have no full stop if they follow a horse's name, and are sentences otherwise.
package trainer

import (
	"cmp"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/bots/owner"
	"hhr/internal/game"
	"hhr/internal/game/licence"
)

// A yard is one owner's affairs, as of one query.
type yard struct {
	*owner.Analysis
	q       game.Query
	tag     engine.Tag
	stable  []engine.Horse // the best first
	cash    money.Cents
	licence licence.Licence // zero outside a career
	place   int             // of the meet in its season
	planned map[int]int     // how many of the owner's horses are in each race, or advised for it
}

func newYard(q game.Query, tag engine.Tag) *yard {
	y := &yard{Analysis: owner.Analyze(q.View()), q: q, tag: tag, planned: map[int]int{}}
	y.stable = y.Register.Select(func(h engine.Horse) bool { return h.Owner == tag })
	slices.SortStableFunc(y.stable, func(a, b engine.Horse) int { return cmp.Compare(b.Class, a.Class) })
	y.licence, _ = y.Time.Licence(tag)
	_, y.place = game.SeasonOf(y.Meet)
	for _, h := range y.stable {
		y.planned[y.RaceOf(h.ID)]++
	}
	y.cash = q.Available()
	if me, ok := q.Owner(tag); ok && y.cash == 0 { // the Marshall is asking, for a player at the table
		y.cash = me.Cash
	}
	return y
}

// bills returns what the owner must pay for the feed before so many races, and as a meet closes.
func (y *yard) bills(races int) money.Cents {
	training, keep := y.q.Upkeep(y.tag)
	return y.feed(races) + training + keep
}

func (y *yard) feed(races int) money.Cents { return game.FeedBill * money.Cents(races*len(y.stable)) }

func (y *yard) racesLeft() int { return len(y.Card) - y.Race + 1 }

// spare is the cash that is left once this meet's bills are met.
func (y *yard) spare() money.Cents { return y.cash - y.bills(y.racesLeft()) }

// goal returns what the owner's licence asks for, if it asks for anything.
func (y *yard) goal() (licence.Goal, bool) {
	return y.licence.Grade.Terms().Goal, y.licence.Grade != 0 && !y.licence.Met()
}

// bred reports whether a horse is a home-bred of the owner's.
func (y *yard) bred(h engine.Horse) bool { return h.Owner == y.tag && y.Time.HomeBred(h) }
