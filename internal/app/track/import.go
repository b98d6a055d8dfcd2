package track

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"hhr/engine"
	"hhr/internal/cli"
	"hhr/internal/game"
	"hhr/internal/game/horsecsv"
	"hhr/internal/store"
	"hhr/internal/text/cp437"
	"hhr/internal/text/csv"
	"hhr/internal/text/english"
)

type importer struct {
	in     csvInput
	dates  csv.DateOrder
	dryRun bool
	meter  *meter
}

func importCommand() cli.Command {
	var im importer
	return cli.Command{
		Name: "import", Args: "FILE", MinArgs: 1, MaxArgs: 1,
		Summary: "Adds and changes horses from a CSV file, all or none.",
		Details: "FILE (or - for standard input) needs the columns name,sex,class, and may have\n" +
			"any others that 'track export horses' writes. A row changes the horse with its\n" +
			"id or, if it has none, with its name. Any other row adds a horse.",
		Flags: func(fs *pflag.FlagSet) {
			im.in.declare(fs)
			fs.Var(&im.dates, "dates", "read 1/2/89 as mdy (January 2) or dmy (1 February)")
			fs.BoolVar(&im.dryRun, "dry-run", false, "say what would change, and change nothing")
		},
		Run: func(_ context.Context, c *cli.Call) error {
			im.meter = newMeter(c.Stderr)
			t, err := im.in.read(c, horsecsv.Columns, int(engine.MaxID))
			if err != nil {
				return err
			}
			t.Order = im.dates
			changes, err := im.merge(c, t)
			im.meter.clear()
			if err != nil {
				return fmt.Errorf("nothing has been imported.\n%w", err)
			}
			im.report(c, t, changes)
			return nil
		},
	}
}

func (im *importer) merge(c *cli.Call, t *csv.Table) (changes []horsecsv.Change, err error) {
	f, err := trackFolder(c)
	if err != nil {
		return nil, err
	}
	if im.dryRun {
		state, err := store.Read(f).Load()
		if err == nil {
			changes, _, err = im.apply(t, state)
		}
		return changes, err
	}
	s, err := store.Open(f)
	if err != nil {
		return nil, err
	}
	defer func() { _ = s.Close() }() // it only lets go of the lock, as ending will
	state, err := s.Load()
	if err != nil {
		return nil, err
	}
	changes, events, err := im.apply(t, state)
	if err != nil || len(changes) == 0 {
		return nil, err
	}
	if err := s.Append([][]game.Event{events}); err != nil {
		return nil, err
	}
	im.stage(3)
	if err := s.Fold(state); err != nil {
		im.meter.clear()
		tell(c.Stderr, "The horses are safe in the JOURNAL, but the REGISTER could not be rewritten: %v", err)
	}
	return changes, nil
}

// apply changes the state in memory by a table's rows.
func (im *importer) apply(t *csv.Table, state *game.State) ([]horsecsv.Change, []game.Event, error) {
	im.stage(1)
	changes, err := horsecsv.Merge(state.Horses, t)
	if err != nil || len(changes) == 0 {
		return nil, nil, err
	}
	im.stage(2)
	events, err := setHorses(state, changes)
	return changes, events, err
}

// stage shows which of four stages, all about as long, has been reached.
func (im *importer) stage(n int) { im.meter.show("Importing", n, 4) }

// setHorses gives the Marshall's command, and blames a refusal on the row that earned it.
func setHorses(state *game.State, changes []horsecsv.Change) ([]game.Event, error) {
	horses := make([]engine.Horse, len(changes))
	for i, change := range changes {
		horses[i] = change.After
	}
	events, err := state.Do(game.Marshall, game.SetHorses{Horses: horses}, game.Env{Now: time.Now()})
	if err == nil {
		return events, nil
	}
	for _, change := range changes {
		if strings.HasPrefix(err.Error(), fmt.Sprintf("#%d ", change.After.ID)) {
			return nil, change.Row.Errorf("%w", err)
		}
	}
	return nil, err
}

func (im *importer) report(c *cli.Call, t *csv.Table, changes []horsecsv.Change) {
	var lines strings.Builder
	added := 0
	for _, change := range changes {
		tell(&lines, "%s", store.Difference(change.Before, change.After))
		if change.Before.ID == 0 {
			added++
		}
	}
	if len(t.Ignored) > 0 {
		tell(&lines, "Columns not used: %.200s.", cp437.Fold(strings.Join(t.Ignored, ", ")))
	}
	summary := "Added %s, changed %d, and left %d unchanged."
	if im.dryRun {
		summary = "This would add %s, change %d, and leave %d unchanged."
	}
	tell(c.Stderr, "%s"+summary, lines.String(), english.Count(added, "horse"), len(changes)-added, len(t.Rows)-len(changes))
}
