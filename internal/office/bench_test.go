package office_test

import (
	"errors"
	"fmt"
	"runtime"
	"sync"
	"testing"
	"time"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/dev/must"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/store"
)

// BenchmarkMillionTickets has 10,000 players put 100 tickets each on one race,
// through the office and on to a real disk, and then settles it.
func BenchmarkMillionTickets(b *testing.B) {
	for b.Loop() {
		s, err := store.OpenOrCreate(disk.At(b.TempDir()))
		must.Do(b, err)
		o, err := office.Open(s, office.Options{Seed: 1})
		must.Do(b, err)
		millionTickets(b, o)
		if err := errors.Join(o.Close(), s.Close()); err != nil {
			b.Fatal(err)
		}
	}
	var mem runtime.MemStats
	runtime.ReadMemStats(&mem)
	b.ReportMetric(float64(mem.Sys)/1e6, "peak-MB")
}

func millionTickets(b *testing.B, o *office.Office) {
	const windows = 1000 // goroutines, each serving ten players
	marshall := o.Client(game.Marshall)
	do := func(c office.Client, command game.Command) {
		if _, err := c.Do(command); err != nil {
			b.Errorf("%T: %v", command, err)
		}
	}
	everyone := func(act func(n int, tag engine.Tag)) {
		var wg sync.WaitGroup
		for first := range windows {
			wg.Go(func() {
				for n := first; n < game.MaxPlayers; n += windows {
					act(n, engine.Tag(fmt.Sprintf("P%04d", n)))
				}
			})
		}
		wg.Wait()
	}
	kinds := []tote.Type{tote.Win, tote.Place, tote.Show, tote.Across, tote.Exacta, tote.Trifecta}
	bet := func(each int) {
		everyone(func(n int, tag engine.Tag) {
			for i := n; i < n+each; i++ {
				bet := tote.Bet{Type: kinds[i%6], Amount: 2 * money.Dollar}
				copy(bet.Pick[:bet.Type.Posts()], []uint8{uint8(1 + i/6%8), uint8(1 + (i/6+1)%8), tote.Wheel})
				do(o.Client(game.As(tag)), game.Bet{For: tag, Bet: bet})
			}
		})
	}
	await := func(ready func(*game.View) bool) {
		if _, err := marshall.Await(b.Context(), ready); err != nil {
			b.Fatal(err)
		}
	}
	timed := func(unit string, per time.Duration, work func()) {
		start := time.Now()
		work()
		b.ReportMetric(float64(time.Since(start))/float64(per), unit)
	}
	look := func(unit string, look func(game.Query)) {
		timed(unit, time.Millisecond, func() { _ = marshall.Look(look) })
	}

	everyone(func(_ int, tag engine.Tag) { do(marshall, join(tag)) })
	do(marshall, game.CloseEntries{RoundOut: true})
	do(marshall, game.OpenBetting{})
	await(func(v *game.View) bool { return v.Field.LineUp })
	const tenth = 100_000 * time.Microsecond
	timed("µs/first-bets", tenth, func() { bet(10) })
	bet(80)
	timed("µs/last-bets", tenth, func() { bet(10) })
	look("ms/tickets-page", func(s game.Query) { s.Tickets(game.Everyone, 500_000, 20) })

	do(marshall, game.Off{})
	await(func(v *game.View) bool { return v.Phase == game.Slips })
	timed("ms/settling", time.Millisecond, func() { do(marshall, game.MakeOfficial{}) })
	look("ms/folding", func(game.Query) {}) // the office folds the journal before it does anything more
	look("ms/winners-page", func(s game.Query) { s.Winners(game.Everyone, 100_000, 20) })
	look("ms/standings", func(s game.Query) { s.Standings(5000, 20) })
	look("ms/reckoning", func(s game.Query) { s.Reckoning() })
}
