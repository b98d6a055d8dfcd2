package marshall

import (
	"slices"
	"time"

	"hhr/engine"
	"hhr/internal/game"
)

// The times between an auction's calls.
const (
	fullCall  = 4 * time.Second         // while people are bidding
	briskCall = 1500 * time.Millisecond // while they could join in, but have not
	lastCall  = 700 * time.Millisecond  // when the only person who could bid has the high bid
)

// With a post time, an auction that people take part in closes after so long, whatever the bidding.
const (
	shortestLot = 25 * time.Second // less than overtime, so that the rivals can still buy after it
	longestLot  = 2 * time.Minute
)

// A lot is what the Marshall remembers of the auction that it opened.
type lot struct {
	horse    engine.ID
	personal bool // a person asked for it, or has bid
}

func (d decision) isRival(tag engine.Tag) bool {
	return slices.ContainsFunc(d.rivals, func(p game.Player) bool { return p.Tag == tag })
}

// noteBid notes a person's bid. An auction that the Marshall did not open may be anyone's.
func (d decision) noteBid() {
	a := d.View.Auction
	if a != nil && (a.Horse != d.lot.horse || a.Bidder != "" && !d.isRival(a.Bidder)) {
		d.lot = lot{a.Horse, true}
	}
}

// openLot puts up the next horse that has been asked for, people's before rivals'.
func (d decision) openLot(people, rivals bool) game.Command {
	v := d.View
	for _, personal := range []bool{true, false} {
		if personal && !people || !personal && !rivals {
			continue
		}
		for _, r := range v.Requests {
			h, _ := v.Register.Horse(r.Horse)
			switch {
			case d.isRival(r.By) == personal, inField(v.Field, r.Horse):
			case h.Owner != engine.Track, entered(v.Card, r.Horse):
				return game.DropRequest{Horse: r.Horse}
			default:
				d.lot = lot{r.Horse, personal}
				if d.heroInRing() {
					return game.OpenAuction{Horse: r.Horse}
				}
				return game.OpenAuction{Horse: r.Horse, Every: fullCall}
			}
		}
	}
	return nil
}

// heroInRing reports whether the lot is one that a career's lone player is after. No clock hurries them.
func (d decision) heroInRing() bool {
	c := d.View.Career()
	return c != nil && d.PostTime == 0 && d.lot.personal && d.MayBid(c.Tag) && d.Undecided(c.Tag)
}

func entered(card []game.CardRace, id engine.ID) bool {
	return slices.ContainsFunc(card, func(r game.CardRace) bool {
		return slices.ContainsFunc(r.Entries, func(e game.Entry) bool { return e.Horse == id })
	})
}

func inField(f *game.Field, id engine.ID) bool {
	runs := func(s game.Starter) bool { return s.Horse.ID == id && !s.Scratched }
	return f != nil && slices.ContainsFunc(f.Starters, runs)
}

// call makes the auction's next call sooner than the clock would, if nobody is kept from bidding by that.
// With a post time, it first tells the bidders when the ring will close, which should be by a deadline.
func (d decision) call(late bool, deadline time.Time) Order {
	a := d.View.Auction
	switch {
	case d.Bidders() == 0, !d.lot.personal && (late || d.AllReady()):
		return Order{Command: game.Gavel{}}
	case d.PostTime > 0 && d.lot.personal && a.Limit.Wait == 0:
		return Order{Command: game.LimitAuction{Wait: min(max(deadline.Sub(d.Now), game.FinalBids), longestLot)}}
	case d.Bidders() == 1 && d.MayBid(a.Bidder):
		return Order{game.Gavel{}, a.Since.Add(lastCall)}
	case !d.lot.personal:
		return Order{game.Gavel{}, a.Since.Add(briskCall)}
	case d.heroInRing(): // until they bid or pass
	case a.Every == 0: // left over from a human Marshall, or from a hero who has gone on
		return Order{game.Gavel{}, a.Since.Add(fullCall)}
	}
	return Order{}
}
