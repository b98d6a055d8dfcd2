package track

import (
	"bufio"
	"context"
	"errors"
	"io"
	"strings"

	"github.com/spf13/pflag"

	"hhr/internal/cli"
	"hhr/internal/game/starter"
	"hhr/internal/store"
)

func resetCommand() cli.Command {
	var yes bool
	return cli.Command{
		Name:    "reset",
		Summary: "Puts the track back to its original conditions.",
		Details: "The horses, players, programs, course, house rules and results all start again.\n" +
			"It asks first, and keeps the old track in the BACKUPS folder.",
		Flags: func(fs *pflag.FlagSet) { fs.BoolVarP(&yes, "yes", "y", false, "do not ask") },
		Run: func(_ context.Context, c *cli.Call) error {
			f, err := trackFolder(c)
			if err != nil {
				return err
			}
			if err := store.MustExist(f); err != nil {
				return err
			}
			if !yes && !confirm(c, "Every horse, player and result in "+f.Path("")+" will start again. A backup is kept.\nReset the track?") {
				return errors.New("the track has not been reset; answer y, or give --yes")
			}
			state, err := starter.Track()
			if err != nil {
				return err
			}
			m := newMeter(c.Stderr)
			kept, err := store.Reset(f, state, m.show)
			m.clear()
			if err == nil {
				tell(c.Stderr, "The track has been reset. The old one is kept in %s, for 'track restore'.", kept)
			}
			return err
		},
	}
}

// confirm asks a question. No answer means no.
func confirm(c *cli.Call, question string) bool {
	const longest = 80
	_, _ = io.WriteString(c.Stderr, question+" [y/N] ")
	answer, err := bufio.NewReader(io.LimitReader(c.Stdin, longest)).ReadString('\n')
	if err != nil {
		tell(c.Stderr, "")
	}
	answer = strings.ToLower(strings.TrimSpace(answer))
	return answer == "y" || answer == "yes"
}
