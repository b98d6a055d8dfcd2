package track

import (
	"context"
	"errors"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"hhr/internal/cli"
	"hhr/internal/game"
	"hhr/internal/game/horsecsv"
	"hhr/internal/store"
	"hhr/internal/text/csv"
)

var exports = map[string]func(*exporter) error{
	"horses": (*exporter).horses, "players": (*exporter).players, "ledger": (*exporter).ledger, "results": (*exporter).results,
}

// An exporter writes one kind of table from a track.
type exporter struct {
	*cli.Call
	track store.Reader
	state *game.State
}

func exportCommand() cli.Command {
	var mark bool
	return cli.Command{
		Name: "export", Args: "WHAT", MinArgs: 1, MaxArgs: 1, Choices: slices.Sorted(maps.Keys(exports)),
		Summary: "Writes the horses, players, ledger or results as CSV.",
		Details: "WHAT is horses, players, ledger or results. The CSV goes to standard output, in\nUTF-8. It works while a game is going on.",
		Flags: func(fs *pflag.FlagSet) {
			fs.BoolVar(&mark, "bom", false, "start with a byte-order mark, which Excel needs to show accents")
		},
		Run: func(_ context.Context, c *cli.Call) (err error) {
			write, ok := exports[strings.ToLower(c.Args[0])]
			if !ok {
				return cli.Usagef("export horses, players, ledger or results, not %q", c.Args[0])
			}
			e := &exporter{Call: c}
			if e.track, err = readTrack(c); err != nil {
				return err
			}
			if e.state, err = e.track.Load(); err != nil {
				return err
			}
			if mark {
				if _, err := io.WriteString(c.Stdout, "\uFEFF"); err != nil {
					return err
				}
			}
			return write(e)
		},
	}
}

func (e *exporter) horses() error {
	out := newCSV(e.Stdout, horsecsv.Headings()...)
	for _, h := range e.state.Horses {
		out.row(horsecsv.Cells(h)...)
	}
	return out.close()
}

func (e *exporter) players() error {
	out := newCSV(e.Stdout, "tag", "name", "cash", "horses", "worth", "pays_with")
	for _, s := range e.state.Sight(game.Marshall).Standings(0, game.MaxPlayers).Items {
		paysWith := "account"
		if s.Player.Chips {
			paysWith = "chips"
		}
		out.row(csv.Text(string(s.Player.Tag)), csv.Text(s.Player.Name), s.Cash.Plain(), strconv.Itoa(s.Horses), s.Worth.Plain(), paysWith)
	}
	return out.close()
}

func (e *exporter) ledger() error {
	out := newCSV(e.Stdout, "record", "meet", "race", "from", "to", "amount", "reason", "note")
	return e.history(out, func(record int64, event game.Event) {
		for _, p := range game.Postings(event) {
			out.row(strconv.FormatInt(record, 10), strconv.Itoa(p.Meet), strconv.Itoa(p.Race),
				csv.Text(string(p.From)), csv.Text(string(p.To)), p.Amount.Plain(), string(p.Reason), csv.Text(p.Note))
		}
	})
}

// history hands every event to write, and closes the table. Records that are
// damaged or missing are named, and fail the export once the rest is out.
func (e *exporter) history(out csvOutput, write func(record int64, event game.Event)) error {
	m := newMeter(e.Stderr)
	if isTerminal(e.Stdout) {
		m.w = nil // the rows themselves show progress
	}
	defer m.clear()
	var faults []error
	lastMeet, _ := e.state.Place()
	for record, err := range e.track.History(0) {
		if err != nil {
			faults = append(faults, err)
		}
		for _, event := range record.Events {
			write(record.Number, event)
			if result, ok := game.ResultOf(event); ok {
				m.show("Exporting", result.Meet, lastMeet)
			}
		}
	}
	if len(faults) > 0 {
		faults = append(faults, errors.New("so the export is not complete"))
	}
	return errors.Join(append(faults, out.close())...)
}
