package store

import (
	"slices"
	"testing"

	"hhr/engine/money"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/game"
)

// career returns a track in the first yearling sale of a career, with a bid made.
func career(t testing.TB, f disk.Folder) fixture {
	x := play(t, f, meettest.Thinned(t, 4))
	x.Do(game.SetTime{On: true})
	x.Do(game.BeginCareer{Player: game.Player{Tag: "JH", Name: "Jo"}, Horse: "Café Noir"})
	for range game.SaleMeet - 1 {
		x.Do(game.CloseMeet{})
	}
	x.Do(game.YearlingBid{Horse: x.State.View().Time.Sale.Lots[0].Horse, For: "JH", Max: 100 * money.Dollar})
	return x
}

func TestATrackWithTimeIsKeptWhole(t *testing.T) {
	folder := new(disk.Memory)
	x := career(t, folder)
	must.Do(t, x.Fold(x.State))
	atTheSale := backupOf(t, Read(folder), false)
	wantAtTheSale := digest(x.State)
	for range game.SeasonMeets { // so that the sale and the turn of the year are only in the journal
		x.Do(game.CloseMeet{})
	}
	must.Do(t, x.Close())
	wantState(t, folder, digest(x.State))

	plain := meettest.Thinned(t, thin)
	must.Get(Reset(folder, plain, nil))
	wantState(t, folder, digest(plain))
	must.Get(restore(folder, "backup", atTheSale))
	wantState(t, folder, wantAtTheSale)
}

func TestAnEditToAHorseThatTheJournalHasRetiredIsLetGo(t *testing.T) {
	folder := new(disk.Memory)
	x := career(t, folder)
	must.Do(t, x.Fold(x.State))
	x.Do(game.RetireHorse{Horse: x.State.Horses.Search("Noir")[0].ID})
	must.Do(t, x.Close())
	rewrite(t, folder, registerFile, replacing(t, "Noir", "Noix"))
	if got := resume(t, folder).State; !slices.Equal(got.Horses, x.State.Horses) {
		t.Errorf("the Register has %d horses, want %d", len(got.Horses), len(x.State.Horses))
	}
}

// BenchmarkAfterFiftyYears runs no races, so its STATE is without the horses' form, which any track has.
// It is in memory, since a disk's syncs would hide the difference.
func BenchmarkAfterFiftyYears(b *testing.B) {
	for name, k := range map[string]*meettest.Track{"plain": meettest.New(b), "time": meettest.Career(b)} {
		k.SkipTo(50*game.SeasonMeets + 1)
		x := play(b, new(disk.Memory), k.State)
		b.Run(name+"/fold", func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				x.Do(game.KeepProgram{Program: k.View().CardProgram()})
				must.Do(b, x.Fold(x.State))
			}
			b.ReportMetric(float64(len(fileOf(x.folder, stateFile)))/1024, "KB-STATE")
		})
		b.Run(name+"/load", func(b *testing.B) {
			for b.Loop() {
				must.Get(x.Load())
			}
		})
	}
}
