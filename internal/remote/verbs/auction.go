package verbs

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/screen/describe"
)

// ErrNoAuction refuses what can only be done while a horse is in the ring.
var ErrNoAuction = errors.New("no horse is up for auction")

// A Lot is the horse in the ring, at an auction or at a race night's sale.
type Lot struct {
	game.Auction
	Up    engine.Horse
	Usual money.Cents // the bid to suggest: the Least, or at a race night the next round sum
	Words string      // the high bid or the minimum, and the auctioneer's call
	Next  Countdown   // to the next call, or to the close of the ring if that is sooner

	Line    string // its morning line, at a race night
	Leading bool   // the high bid is the user's, or their team's
	Barred  string // why the user cannot make the least bid; empty if they can
}

// Lot returns the horse in the ring, or ErrNoAuction.
func (u User) Lot() (Lot, error) {
	v := u.Now().View
	if v.Auction == nil {
		return Lot{}, ErrNoAuction
	}
	a := *v.Auction
	lot := Lot{Auction: a, Usual: v.UsualBid(a), Words: fmt.Sprintf("Who will start at %v?", a.Minimum)}
	lot.Up, _ = v.Register.Horse(a.Horse)
	if a.Bidder != "" {
		lot.Words = fmt.Sprintf("%v from %s.", a.Bid, a.Bidder)
	}
	if a.Calls > 0 {
		lot.Words += " " + describe.Call(a)
	}
	lot.Next = countdown("The next call is in", v.NextCall)
	if !v.RingCloses.IsZero() && (v.NextCall.IsZero() || v.RingCloses.Before(v.NextCall)) {
		lot.Next = countdown("The ring closes in", v.RingCloses)
	}
	return look(u, func(q game.Query) Lot {
		lot.Leading = a.Bidder != "" && (a.Bidder == u.Tag() || v.Night != nil && a.Bidder == q.StableOf(u.Tag()))
		last, _ := q.Drawn(len(v.Card))
		for _, r := range last.Runners {
			if r.Horse.ID == a.Horse {
				lot.Line = r.Line.String()
			}
		}
		why := errOnlyWatching
		if u.Grant != nil {
			_, why = q.Quote(game.Bid{Horse: a.Horse, For: u.Tag(), Amount: a.Least()})
		}
		if why != nil {
			lot.Barred = why.Error()
		}
		return lot
	})
}

// LastLot says how the last auction ended, unless the horse has changed hands since.
func (u User) LastLot() string {
	v := u.Now().View
	if v.Gone == nil {
		return ""
	}
	h, ok := v.Register.Horse(v.Gone.Horse)
	if !ok || h.Owner != cmp.Or(v.Gone.Bidder, engine.Track) {
		return ""
	}
	return describe.Gone(h, *v.Gone)
}

// ForSale lists the Track's horses that a buyer could enter in a race with no supplement.
func (u User) ForSale(race int) (engine.Register, error) {
	return look(u, func(q game.Query) engine.Register { return q.ForSale(race) })
}

// PutUp asks for one of the Track's horses to be put up, in place of any that the user has asked for.
func (u User) PutUp(id engine.ID) (string, error) {
	v := u.Now().View
	h, _ := v.Register.Horse(id)
	if v.Auction != nil && v.Auction.Horse == id {
		return h.Name + " is in the ring.", u.mayAct()
	}
	if _, err := u.doAsOwner(game.RequestAuction{Horse: id, For: u.Tag()}); err != nil {
		return "", err
	}
	v = u.Now().View
	ahead := slices.IndexFunc(v.Requests, func(r game.Request) bool { return r.Horse == id })
	switch {
	case v.Auction != nil && v.Auction.Horse == id:
		return h.Name + " is in the ring.", nil
	case ahead < 0:
		return h.Name + " is no longer waiting to be sold.", nil
	}
	return fmt.Sprintf("%s is number %d in line for the ring.", h.Name, ahead+1), nil
}

// Bid bids on the lot that it names, for the user unless it is For a syndicate that they manage.
// It gives a Caution about a sum that most likely has a zero too many, and about raising one's own bid.
// The high bid again changes nothing.
func (u User) Bid(bid game.Bid, sure bool) (string, error) {
	bid.For = cmp.Or(bid.For, u.Tag())
	v := u.Now().View
	h, _ := v.Register.Horse(bid.Horse)
	words := fmt.Sprintf("Your bid of %v for %s is the highest.", bid.Amount, h.Name)
	if !sure && v.Auction != nil {
		question := describe.Overbid(v, *v.Auction, bid.Amount)
		if question == "" && bid.Amount > v.Auction.Bid && u.Leads(bid) {
			const own = "The high bid is yours already, at %v. Raise it to %v?"
			question = fmt.Sprintf(own, v.Auction.Bid, bid.Amount)
		}
		if question != "" {
			_, err := u.quote(bid)
			return "", cmp.Or(err, error(Caution(question)))
		}
	}
	_, err := u.doAsOwner(bid)
	if err != nil && !u.leadsWith(bid) {
		return "", err
	}
	return words, nil
}

// Leads reports whether the high bid on a bid's horse is that of whom it is for, who must be the user or
// a syndicate that they manage.
func (u User) Leads(bid game.Bid) bool {
	lot, err := u.Lot()
	switch {
	case err != nil || lot.Horse != bid.Horse:
		return false
	case bid.For == "" || bid.For == u.Tag():
		return lot.Leading
	}
	manages, _ := look(u, func(q game.Query) bool { return q.ActsFor(bid.For) })
	return manages && lot.Bidder == bid.For
}

// leadsWith reports whether a bid is the high bid already.
func (u User) leadsWith(bid game.Bid) bool {
	lot := u.Now().Auction
	return lot != nil && lot.Bid == bid.Amount && u.Leads(bid)
}

// Waive says that the user will bid no more on a lot, so that its auction need not wait for them.
func (u User) Waive(id engine.ID) (string, error) {
	if err := u.mayAct(); err != nil {
		return "", err
	}
	lot := u.Now().Auction
	if lot == nil || lot.Horse != id {
		return "", errors.New("that horse is not up for auction")
	}
	u.Grant.Visit.Waive()
	return "The auction will not wait for you.", nil
}
