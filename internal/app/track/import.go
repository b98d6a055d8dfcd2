package track

import (
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/horsecsv"
	"hhr/internal/store"
	"hhr/internal/text/cp437"
	"hhr/internal/text/csv"
	"hhr/internal/text/english"
	"hhr/internal/text/textfile"
)

func (c *call) importCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "import FILE",
		Short: "Adds and changes horses from a CSV file, all or none.",
		Long: "FILE (or - for standard input) needs the columns name,sex,class, and may have\n" +
			"any others that 'track export horses' writes. A row changes the horse with its\n" +
			"id or, if it has none, with its name. Any other row adds a horse.",
	}
	encoding := encodingFlag(cmd)
	var dates csv.DateOrder
	cmd.Flags().Var(&dates, "dates", "read 1/2/89 as mdy (January 2) or dmy (1 February)")
	dryRun := cmd.Flags().Bool("dry-run", false, "say what would change, and change nothing")
	cmd.RunE = c.onTrack(func() error { return c.importHorses(*encoding, dates, *dryRun) })
	return cmd
}

func (c *call) importHorses(encoding textfile.Encoding, dates csv.DateOrder, dryRun bool) error {
	t, err := c.readCSV(encoding, horsecsv.Columns, int(engine.MaxID))
	if err != nil {
		return err
	}
	t.Order = dates
	merge, summary := c.mergeAndSave, "Added %s, changed %d, and left %d unchanged."
	if dryRun {
		merge, summary = c.mergeOnly, "This would add %s, change %d, and leave %d unchanged."
	}
	changes, err := merge(t)
	if err != nil {
		return fmt.Errorf("nothing has been imported.\n%w", err)
	}

	var lines strings.Builder
	added := 0
	for _, change := range changes {
		writeLine(&lines, "%s", store.Difference(change.Before, change.After))
		if change.Before.ID == 0 {
			added++
		}
	}
	if len(t.Ignored) > 0 {
		writeLine(&lines, "Columns not used: %.200s.", cp437.Fold(strings.Join(t.Ignored, ", ")))
	}
	c.tell("%s"+summary, &lines, english.Count(added, "horse"), len(changes)-added, len(t.Rows)-len(changes))
	return nil
}

func (c *call) mergeOnly(t *csv.Table) ([]horsecsv.Change, error) {
	state, err := store.Read(c.folder).Load()
	if err != nil {
		return nil, err
	}
	changes, _, err := c.merge(t, state)
	return changes, err
}

func (c *call) mergeAndSave(t *csv.Table) ([]horsecsv.Change, error) {
	s, err := store.Open(c.folder)
	if err != nil {
		return nil, err
	}
	defer func() { _ = s.Close() }() // it only releases the lock, as exiting would
	state, err := s.Load()
	if err != nil {
		return nil, err
	}
	changes, events, err := c.merge(t, state)
	if err != nil || len(changes) == 0 {
		return nil, err
	}
	err = s.Append([][]game.Event{events})
	if notice := s.Notice(); notice != "" {
		c.tell("%s", notice)
	}
	if err != nil {
		return nil, err
	}
	c.importStage(3)
	if err := s.Fold(state); err != nil {
		c.tell("The horses are safe in the JOURNAL, but the REGISTER could not be rewritten: %v", err)
	}
	return changes, nil
}

// merge changes the state in memory by a table's rows.
func (c *call) merge(t *csv.Table, state *game.State) ([]horsecsv.Change, []game.Event, error) {
	c.importStage(1)
	changes, err := horsecsv.Merge(state.Horses, t)
	if err != nil || len(changes) == 0 {
		return nil, nil, err
	}
	c.importStage(2)
	events, err := setHorses(state, changes)
	return changes, events, err
}

// importStage shows which of four stages, all about as long, has been reached.
func (c *call) importStage(n int) { c.progress.show("Importing", n, 4) }

// setHorses gives the Marshall's command, and blames a refusal on the row that caused it.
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
