package track

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/cli"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/store"
)

func TestNoExportShowsAnythingLodged(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("HHR_DIR", dir)
	k := meettest.NewLeagueDay(t, "AMY", "BOB")
	s := must.Get(store.Create(disk.At(dir), k.State))
	t.Cleanup(func() { must.Do(t, s.Close()) })
	k.Keep = func(events []game.Event) { must.Do(t, s.Append([][]game.Event{events})) }
	exportAll := func() map[string]string {
		all := map[string]string{}
		for what := range exports {
			all[what] = track(t, "", "export", what).want(t, cli.ExitOK).stdout
		}
		return all
	}
	lodge := func(commands ...game.Command) {
		t.Helper()
		before := exportAll()
		k.As("AMY", commands...)
		if diff := cmp.Diff(before, exportAll()); diff != "" {
			t.Errorf("after %v:\n%s", commands, diff)
		}
	}
	lodge(game.LodgeBid{For: "AMY", Horse: 740, Max: 20_000 * money.Dollar})
	k.CloseEntries()
	bet := tote.Bet{Type: tote.Win, Amount: 900 * money.Dollar, Pick: tote.Pick{2}}
	lodge(game.LodgeBet{For: "AMY", Race: 1, Bet: bet}, game.LodgeClaim{For: "AMY", Race: 1, Post: 1})
}
