package stewards

import (
	"bytes"
	"os"
	"reflect"
	"testing"

	"hhr/internal/dev/must"
)

// move makes the move that the game is waiting for. Players stake a share of
// their money that rises with their number, and the eighth stakes it all.
func move(g *Game) (err error) {
	switch g.Phase {
	case Buying:
		return g.Buy(g.Turn%2*(g.Turn+1) - 1)
	case Betting:
		return g.Bet(g.Turn, max(pound, g.Player().Cash.Scale(int64(g.Turn+1), MaxPlayers).Floor(pound)))
	case Off:
		_, err = g.Run()
	default:
		g.Continue()
	}
	return err
}

func TestASaveHoldsEverything(t *testing.T) {
	g := newGame(t, 1, MaxRaces, MaxPlayers)
	for g.Phase < Over {
		must.Do(t, move(g))
		loaded, err := Load(g.Save())
		if err != nil || !reflect.DeepEqual(loaded, g) {
			t.Fatalf("saved %+v\nloaded %+v, %v", g, loaded, err)
		}
	}
	if g.Race != MaxRaces || !g.Players[7].Bankrupt {
		t.Errorf("the game ended at race %d with %+v", g.Race, g.Players)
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
	if g.Race != 3 || g.Races != 5 || g.Phase != Betting || g.Turn != 1 || g.Players[0].Stake == 0 || g.Owner(1) != 1 {
		t.Errorf("loaded %+v", g)
	}
	if !bytes.Equal(g.Save(), fixture(t)) {
		t.Error("saving it again changes the file")
	}
	for g.Phase < Over {
		must.Do(t, move(g))
	}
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
		for i := 0; err == nil && i < 12; i++ {
			err = move(g)
		}
	})
}
