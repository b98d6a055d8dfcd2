package game_test

import (
	"testing"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
)

func (k *track) hasSales(want money.Cents) {
	k.Helper()
	if b := k.see().Books(); b.Meet.Sales != want || b.Ever.Sales != want {
		k.Errorf("the Track's sales are %v for the meet and %v in all, want %v", b.Meet.Sales, b.Ever.Sales, want)
	}
}

func TestTheTrackProfitsOnlyAboveValueAndByCommissions(t *testing.T) {
	k := newTrack(t, "AA", "BB")
	k.buy("AA", 10) // at its value, $10,000
	k.hasSales(0)

	k.must(game.OpenAuction{Horse: 20}, game.Bid{Horse: 20, For: "BB", Amount: 23_000 * dollar})
	k.must(game.Gavel{}, game.Gavel{}, game.Gavel{})
	k.hasSales(3_000 * dollar)

	k.must(sale(10, "AA", "BB", 12_000))
	k.hasSales((3_000 + 600) * dollar)

	k.must(game.CashIn{Horse: 20})
	k.hasSales((3_000 + 600 + 1_000) * dollar)

	k.State = k.restored(k.snapshot(), k.Horses)
	k.hasSales((3_000 + 600 + 1_000) * dollar)
}

func TestATrackHorseThatIsClaimedIsStockGone(t *testing.T) {
	k := newTrack(t, "AA")
	k.open(game.CloseEntries{Horses: []engine.ID{10, 11, 12, 13}})
	loser := k.foresee().Finishers[1]
	k.as("AA", game.Claim{For: "AA", Post: loser.Post})
	k.toTheWire()
	if k.View().Phase == game.Slips {
		k.must(game.MakeOfficial{})
	}
	k.gains(gained{"AA": -loser.Horse.Value()})
	k.hasSales(0)
}
