package track

import (
	"fmt"
	"strconv"

	"hhr/engine/race"
	"hhr/engine/tote"
	"hhr/internal/game"
	"hhr/internal/text/csv"
)

// exportResults writes a row for each finisher. It reads the journals, so it does not miss erased result files.
func (c *call) exportResults(state *game.State) error {
	out := csv.NewWriter(c.Stdout, "meet", "race", "date", "race_name", "furlongs", "runners", "finish", "post",
		"id", "name", "owner", "class", "new_class", "line", "odds", "behind", "seconds", "purse", "claimed_by",
		"win", "place", "show", "exacta", "trifecta", "daily_double")
	return c.exportHistory(state, out, func(_ int64, event game.Event) {
		if r, ok := game.ResultOf(event); ok {
			for i := range r.Finishers {
				out.Row(finisherCells(r, i)...)
			}
		}
	})
}

func finisherCells(r game.Result, i int) []string {
	f, n := r.Finishers[i], strconv.Itoa
	cells := []string{
		n(r.Meet), n(r.Race), r.Date.String(), csv.Text(r.Conditions.Name), n(r.Conditions.Furlongs),
		n(len(r.Finishers)), n(i + 1), n(f.Post),
		n(int(f.Horse.ID)), csv.Text(f.Horse.Name), csv.Text(string(f.Horse.Owner)),
		n(int(f.Horse.Class)), n(int(f.NewClass)), hundredths(int(f.Line)), hundredths(int(f.Odds)),
		hundredths(int(100 * f.Behind / race.Length)), hundredths(int(100 * f.Time / race.Second)),
		f.Purse.Plain(), csv.Text(string(f.ClaimedBy)),
	}
	for _, pool := range tote.PoolTypes() {
		price := ""
		for _, p := range r.Prices {
			// A price on several posts stands on the winner's row.
			mine := pool.Posts() == 1 && int(p.Pick[0]) == f.Post || pool.Posts() > 1 && i == 0
			if p.Pool == pool && mine && p.Price > 0 {
				price = p.Price.Plain()
			}
		}
		cells = append(cells, price)
	}
	return cells
}

func hundredths(n int) string { return fmt.Sprintf("%d.%02d", n/100, n%100) }
