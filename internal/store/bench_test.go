package store

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"testing"
	"time"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/game"
)

func bySize(b *testing.B, run func(b *testing.B, x fixture)) {
	for _, size := range []int{1000, 10_000, int(engine.MaxID)} {
		b.Run(fmt.Sprint("horses=", size), func(b *testing.B) {
			state := meettest.Thinned(b, 1)
			horses := make(engine.Register, size)
			for i := range horses {
				horses[i] = state.Horses[i%len(state.Horses)]
				horses[i].ID = engine.ID(i + 1)
			}
			state.ReplaceHorses(horses)
			x := play(b, disk.At(b.TempDir()), state)
			x.Seat()
			must.Do(b, x.Fold(state))
			b.ReportAllocs()
			run(b, x)
		})
	}
}

// timeOpening reports the fastest opening too, which a busy machine disturbs less than the mean.
func timeOpening(b *testing.B, dir string) {
	best := time.Hour
	for b.Loop() {
		start := time.Now()
		must.Do(b, must.Get(Open(disk.At(dir))).Close())
		best = min(best, time.Since(start))
	}
	b.ReportMetric(best.Seconds()*1000, "best-ms")
}

func BenchmarkOpen(b *testing.B) {
	bySize(b, func(b *testing.B, x fixture) {
		must.Do(b, x.Close())
		timeOpening(b, x.folder.Path(""))
	})
}

func BenchmarkAppend(b *testing.B) {
	bySize(b, func(b *testing.B, x fixture) {
		for b.Loop() {
			x.Do(game.OwnUp{})
		}
	})
}

func BenchmarkFold(b *testing.B) {
	bySize(b, func(b *testing.B, x fixture) {
		for b.Loop() {
			x.Do(game.OwnUp{})
			must.Do(b, x.Fold(x.State))
		}
	})
}

func BenchmarkOpenAfterMeets(b *testing.B) {
	ages := []int{1, 30, 1000}
	dirs := agedTracks(b, ages)
	debug.FreeOSMemory() // so that the playing weighs on no timing
	for _, meets := range ages {
		b.Run(fmt.Sprint("meets=", meets), func(b *testing.B) {
			b.ReportAllocs()
			timeOpening(b, dirs[meets])
			b.ReportMetric(float64(len(fileOf(disk.At(dirs[meets]), stateFile)))/1024, "KB-STATE")
		})
	}
}

// agedTracks plays meets in memory, and copies the files to a real folder at each of the given ages.
func agedTracks(b *testing.B, ages []int) map[int]string {
	m, dirs := new(disk.Memory), map[int]string{}
	x := play(b, m, meettest.Thinned(b, 1))
	x.Seat()
	for meet := 1; meet <= slices.Max(ages); meet++ {
		x.Do(game.Restake{Tag: "JH", Cash: 1_000_000 * money.Dollar})
		for range 10 {
			x.Open()
			x.Run()
		}
		if !slices.Contains(ages, meet) {
			continue
		}
		dirs[meet] = b.TempDir()
		for name, text := range allFiles(m) {
			path := filepath.Join(dirs[meet], name)
			must.Do(b, os.MkdirAll(filepath.Dir(path), 0o700))
			must.Do(b, os.WriteFile(path, []byte(text), 0o600))
		}
	}
	must.Do(b, x.Close())
	*m = disk.Memory{} // the benchmark's clean-up still points to it
	return dirs
}
