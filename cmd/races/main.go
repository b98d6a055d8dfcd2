// Races is the game of Handicap Horse Racing.
package main

import (
	"context"
	"os"
	"time"

	"github.com/spf13/pflag"

	"hhr/crt"
	"hhr/internal/cli"
	"hhr/internal/clubhouse"
	"hhr/internal/clubhouse/games"
)

const maxPace = 60

// options are the flags of races itself.
type options struct {
	game string
	pace float64
}

func main() { os.Exit(program().Main()) }

func program() *cli.Program {
	var o options
	return &cli.Program{Root: cli.Command{
		Name:    "races",
		Args:    "[SAVE][/BOARD]",
		Summary: "Play Handicap Horse Racing.",
		MaxArgs: 1,
		Flags:   o.declare,
		Run:     o.run,
	}}
}

func (o *options) declare(fs *pflag.FlagSet) {
	fs.StringVar(&o.game, "game", "", "go straight to the Clubhouse game `NAME`")
	fs.Float64Var(&o.pace, "pace", 1, "take `SECONDS` over each move; 0 for no wait")
}

func (o *options) run(_ context.Context, call *cli.Call) error {
	if !(o.pace >= 0 && o.pace <= maxPace) {
		return cli.Usagef("--pace is from 0 to %d seconds", maxPace)
	}
	dir, err := call.Folder()
	if err != nil {
		return err
	}
	house := &clubhouse.House{Dir: dir, Games: games.All(), Seed: call.Seed, Pace: time.Duration(o.pace * float64(time.Second))}
	screen := func(c *crt.Console) error { return house.Menu(c, clubhouse.Guest{}) }
	takesArgs := false
	if o.game != "" {
		game, err := house.Find(o.game)
		if err != nil {
			return cli.Usagef("%w", err)
		}
		takesArgs = game.Info().Args != ""
		screen = func(c *crt.Console) error { return house.Play(c, game, clubhouse.Guest{}, call.Args) }
	}
	if len(call.Args) > 0 && !takesArgs {
		return cli.Usagef("%q was not expected here", call.Args[0])
	}
	if err := crt.Run(crt.Options{Mono: call.Mono, ASCII: call.ASCII, Silent: call.Silent}, screen); !crt.Ended(err) {
		return err
	}
	return nil
}
