package track

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"hhr/internal/game/starter"
	"hhr/internal/store"
	"hhr/internal/text/english"
)

func (c *call) initCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "init",
		Short: "Builds a new track, with the starting horses and program.",
		Long:  "A track that is already in the folder is left as it is.",
		RunE:  c.onTrack(c.create),
	}
}

func (c *call) create() error {
	state, err := starter.Track()
	if err != nil {
		return err
	}
	s, err := store.Create(c.folder, state)
	if errors.Is(err, store.ErrExists) {
		return fmt.Errorf("%w; 'track reset' starts it again", err)
	} else if err != nil {
		return err
	}
	c.tell("Built a track of %s in %s. Run 'races' to play.", english.Count(len(state.Horses), "horse"), c.dir())
	return s.Close()
}

func (c *call) resetCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "reset",
		Short: "Puts the track back to its original conditions.",
		Long: "The horses, players, programs, course, house rules and results all start again.\n" +
			"It asks first, and keeps the old track in the BACKUPS folder.",
	}
	yes := cmd.Flags().BoolP("yes", "y", false, "do not ask")
	cmd.RunE = c.onTrack(func() error { return c.reset(*yes) })
	return cmd
}

func (c *call) reset(confirmed bool) error {
	if err := store.MustExist(c.folder); err != nil {
		return err
	}
	warning := "Every horse, player and result in " + c.dir() + " will start again. A backup is kept.\n"
	league := c.league() != nil
	if league {
		warning += "That ends its league.\n"
	}
	if !confirmed && !c.confirm(warning+"Reset the track?") {
		return errors.New("the track has not been reset; answer y, or give --yes")
	}
	state, err := starter.Track()
	if err != nil {
		return err
	}
	c.progress = newProgressBar(c.Stderr) // the wait for an answer does not make the job a long one
	kept, err := store.Reset(c.folder, state, c.progress.show)
	if err != nil {
		return err
	}
	c.tell("The track has been reset. The old one is kept in %s, for 'track restore'.", kept)
	if league {
		c.tell("It has no calendar now: give 'races' --post-at to start a new league.")
	}
	return nil
}

// confirm asks a question. No answer means no.
func (c *call) confirm(question string) bool {
	const longest = 80
	_, _ = io.WriteString(c.Stderr, question+" [y/N] ")
	answer, err := bufio.NewReader(io.LimitReader(c.Stdin, longest)).ReadString('\n')
	if err != nil {
		c.tell("")
	}
	answer = strings.ToLower(strings.TrimSpace(answer))
	return answer == "y" || answer == "yes"
}
