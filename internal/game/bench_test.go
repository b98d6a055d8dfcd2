package game_test

import (
	"fmt"
	"runtime"
	"testing"
	"time"

	"hhr/engine"
	"hhr/engine/tote"
	"hhr/internal/game"
)

// BenchmarkMillionTickets has 10,000 players put 1,000,000 tickets on one race, and settles it.
func BenchmarkMillionTickets(b *testing.B) {
	const tickets, tenth = 1_000_000, 100_000
	kinds := []tote.Type{tote.Win, tote.Place, tote.Show, tote.Across, tote.Exacta, tote.Trifecta}
	for b.Loop() {
		k := newTrack(b)
		do := func(c game.Command) {
			if _, err := k.Do(game.Marshall, c, k.env); err != nil {
				b.Fatal(err)
			}
		}
		tags := make([]engine.Tag, game.MaxPlayers)
		for i := range tags {
			tags[i] = engine.Tag(fmt.Sprintf("P%04d", i))
			do(game.Join{Player: game.Player{Tag: tags[i], Name: "Player"}})
		}
		k.open(game.CloseEntries{RoundOut: true})
		timed := func(unit string, per time.Duration, work func()) {
			start := time.Now()
			work()
			b.ReportMetric(float64(time.Since(start))/float64(per), unit)
		}
		sell := func(from, to int) {
			for i := from; i < to; i++ {
				kind := kinds[i%len(kinds)]
				do(bet(tags[i%len(tags)], kind, 2, []int{1 + i/6%8, 1 + (i/6+1)%8, tote.Wheel}[:kind.Posts()]...))
			}
		}
		timed("ns/first-bets", tenth, func() { sell(0, tenth) })
		sell(tenth, tickets-tenth)
		timed("ns/last-bets", tenth, func() { sell(tickets-tenth, tickets) })
		timed("µs/page-of-tickets", time.Microsecond, func() { k.see().Tickets(game.Everyone, tickets/2, 20) })
		k.toTheWire()
		timed("ms/settling", time.Millisecond, func() { do(game.MakeOfficial{}) })
		timed("ms/standings", time.Millisecond, func() { k.see().Standings(5000, 20) })
		timed("ms/reckoning", time.Millisecond, func() { k.see().Reckoning() })

		var mem runtime.MemStats
		runtime.ReadMemStats(&mem)
		b.ReportMetric(float64(mem.Sys)/1e6, "MB-from-system")
		if err := k.Audit(); err != nil {
			b.Fatal(err)
		}
	}
}
