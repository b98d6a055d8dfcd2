package track

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"hhr/engine/race"
	"hhr/engine/tote"
	"hhr/internal/cli"
	"hhr/internal/game"
	"hhr/internal/game/chart"
	"hhr/internal/game/horsecsv"
	"hhr/internal/store"
	"hhr/internal/text/csv"
)

var exports = map[string]func(*call, *game.State) error{
	"horses":  (*call).exportHorses,
	"players": (*call).exportPlayers,
	"ledger":  (*call).exportLedger,
	"results": (*call).exportResults,
}

func (c *call) exportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "export WHAT",
		Short: "Writes the horses, players, ledger or results as CSV.",
		Long: "WHAT is horses, players, ledger or results. The CSV goes to standard output, in\n" +
			"UTF-8. It works while a game is going on.",
		ValidArgs: slices.Sorted(maps.Keys(exports)),
	}
	bom := cmd.Flags().Bool("bom", false, "start with a byte-order mark, which Excel needs to show accents")
	cmd.RunE = c.onTrack(func() error { return c.export(c.Args[0], *bom) })
	return cmd
}

func (c *call) export(what string, bom bool) error {
	write, ok := exports[strings.ToLower(what)]
	if !ok {
		return cli.Usagef("export horses, players, ledger or results, not %q", what)
	}
	state, err := store.Read(c.folder).Load()
	if err != nil {
		return err
	}
	if bom {
		if _, err := io.WriteString(c.Stdout, "\uFEFF"); err != nil {
			return err
		}
	}
	return write(c, state)
}

func (c *call) exportHorses(state *game.State) error {
	out := csv.NewWriter(c.Stdout, horsecsv.ExportHeadings()...)
	now := state.View().Time
	for _, h := range state.Horses {
		out.Row(horsecsv.ExportCells(h, now)...)
	}
	return out.Flush()
}

func (c *call) exportPlayers(state *game.State) error {
	out := csv.NewWriter(c.Stdout, "tag", "name", "cash", "horses", "worth", "pays_with")
	for _, s := range state.Query(game.Marshall).Standings(0, game.MaxPlayers).Items {
		paysWith := "account"
		if s.Player.Chips {
			paysWith = "chips"
		}
		tag, name := csv.Text(string(s.Player.Tag)), csv.Text(s.Player.Name)
		out.Row(tag, name, s.Cash.Plain(), strconv.Itoa(s.Horses), s.Worth.Plain(), paysWith)
	}
	return out.Flush()
}

func (c *call) exportLedger(state *game.State) error {
	out := csv.NewWriter(c.Stdout, "record", "meet", "race", "from", "to", "amount", "reason", "note")
	return c.exportHistory(state, out, func(record int64, event game.Event) {
		for _, p := range game.Postings(event) {
			out.Row(strconv.FormatInt(record, 10), strconv.Itoa(p.Meet), strconv.Itoa(p.Race),
				csv.Text(string(p.From)), csv.Text(string(p.To)), p.Amount.Plain(), string(p.Reason), csv.Text(p.Note))
		}
	})
}

// exportHistory hands every event to write, and flushes the table. Records that
// are damaged or missing are named, and fail the export once the rest is out.
func (c *call) exportHistory(state *game.State, out csv.Writer, write func(record int64, event game.Event)) error {
	rowsShowProgress := cli.IsTerminal(c.Stdout)
	var faults []error
	lastMeet, _ := state.Place()
	for record, err := range store.Read(c.folder).History(0) {
		if err != nil {
			faults = append(faults, err)
		}
		for _, event := range record.Events {
			write(record.Number, event)
			if result, ok := game.ResultOf(event); ok && !rowsShowProgress {
				c.progress.show("Exporting", result.Meet, lastMeet)
			}
		}
	}
	if len(faults) > 0 {
		faults = append(faults, errors.New("so the export is not complete"))
	}
	return errors.Join(append(faults, out.Flush())...)
}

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
		paid := chart.PriceBeside(r, i, pool)
		if paid > 0 {
			price = paid.Plain()
		}
		cells = append(cells, price)
	}
	return cells
}

func hundredths(n int) string { return fmt.Sprintf("%d.%02d", n/100, n%100) }
