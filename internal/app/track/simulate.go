package track

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"hhr/internal/cli"
	"hhr/internal/game/sim"
	"hhr/internal/game/starter"
	"hhr/internal/store"
)

const simulateColumns = `The columns:
  meet, race, furlongs, runners  the race
  post, id, class                the horse, with its class before the race
  line, odds                     the morning line and the final odds, to 1
  quarter, finish                its place after a quarter mile, and at the end
  behind, seconds                its lengths behind the winner, and its time
  win, place, show               what $2 on it paid
  exacta, trifecta               what $2 paid, on the winner's row
  st, mid, str                   its ratings; 100 is average
  quarter_seconds, half_seconds  the leader's time at the quarter and the half
  style, pace                    how it likes to run, and the likely pace
  figure, trouble                its speed figure, and what went wrong, if any
  student                        yes on the horse that a form student would
                                 back to win; in some races there is none`

func (c *call) simulateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "simulate",
		Short: "Runs meets on a scratch copy of the track, and writes CSV.",
		Long: "The Register, program, course and crowd are this track's, or a new track's if\n" +
			"there is none. Nobody rides, and nothing is saved. There is a row for each\n" +
			"runner; the same --seed gives the same rows on any machine.\n\n" + simulateColumns,
	}
	meets := cmd.Flags().Int("meets", 1, "report `N` meets")
	warm := cmd.Flags().Int("warm", 0, "first run `N` meets unreported, which is far quicker")
	cmd.RunE = c.onTrack(func() error { return c.simulate(cmd.Context(), *meets, *warm) })
	return cmd
}

func (c *call) simulate(ctx context.Context, meets, warm int) error {
	if meets < 1 || meets > sim.MaxMeets {
		return cli.Usagef("--meets is from 1 to %d, not %d", sim.MaxMeets, meets)
	}
	if warm < 0 || warm > sim.MaxMeets {
		return cli.Usagef("--warm is from 0 to %d, not %d", sim.MaxMeets, warm)
	}
	state, err := store.Read(c.folder).Load()
	if errors.Is(err, store.ErrNoTrack) {
		c.tell("No track has been built here, so this is a new one.")
		state, err = starter.Track()
	}
	if err != nil {
		return err
	}

	progress := func(done int) {
		switch {
		case done < warm:
			c.progress.show("Warming up", done, warm)
		case cli.IsTerminal(c.Stdout):
			c.progress.clear() // the rows themselves show progress
		default:
			c.progress.show("Simulating", done-warm, meets)
		}
	}
	v := state.View()
	return sim.WriteCSV(ctx, c.Stdout, sim.Config{
		Register: v.Register, Program: v.CardProgram(), Course: v.Course.Shape, Crowd: v.Rules.Crowd,
		Warm: warm, Meets: meets, Seed: c.Seed(), Progress: progress,
	})
}
