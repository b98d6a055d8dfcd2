package bots

import (
	"testing"
	"time"

	"hhr/engine"
	"hhr/internal/bots/owner"
	"hhr/internal/game"
)

// putUp has AMY ask for a horse, with BOB there too.
func (v *venue) putUp(race int) engine.Horse {
	v.Arrive(amy)
	v.Arrive(bob)
	h := v.best(race)
	v.do(game.As(amy), game.RequestAuction{Horse: h.ID, For: amy})
	return h
}

// raise makes the least bid that will do.
func (v *venue) raise(tag engine.Tag) {
	v.Helper()
	a := v.view().Auction
	v.do(game.As(tag), game.Bid{Horse: a.Horse, For: tag, Amount: a.Least()})
}

func TestABiddingWarEndsAtTheTimeOnShow(t *testing.T) {
	live(t, 100*time.Second, nil, func(v *venue) {
		v.putUp(1)
		closes := v.view().RingCloses
		if left := time.Until(closes); left != 70*time.Second {
			v.Fatalf("the ring closes in %v, want 70s", left)
		}
		bidders := []engine.Tag{amy, bob}
		var last game.Auction
		for n := 0; time.Now().Before(closes); n++ {
			v.raise(bidders[n%2])
			last = *v.view().Auction
			if steep := last.Raise > 0; steep != (time.Until(closes) <= game.FinalBids) {
				v.Errorf("with %v to go, the next bid after %v is %v", time.Until(closes), last.Bid, last.Least())
			}
			if shown := v.Of(amy).Status().Closes; shown.Before(time.Now()) {
				v.Errorf("the entries are open, and said to have closed %v ago", time.Since(shown))
			}
			time.Sleep(2 * time.Second)
		}
		v.expect(1, 1, game.Betting)
		if h, _ := v.view().Register.Horse(last.Horse); h.Owner != last.Bidder || h.Price != last.Bid {
			v.Errorf("%s has it for %v, after a last bid of %v from %s", h.Owner, h.Price, last.Bid, last.Bidder)
		}
	})
}

func TestTheRingHasNoLimitWithoutAPostTime(t *testing.T) {
	live(t, 0, nil, func(v *venue) {
		v.putUp(1)
		v.raise(amy)
		if closes := v.view().RingCloses; !closes.IsZero() {
			v.Errorf("the ring closes in %v", time.Until(closes))
		}
	})
}

func TestAPauseStartsTheRingsTimeAfresh(t *testing.T) {
	live(t, time.Hour, nil, func(v *venue) {
		v.putUp(1)
		v.Leave(amy)
		v.close()
		time.Sleep(time.Hour)
		v.open()
		v.Arrive(bob)
		if left := time.Until(v.view().RingCloses); left != 2*time.Minute {
			v.Errorf("the ring closes in %v, want 2m", left)
		}
	})
}

func TestOneWhoComesBackToBidGetsFullCalls(t *testing.T) {
	live(t, time.Hour, nil, func(v *venue) {
		v.putUp(1)
		v.Of(bob).Waive()
		v.raise(bob)
		v.raise(amy)
		time.Sleep(2 * fullCall)
		if v.view().Auction == nil {
			v.Error("sold while Bob could still bid")
		}
	})
}

func TestNoHorseGoesUpJustBeforeTheOff(t *testing.T) {
	live(t, 100*time.Second, nil, func(v *venue) {
		v.Arrive(amy)
		time.Sleep(80 * time.Second)
		h := v.putUp(9)
		if v.view().Auction != nil {
			v.Error("a horse went up 20 seconds before the off")
		}
		time.Sleep(31 * time.Second)
		v.expect(1, 2, game.Entering)
		if a := v.view().Auction; a == nil || a.Horse != h.ID {
			v.Error("it did not go up after the race")
		}
	})
}

func TestBiddingEverySecondDoesNotKeepARivalOut(t *testing.T) {
	live(t, time.Minute, joins(owner.Sharp), func(v *venue) {
		v.do(game.Marshall, game.OpenAuction{Horse: v.best(9).ID, Minimum: game.FeedBill, Every: fullCall})
		v.Arrive(amy)
		v.Arrive(bob)
		for v.view().Auction.Bidder != roster[0].tag {
			v.raise(amy)
			time.Sleep(time.Second)
			if v.view().Auction == nil {
				v.Fatalf("sold for %v, with no bid from the rival", v.view().Gone.Bid)
			}
		}
	})
}
