package track

import (
	"context"
	"errors"
	"fmt"

	"hhr/internal/cli"
	"hhr/internal/game/starter"
	"hhr/internal/store"
	"hhr/internal/text/english"
)

func initCommand() cli.Command {
	return cli.Command{
		Name:    "init",
		Summary: "Builds a new track, with the starting horses and program.",
		Details: "A track that is already in the folder is left as it is.",
		Run: func(_ context.Context, c *cli.Call) error {
			f, err := trackFolder(c)
			if err != nil {
				return err
			}
			state, err := starter.Track()
			if err != nil {
				return err
			}
			s, err := store.Create(f, state)
			if errors.Is(err, store.ErrExists) {
				return fmt.Errorf("%w; 'track reset' starts it again", err)
			} else if err != nil {
				return err
			}
			tell(c.Stderr, "Built a track of %s in %s. Run 'races' to play.", english.Count(len(state.Horses), "horse"), f.Path(""))
			return s.Close()
		},
	}
}
