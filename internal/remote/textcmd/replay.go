package textcmd

import (
	"strconv"

	"github.com/spf13/pflag"

	"hhr/internal/cli"
	"hhr/internal/game"
	"hhr/internal/game/notation"
	"hhr/internal/remote/bulletin"
	"hhr/internal/report/recap"
)

// FinishHeading ends the call in the answer to replay.
const FinishHeading = "THE FINISH"

func (c *Call) replayCommand() command {
	var meet meetFlag
	return command{
		use: "replay RACE [--meet N]", short: "the call of a past race, and then its finish",
		who: watcher, least: 1, most: 1,
		flags: func(fs *pflag.FlagSet) { fs.Var(&meet, "meet", "the race of meet `N`") },
		more:  func() { c.paragraph("Nothing gives the result away before the end. It marks no news as read.") },
		run:   func(words []string) error { return c.replay(words, int(meet)) },
	}
}

func (c *Call) replay(words []string, meet int) error {
	if _, err := strconv.Atoi(words[0]); err != nil {
		return cli.Usagef("usage: replay RACE [--meet N], where RACE is its number")
	}
	v := c.view()
	races, err := c.chooseResults(v, words, meet)
	if err != nil {
		return err
	}
	r := c.withFrames(races[0])
	items, err := c.itemsAbout(game.RaceID{Meet: r.Meet, Race: r.Race})
	if err != nil {
		return err
	}
	c.headRace(v, r.Meet, r.Race, r.Conditions.Name, notation.Furlongs(r.Conditions.Furlongs))
	if r.Void() {
		c.printf("The race was void, and all bets went back.")
		return nil
	}
	for _, line := range bulletin.Replay(v, r, recap.Posts(r, items)) {
		c.printf("%s", line)
	}
	c.printf("\n%s", FinishHeading)
	c.tellOrder(r)
	if len(items) > 0 {
		c.printf("\nFOR YOU")
	}
	for _, item := range items {
		c.printf("%s", item.Words)
	}
	return nil
}

// itemsAbout returns what a race meant for the caller, as far as their news has it.
func (c *Call) itemsAbout(race game.RaceID) ([]game.Item, error) {
	if c.Grant == nil {
		return nil, nil
	}
	r, err := c.user().Recap()
	return recap.About(r.All(), race), err
}
