package store

import (
	"fmt"
	"os"
	"testing"

	"hhr/engine/money"
	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/game"
)

// Each folder in testdata was saved in one released format, with the bets down
// on race 2. Every later version must open them, so they are never made again.
func TestTrackOfEveryFormatPlaysOn(t *testing.T) {
	for version := 1; version <= game.Format; version++ {
		t.Run(fmt.Sprint(version), func(t *testing.T) { playOn(t, copyOfFixture(t, version)) })
	}
}

func copyOfFixture(t *testing.T, version int) disk.Folder {
	dir := t.TempDir()
	must.Do(t, os.CopyFS(dir, os.DirFS(fmt.Sprint("testdata/v", version))))
	return disk.At(dir)
}

func playOn(t *testing.T, f disk.Folder) {
	x := resume(t, f)

	// JH owns a horse, and a quarter of another with AMY. Both are entered, and have been fed twice.
	const horse, shared, fee, feed = 500_000, 460_000, 20_000, 100
	for account, dollars := range map[money.Account]money.Cents{
		"JH":         1_000_000 - horse - fee - feed - (shared+fee+feed)/4 - 100,
		"AMY":        1_000_000 - (shared+fee+feed)*3/4,
		"ZOE":        1_000_000 - 4*16*2, // four wheels in the Daily Double
		money.Stakes: 2*fee + 4*16*2 + 100 + 2,
	} {
		if got := x.State.Balances()[account]; got != dollars*money.Dollar {
			t.Errorf("%s has %v, want %v", account, got, dollars*money.Dollar)
		}
	}
	if winner := must.Get(x.Reader().Result(1, 1)).Finishers[0].Horse.Name; winner != "Also Ran" {
		t.Errorf("race 1 went to %s", winner)
	}
	if post := x.State.Query(game.As("AMY")).Claim(); post != 3 {
		t.Errorf("AMY's claim is on post %d", post)
	}

	x.Run()
	held, zoe := x.State.Balances()[money.Stakes], x.State.Balances()["ZOE"]
	if held != 2*fee*money.Dollar || zoe <= 999_872*money.Dollar {
		t.Errorf("after the race %v is held, and ZOE, who could not lose the Double, has %v", held, zoe)
	}
	must.Do(t, x.Close())
	wantState(t, f, digest(x.State))
}
