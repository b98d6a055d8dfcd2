package game_test

import (
	"regexp"
	"testing"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
)

// claimer draws race 1, whose claiming price is raised to $5,000, with
// Track horses worth $3,000 to $20,000 and BB's horse 15, worth $15,000.
func claimer(t *testing.T, seed byte) *track {
	k := newTrack(t, "AA", "BB")
	k.env.Key[0] = seed
	p := testProgram()
	p.Races[0].Claiming = 5_000 * dollar
	k.must(game.SetCard{Program: p})
	k.buy("BB", 15)
	k.open(game.CloseEntries{Horses: []engine.ID{3, 5, 6, 15, 17, 18, 19, 20}})
	return k
}

// beaten returns a claimer that a horse will not win.
func beaten(t *testing.T, id engine.ID) *track {
	for seed := byte(0); ; seed++ {
		k := claimer(t, seed)
		if k.foresee().Finishers[0].Horse.ID != id {
			return k
		}
	}
}

func (k *track) claimed(r game.Result) game.Finisher {
	k.Helper()
	for _, f := range r.Finishers {
		if f.ClaimedBy != "" {
			return f
		}
	}
	k.Fatal("no horse was claimed")
	return game.Finisher{}
}

func TestOnlyATrackHorseAboveThePriceIsClaimedAtItsValue(t *testing.T) {
	for id, dollars := range map[engine.ID]money.Cents{3: 5_000, 5: 5_000, 6: 6_000, 15: 5_000, 20: 20_000} {
		k, price := beaten(t, id), dollars*dollar
		claim := game.Claim{For: "AA", Post: k.post(id)}
		k.must(game.Restake{Tag: "AA", Cash: price - dollar})
		k.refuses("AA", claim, "the claimant does not have the price to spare")
		k.must(game.Restake{Tag: "AA", Cash: price + 7*dollar})
		k.as("AA", claim)

		k.State = k.restored(k.snapshot(), k.Horses)
		if free := k.Query("AA").Available(); free != 7*dollar {
			t.Errorf("a claim on horse %d leaves %v free", id, free)
		}
		r := k.run()
		recorded := k.claimed(r).ClaimPrice(r.Conditions)
		if h := k.horse(id); h.Owner != "AA" || h.Price != price || recorded != price || k.cash("AA") != 7*dollar {
			t.Errorf("AA has %v left, the result says %v, and the Register %+v", k.cash("AA"), recorded, h)
		}
	}
}

func TestAFieldDrawnByTheFirstReleaseKeepsItsOnePrice(t *testing.T) {
	k := beaten(t, 20)
	k.as("AA", game.Claim{For: "AA", Post: k.post(20)})
	saved := regexp.MustCompile(`,"claim_at":\d+`).ReplaceAll(k.snapshot(), nil)
	k.State = k.restored(saved, k.Horses)
	k.must(game.Restake{Tag: "AA", Cash: 5_000 * dollar})

	r := k.run()
	if h := k.horse(20); h.Owner != "AA" || h.Price != 5_000*dollar || k.cash("AA") != 0 || h.Class < 1500 {
		t.Errorf("AA has %v left, and the Register says %+v", k.cash("AA"), h)
	}
	if got := k.claimed(r).ClaimPrice(r.Conditions); got != 5_000*dollar {
		t.Errorf("the result says that it cost %v", got)
	}
	k.hasSales(-15_000 * dollar)
}

func TestAHorseClaimedFromTheTrackRisesAtMostFivePercent(t *testing.T) {
	limited := 0
	for seed := range byte(40) {
		k := claimer(t, seed)
		unclaimed := k.foresee().Finishers[1]
		h := unclaimed.Horse
		k.toTheWire()
		k.must(game.Claim{For: "AA", Post: unclaimed.Post}, game.MakeOfficial{}) // a paper slip

		want := unclaimed.NewClass
		if most := max(h.Class, 500) * 105 / 100; h.Owner == engine.Track && want > most {
			want = most
			limited++
		}
		if got := k.View().Last.Finishers[1].NewClass; got != want || k.horse(h.ID).Class != want || got <= h.Class {
			t.Errorf("%s's horse went from class %d to %d, want %d", h.Owner, h.Class, got, want)
		}
	}
	if limited == 0 {
		t.Error("no rise was great enough to be limited")
	}
}
