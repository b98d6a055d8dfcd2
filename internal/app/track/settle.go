package track

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"hhr/engine/race"
	"hhr/engine/tote"
	"hhr/internal/cli"
	"hhr/internal/text/english"
)

func (c *call) settleCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "settle FILE",
		Short: "Settles a CSV of betting slips, for a race run elsewhere.",
		Long: "FILE (or - for standard input) has the columns type,amount,posts, as in X,2,7+W\n" +
			"or T,2,BOX 1+4+5. The slips make the pools, with no crowd. They come back with\n" +
			"cost,pays,note added, and then any other columns. One that is refused costs and\n" +
			"pays 0.00, and its note starts NO BET.",
	}
	flags := cmd.Flags()
	runners := flags.Int("runners", 0, "the race had `N` runners, from 2 to 16")
	finish := flags.String("finish", "", "the `POSTS` of the first three, such as 7,4,3")
	raceChosen := flags.String("race", "", "settle only the slips with this `RACE` in their race column")
	meetChosen := flags.String("meet", "", "settle only the slips with this `MEET` in their meet column")
	reading := addCSVFlags(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		order, err := parseFinish(*finish, *runners)
		if err != nil {
			return cli.Usagef("%w", err)
		}
		t, err := c.readCSV(reading, slipLayout)
		if err != nil {
			return err
		}
		all := len(t.Rows)
		if err := c.chooseRace(t, *meetChosen, *raceChosen); err != nil {
			return err
		}
		slips, err := settle(t.Rows, tote.FullField(*runners), order)
		if err != nil {
			return err
		}
		if others := all - len(slips); others > 0 {
			c.tell("Left out %s, as not on that race.", english.Count(others, "row"))
		}
		return writeSlips(c.Stdout, t, slips)
	}
	return cmd
}

// parseFinish reads an order of finish. Places after the third are checked, and pay nothing.
func parseFinish(text string, runners int) (finish tote.Pick, err error) {
	if runners < 2 || runners > race.MaxRunners {
		return finish, fmt.Errorf("--runners must say how many ran, from 2 to %d", race.MaxRunners)
	}
	var posts []int
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(", +-/", r) }) {
		post, err := strconv.Atoi(word)
		switch {
		case err != nil || post < 1 || post > runners:
			return finish, fmt.Errorf("--finish: a post is from 1 to %d, not %.20q", runners, word)
		case slices.Contains(posts, post):
			return finish, fmt.Errorf("--finish names post %d twice", post)
		case len(posts) < len(finish):
			finish[len(posts)] = uint8(post)
		}
		posts = append(posts, post)
	}
	if need := min(runners, len(finish)); len(posts) < need {
		return finish, fmt.Errorf("--finish must give the posts of the first %d, such as %s", need, "1,2,3"[:2*need-1])
	}
	return finish, nil
}
