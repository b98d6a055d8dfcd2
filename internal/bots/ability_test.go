package bots

import (
	"testing"
	"time"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office/presence"
)

func TestAPersonIsWaitedForOnlyWhereTheyCouldAnswer(t *testing.T) {
	for name, c := range map[string]struct {
		can   presence.Ability
		stops game.Phase
	}{
		"at the home screen":     {presence.CanDoAll, game.Entering},
		"with one-line commands": {presence.CanBet, game.Betting},
		"in the Clubhouse":       {presence.CanBeCalled, game.Running},
		"in a small window":      {0, game.Running},
	} {
		t.Run(name, func(t *testing.T) {
			live(t, time.Hour, nil, func(v *venue) {
				v.Attend(bob, c.can)
				v.expect(1, 1, game.Entering) // for nobody has said that they are ready
				v.Arrive(amy)
				v.ready(amy)
				v.ready(amy)
				v.expect(1, 1, c.stops)
			})
		})
	}
}

func TestAnAuctionDoesNotWaitForOneWhoCannotBid(t *testing.T) {
	live(t, time.Hour, nil, func(v *venue) {
		v.Arrive(amy)
		v.Attend(bob, presence.CanBet|presence.CanBeCalled)
		h := v.best(3)
		v.do(game.As(amy), game.RequestAuction{Horse: h.ID, For: amy})
		v.do(game.As(amy), game.Bid{Horse: h.ID, For: amy, Amount: h.Value()})
		time.Sleep(3 * lastCall)
		if v.view().Auction != nil {
			v.Error("not sold, though nobody else could bid")
		}
	})
}

func TestADebtWaitsOnlyWhileItsOwnerCouldChoose(t *testing.T) {
	const cy engine.Tag = "CY"
	join := game.Join{Player: game.Player{Tag: cy, Name: "Cy", Remote: true}}
	live(t, time.Hour, []game.Command{join}, func(v *venue) {
		v.Arrive(amy)
		v.Attend(cy, presence.CanBeCalled)
		v.give(cy, 3)
		v.do(game.Marshall, game.Restake{Tag: cy})
		v.ready(amy)
		time.Sleep(game.LiquidationWait / 2)
		v.expect(1, 1, game.Closing)
		v.Attend(cy, presence.CanBet)
		v.expect(1, 1, game.Betting)
	})
}

func TestADebtorAtTheTableHasTheFullTime(t *testing.T) {
	live(t, time.Hour, nil, func(v *venue) {
		v.Arrive(amy)
		v.give(bob, 3)
		v.do(game.Marshall, game.Restake{Tag: bob})
		v.ready(amy)
		time.Sleep(game.LiquidationWait - time.Second)
		v.expect(1, 1, game.Closing)
		time.Sleep(time.Second)
		v.expect(1, 1, game.Betting)
	})
}

func TestOneWhoWakesTheTrackAndIsReadyAtOnceStaysReady(t *testing.T) {
	live(t, time.Minute, nil, func(v *venue) {
		v.stop() // so that she is ready before the Marshall has ended the pause
		v.Arrive(amy)
		v.ready(amy)
		v.stop = Play(v.office, v.Readiness, 1)
		v.expect(1, 1, game.Betting)
	})
}
