package track

import (
	"context"
	"errors"

	"github.com/spf13/pflag"

	"hhr/internal/cli"
	"hhr/internal/game/sim"
	"hhr/internal/game/starter"
	"hhr/internal/store"
)

func simulateCommand() cli.Command {
	var meets, warm int
	return cli.Command{
		Name:    "simulate",
		Summary: "Runs meets on a scratch copy of the track, and writes CSV.",
		Details: "The Register, program, course and crowd are this track's, or a new track's if\n" +
			"there is none. Nobody rides, and nothing is saved. There is a row for each\n" +
			"runner; the same --seed gives the same rows on any machine.",
		Flags: func(fs *pflag.FlagSet) {
			fs.IntVar(&meets, "meets", 1, "report `N` meets")
			fs.IntVar(&warm, "warm", 0, "first run `N` meets unreported, which is far quicker")
		},
		Run: func(ctx context.Context, c *cli.Call) error {
			if meets < 1 || meets > sim.MaxMeets {
				return cli.Usagef("--meets is from 1 to %d, not %d", sim.MaxMeets, meets)
			}
			if warm < 0 || warm > sim.MaxMeets {
				return cli.Usagef("--warm is from 0 to %d, not %d", sim.MaxMeets, warm)
			}
			return simulate(ctx, c, meets, warm)
		},
	}
}

func simulate(ctx context.Context, c *cli.Call, meets, warm int) error {
	track, err := readTrack(c)
	if err != nil {
		return err
	}
	state, err := track.Load()
	if errors.Is(err, store.ErrNoTrack) {
		tell(c.Stderr, "No track has been built here, so this is a new one.")
		state, err = starter.Track()
	}
	if err != nil {
		return err
	}

	m := newMeter(c.Stderr)
	defer m.clear()
	progress := func(done int) {
		switch {
		case done < warm:
			m.show("Warming up", done, warm)
		case isTerminal(c.Stdout):
			m.clear() // the rows themselves show progress
		default:
			m.show("Simulating", done-warm, meets)
		}
	}
	v := state.View()
	return sim.WriteCSV(ctx, c.Stdout, sim.Config{
		Register: v.Register, Program: v.CardProgram(), Course: v.Course.Shape, Crowd: v.Rules.Crowd,
		Warm: warm, Meets: meets, Seed: c.Seed(), Progress: progress,
	})
}
