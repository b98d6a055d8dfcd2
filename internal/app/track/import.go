package track

import (
	"slices"
	"time"

	"github.com/spf13/cobra"

	"hhr/engine"
	"hhr/internal/cli"
	"hhr/internal/game"
	"hhr/internal/game/horsecsv"
	"hhr/internal/text/csv"
)

// An importer is one run of 'track import'.
type importer struct {
	*call
	reading          *csvFlags
	options          horsecsv.Options
	dates            csv.DateOrder
	players, chips   bool
	dryRun, noBackup bool

	table *csv.Table
	plan  horsecsv.Plan
	kept  string // the path of the backup, if one was made
}

func (c *call) importCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "import FILE",
		Short: "Adds horses or players from a CSV file, all or none.",
		Long: "FILE (or - for standard input) is a list of names, or a table with a column\n" +
			"headed name, horse or winner, and any others that 'track export horses' writes.\n" +
			"A row changes the horse with its id or, if it has none, with its name. Any\n" +
			"other row adds a horse. The track is backed up first.\n\n" +
			"With --players, or under a heading such as tag, player or guest, it holds up to\n" +
			"10,000 players: a name of up to 20 characters and, if you like, a tag, chips\n" +
			"(yes or no) and colours (red and white). Those at the track already are left\n" +
			"as they are. During a race night the others are dealt in, up to 200 guests.",
	}
	im := &importer{call: c, reading: addCSVFlags(cmd)}
	flags := cmd.Flags()
	flags.BoolVar(&im.players, "players", false, "the file holds players, and not horses")
	flags.BoolVar(&im.chips, "chips", false, "a new player has chips, unless their row says otherwise")
	flags.Var(&im.dates, "dates", "read 1/2/89 as mdy (January 2) or dmy (1 February)")
	sex := flags.String("sex", string(engine.Colt), "the `SEX` of a new horse whose row has none")
	class := flags.Int("class", 5000, "the `CLASS` of a new horse whose row has none")
	flags.BoolVar(&im.options.ByID, "by-id", false, "the file's ids are this track's, even where the names differ")
	flags.BoolVar(&im.noBackup, "no-backup", false, "do not back the track up first")
	flags.BoolVar(&im.dryRun, "dry-run", false, "say what would change, and change nothing")
	cmd.RunE = c.onTrack(func() error {
		if err := im.setDefaults(*sex, engine.Class(*class)); err != nil {
			return err
		}
		in, err := c.readInput()
		if err != nil {
			return err
		}
		if im.meansPlayers(in) {
			return im.importPlayers(in)
		}
		return im.importHorses(in)
	})
	return cmd
}

// horseFlags are those that only a file of horses has a use for.
var horseFlags = []string{"sex", "class", "dates", "by-id"}

// meansPlayers goes by the flags if they tell, and otherwise by the file's headings.
func (im *importer) meansPlayers(in input) bool {
	switch {
	case im.Flags.Changed("players"):
		return im.players
	case slices.ContainsFunc(horseFlags, im.Flags.Changed):
		return false
	}
	text, _, err := im.reading.encoding.Decode(in.name, in.data)
	return err == nil && holdsPlayers(text)
}

func (im *importer) importHorses(in input) (err error) {
	if im.Flags.Changed("chips") {
		return cli.Usagef("--chips is for players: give --players too")
	}
	im.table, err = im.parseCSV(im.reading, horsecsv.Layout(), in)
	if err != nil {
		return err
	}
	im.table.Order = im.dates
	if err := im.run(im.mergeHorses); err != nil {
		return err
	}
	im.tell("%s", im.reportHorses())
	return nil
}

func (im *importer) importPlayers(in input) (err error) {
	if i := slices.IndexFunc(horseFlags, im.Flags.Changed); i >= 0 {
		return cli.Usagef("--%s is for horses, and not for players", horseFlags[i])
	}
	im.table, err = im.parseUTF8(im.reading, playerLayout, in)
	if err != nil {
		return err
	}
	players := &playerImport{table: im.table}
	if im.Flags.Changed("chips") {
		players.chips = &im.chips
	}
	if err := im.run(players.merge); err != nil {
		return err
	}
	im.tell("%s", im.reportPlayers(players))
	return nil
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

// mergeHorses changes the state in memory by the table's rows.
func (im *importer) mergeHorses(state *game.State) (events []game.Event, err error) {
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
