package races

import (
	"net"
	"strings"
	"testing"

	"hhr/engine"
	"hhr/internal/cli"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/store"
)

func TestAStartThatFailsChangesNothing(t *testing.T) {
	taken := must.Get(net.Listen("tcp", "127.0.0.1:0"))
	t.Cleanup(func() { must.Do(t, taken.Close()) })
	inUse := "--unattended --listen " + taken.Addr().String()
	for _, tt := range []struct {
		timed       bool
		flags, said string
	}{
		{true, "--breeding off " + inUse, "--listen"},
		{false, "--breeding on " + inUse, "--listen"},
		{false, "--post-at 20:00 " + inUse, "--listen"},
		{true, "--breeding off", "terminal"},
		{false, "--breeding on", "terminal"},
	} {
		dir, k := t.TempDir(), meettest.New(t)
		k.Must(game.SetTime{On: tt.timed})
		keep(t, dir, k)
		startAndStop(t, dir, tt.flags, cli.ExitFailure, tt.said)
		v := must.Get(store.Read(disk.At(dir)).Load()).View()
		if timed := v.Time != nil; timed != tt.timed || v.League != nil {
			t.Errorf("%s: time is %v, and the league %v", tt.flags, timed, v.League)
		}
	}
}

func TestBreedingOffSaysWhatChipsToHandOver(t *testing.T) {
	dir, k := t.TempDir(), meettest.New(t)
	k.Must(game.SetTime{On: true}, game.Join{Player: game.Player{Tag: "AL", Name: "Al", Chips: true}})
	mare := k.Horses.Select(func(h engine.Horse) bool { return h.Sex == engine.Mare })[0]
	mare.Owner = "AL"
	k.Must(game.SetHorses{Horses: []engine.Horse{mare}}, game.RetireHorse{Horse: mare.ID})
	keep(t, dir, k)
	now := k.View().Time
	said := startAndStop(t, dir, "--unattended --breeding off", 0)
	if want := "CHIPS: hand AL " + now.CashIn(now.Farm("AL")[0]).String(); !strings.Contains(said, want) {
		t.Errorf("no %q in:\n%s", want, said)
	}
}
