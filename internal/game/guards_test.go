package game_test

import (
	"testing"

	"hhr/engine"
	"hhr/engine/tote"
	"hhr/internal/game"
)

func automatic(r *game.Rules) { r.ComputerMarshall = true }

func TestOwningTheWholeField(t *testing.T) {
	k := newTrack(t, "AA", "BB")
	k.syndicate("SYN", game.Member{Tag: "BB", Shares: 99}, game.Member{Tag: "AA", Shares: 1})
	k.buy("AA", 1, 2, 3)
	k.buy("SYN", 4)
	k.buy("BB", 5)
	k.must(game.Enter{Race: 1, Horse: 1}, game.Enter{Race: 1, Horse: 2})
	if _, err := k.Query("AA").Quote(game.Enter{Race: 1, Horse: 3}); err != nil {
		t.Errorf("under a human Marshall: %v", err)
	}
	k.rule(automatic)
	k.refuses("AA", game.Enter{Race: 1, Horse: 3}, "AA has 2 starters")
	k.refuses("BB", game.Enter{Race: 1, Horse: 4}, "AA has 2 starters")

	k.must(game.Enter{Race: 1, Horse: 5}, sale(5, "BB", "AA", 5_000), game.CloseEntries{})
	if size := k.View().Field.Posts.Size(); size != 2 {
		t.Errorf("AA starts %d, having bought a horse that was entered", size)
	}
}

func TestAHugeShowBet(t *testing.T) {
	for _, guarded := range []bool{false, true} {
		k := newTrack(t, "AA")
		k.rule(func(r *game.Rules) { r.ComputerMarshall = guarded })
		k.open(game.CloseEntries{RoundOut: true})
		favourite := k.foresee().Finishers[0].Post
		stake := bet("AA", tote.Show, 700_000, favourite)
		if guarded {
			k.refuses("AA", stake, "over $1,000")
			k.refuses("AA", bet("AA", tote.Show, 10_001, favourite), "over $1,000")
			stake = bet("AA", tote.Show, 10_000, favourite)
		}
		k.as("AA", stake)
		k.run()
		k.gains(gained{"AA": stake.Bet.Amount / 10})
	}
}

func TestPassingTheMillionOn(t *testing.T) {
	k := newTrack(t, "AA", "DUMMY")
	k.Mode.Open = true
	k.buy("AA", 10, 11)
	k.refuses("DUMMY", gift("DUMMY", "AA", 1_000_000), "no gifts")
	k.refuses("DUMMY", sale(10, "AA", "DUMMY", 10_501), "within 5%")
	k.refuses("DUMMY", sale(10, "AA", "DUMMY", 9_499), "within 5%")
	k.must(sale(10, "AA", "DUMMY", 10_500))
	k.gains(gained{"AA": (-21_000 + 9_975) * dollar}) // less than the horse cost

	k.must(game.Enter{Race: 3, Horse: 10})
	k.refuses("AA", sale(10, "DUMMY", "AA", 10_000), "must be scratched") // or the refund would go along

	p := k.View().CardProgram()
	p.Races[0].Claiming = 100_000 * dollar
	k.must(game.SetCard{Program: p})
	k.open(game.CloseEntries{Horses: []engine.ID{11}, RoundOut: true})
	k.refuses("DUMMY", game.Claim{For: "DUMMY", Post: k.post(11)}, "far more than its value")
	k.as("DUMMY", bet("DUMMY", tote.Win, 9_998, 1))
	k.refuses("DUMMY", bet("DUMMY", tote.DailyDouble, 3, 1, 1), "at most $10,000 a race")
}

func TestScratchingDoesNotCancelALostDouble(t *testing.T) {
	k := newTrack(t, "AA", "BB")
	k.buy("AA", 30)
	k.open(game.CloseEntries{RoundOut: true})
	order := k.foresee().Finishers
	k.must(bet("AA", tote.DailyDouble, 100, order[1].Post, tote.Wheel))
	k.must(bet("BB", tote.DailyDouble, 100, order[0].Post, tote.Wheel))
	k.run()
	k.open(game.CloseEntries{Horses: []engine.ID{30}})
	k.refuses("AA", bet("AA", tote.DailyDouble, 2, 1, 1), "only before the first")
	k.as("AA", game.Scratch{Horse: 30})
	k.run()
	// BB's ticket on the scratched post goes back. 30 others lose, so the price is 2 + 2 × 0.85 × 30.
	k.gains(gained{"AA": (-30_000 - 100 - 200 - 1_600) * dollar, "BB": (-1_600 + 100 + 53*50) * dollar})
}
