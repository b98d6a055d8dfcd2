package punter

import (
	"bytes"
	"math/rand/v2"
	"os"
	"reflect"
	"testing"

	"hhr/internal/dev/must"
)

// randomMove makes a move at random, which may well be refused.
func randomMove(g *Game, rng *rand.Rand) {
	stall := func() int { return rng.IntN(len(g.Card)) }
	moves := []func() error{
		func() error {
			return g.Place(Bet{BetKind(rng.IntN(4)), stall(), stall(), g.StakeLimit(Reversed) / 500 * 100})
		},
		func() error { return g.Borrow(Loans()[rng.IntN(3)]) },
		func() error { return g.Buy(rng.IntN(len(g.Horses))) },
		func() error { return g.Sell(rng.IntN(len(g.Horses))) },
		func() error { return g.Hire(rng.IntN(len(g.Jockeys)), stall()) },
		func() error { return g.Retain(rng.IntN(len(g.Jockeys))) },
		func() error { g.Tips(); g.Winners(); return g.Consult() },
		func() error { g.NextPlayer(); g.Continue(); return nil },
		func() error { _, err := g.Run(); return err },
	}
	_ = moves[rng.IntN(len(moves))]()
}

func TestASaveHoldsEverything(t *testing.T) {
	phases := map[Phase]bool{}
	for goal := Richest; goal <= Survival; goal++ {
		g, rng := newGame(t, uint64(goal), Easy, goal, "Ann", "Zoë", "Cy", "Di"), rand.New(rand.NewPCG(1, 0))
		g.Raced = RacesASeason - RacesAMeeting
		for move := 0; move < 600 && g.Phase != GameOver; move++ {
			last := g.Phase
			randomMove(g, rng)
			if move%50 != 0 && (g.Phase == last || g.Phase < SeasonOver) {
				continue
			}
			loaded, err := Load(g.Save())
			must.Do(t, err)
			if len(g.ForSale) == 0 {
				g.ForSale = nil
			}
			phases[g.Phase] = true
			if !reflect.DeepEqual(loaded, g) {
				t.Fatalf("%s, move %d: the game changed in saving", goal, move)
			}
		}
	}
	if len(phases) < 4 {
		t.Errorf("saved only in phases %v", phases)
	}
}

func fixture(t testing.TB) []byte {
	text, err := os.ReadFile("testdata/format1.sav")
	must.Do(t, err)
	return text
}

func TestFormat1StillLoads(t *testing.T) {
	g, err := Load(fixture(t))
	must.Do(t, err)
	zoe := g.Players[1]
	if g.Level != Hard || g.Goal != Richest || g.RaceOfSeason() != 8 || zoe.Name != "Zoë" || zoe.Loan.Races != 23 ||
		zoe.Bet != (Bet{Reversed, 2, 0, 10 * pound}) || len(g.Owned(1)) != 1 || g.Retained(1) != 3 {
		t.Errorf("loaded race %d with %+v", g.RaceOfSeason(), g.Players)
	}
	if !bytes.Equal(g.Save(), fixture(t)) {
		t.Error("saving it again changes the file")
	}
	until(t, g, func() bool { return g.Phase == GameOver })
}

// Whatever loads must be playable.
func FuzzLoad(f *testing.F) {
	f.Add(fixture(f))
	f.Fuzz(func(t *testing.T, text []byte) {
		g, err := Load(text)
		if err != nil {
			return
		}
		if again, err := Load(g.Save()); err != nil || !reflect.DeepEqual(again, g) {
			t.Fatalf("it does not survive a second save: %v", err)
		}
		rng := rand.New(rand.NewPCG(1, 1))
		for range 200 {
			randomMove(g, rng)
		}
	})
}
