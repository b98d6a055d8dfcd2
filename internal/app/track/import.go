package track

import (
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"hhr/engine"
	"hhr/internal/cli"
	"hhr/internal/game"
	"hhr/internal/game/horsecsv"
	"hhr/internal/store"
	"hhr/internal/text/csv"
)

// An importer is one run of 'track import'.
type importer struct {
	*call
	reading          *csvFlags
	options          horsecsv.Options
	dryRun, noBackup bool

	table *csv.Table
	plan  horsecsv.Plan
	kept  string // the path of the backup, if one was made
}

func (c *call) importCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "import FILE",
		Short: "Adds and changes horses from a CSV file, all or none.",
		Long: "FILE (or - for standard input) is a list of names, or a table with a column\n" +
			"headed name, horse or winner, and any others that 'track export horses' writes.\n" +
			"A row changes the horse with its id or, if it has none, with its name. Any\n" +
			"other row adds a horse. The track is backed up first.",
	}
	im := &importer{call: c, reading: addCSVFlags(cmd)}
	flags := cmd.Flags()
	var dates csv.DateOrder
	flags.Var(&dates, "dates", "read 1/2/89 as mdy (January 2) or dmy (1 February)")
	sex := flags.String("sex", string(engine.Colt), "the `SEX` of a new horse whose row has none")
	class := flags.Int("class", 5000, "the `CLASS` of a new horse whose row has none")
	flags.BoolVar(&im.options.ByID, "by-id", false, "the file's ids are this track's, even where the names differ")
	flags.BoolVar(&im.noBackup, "no-backup", false, "do not back the track up first")
	flags.BoolVar(&im.dryRun, "dry-run", false, "say what would change, and change nothing")
	cmd.RunE = c.onTrack(func() (err error) {
		if err := im.setDefaults(*sex, engine.Class(*class)); err != nil {
			return err
		}
		im.table, err = c.readCSV(im.reading, horsecsv.Layout())
		if err != nil {
			return err
		}
		im.table.Order = dates
		return im.run()
	})
	return cmd
}

func (im *importer) setDefaults(sexName string, class engine.Class) error {
	sex, err := engine.ParseSex(sexName)
	if err != nil {
		return cli.Usagef("--%w", err)
	}
	if class < engine.MinClass || class > engine.MaxClass {
		return cli.Usagef("--class is from %d to %d, not %d", engine.MinClass, engine.MaxClass, class)
	}
	im.options.Sex, im.options.Class = sex, class
	return nil
}

func (im *importer) run() error {
	merge := im.mergeAndSave
	if im.dryRun {
		merge = im.mergeOnly
	}
	if err := merge(); err != nil {
		return fmt.Errorf("nothing has been imported.\n%w", err)
	}
	im.tell("%s", im.report())
	return nil
}

func (im *importer) mergeOnly() error {
	state, err := store.Read(im.folder).Load()
	if err != nil {
		return err
	}
	_, err = im.merge(state)
	return err
}

func (im *importer) mergeAndSave() error {
	s, err := store.Open(im.folder)
	if err != nil {
		return err
	}
	defer func() { _ = s.Close() }() // it only releases the lock, as exiting would
	state, err := s.Load()
	if err != nil {
		return err
	}
	events, err := im.merge(state)
	if err != nil || len(events) == 0 {
		return err
	}
	if !im.noBackup {
		im.kept, err = s.KeepCopy(im.progress.show)
		if err != nil {
			return fmt.Errorf("the track could not be backed up first: %w", err)
		}
	}
	err = s.Append([][]game.Event{events})
	if notice := s.Notice(); notice != "" {
		im.tell("%s", notice)
	}
	if err != nil {
		return err
	}
	im.stage(3)
	if err := s.Fold(state); err != nil {
		im.tell("The horses are safe in the JOURNAL, but the REGISTER could not be rewritten: %v", err)
	}
	return nil
}

// merge changes the state in memory by the table's rows.
func (im *importer) merge(state *game.State) (events []game.Event, err error) {
	im.stage(1)
	im.plan, err = horsecsv.Merge(state, im.table, im.options)
	if err != nil || len(im.plan.Changes) == 0 {
		return nil, err
	}
	im.stage(2)
	horses := make([]engine.Horse, len(im.plan.Changes))
	for i, change := range im.plan.Changes {
		horses[i] = change.After
	}
	return state.Do(game.Marshall, game.SetHorses{Horses: horses}, game.Env{Now: time.Now()})
}

// stage shows which of four stages, all about as long, has been reached.
func (im *importer) stage(n int) { im.progress.show("Importing", n, 4) }
