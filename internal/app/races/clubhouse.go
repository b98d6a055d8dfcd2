package races

import (
	"context"
	"errors"

	"hhr/crt"
	"hhr/internal/cli"
	"hhr/internal/clubhouse"
	"hhr/internal/clubhouse/games"
	"hhr/internal/screen/printing"
	"hhr/internal/text/paper"
)

func (l *launch) clubhouse() *clubhouse.Launcher {
	return &clubhouse.Launcher{Dir: l.dir, Games: games.All(), Seed: l.Seed, Pace: l.paceOfMove()}
}

func gameNames() []string {
	var names []string
	for _, g := range games.All() {
		names = append(names, g.Name)
	}
	return names
}

// localPlayer is whoever is at this machine, who may use its printer.
func (l *launch) localPlayer(c *crt.Console, printer *printing.Service) clubhouse.Player {
	return clubhouse.Player{
		Print:        func(doc *paper.Doc) error { return printer.Print(c, doc) },
		SilentByFlag: l.terminal.SilentByFlag,
	}
}

// playGame is --game. It takes no lock, so it runs beside a race night.
func (l *launch) playGame(ctx context.Context) error {
	launcher := l.clubhouse()
	game, err := launcher.Find(l.game)
	if err != nil {
		return cli.Usagef("%w", err)
	}
	if len(l.Args) > 0 && game.Args == "" {
		return unexpected(l.Args[0])
	}
	printer := printing.New(l.dir, l.dest)
	err = l.onScreen(func(c *crt.Console) error { return launcher.Play(c, game, l.localPlayer(c, printer), l.Args) })
	unprinted := printer.Finish(ctx, l.Stderr)
	if err == nil {
		l.leave("To come back: " + l.command() + " --game " + game.Name)
	}
	return errors.Join(err, unprinted)
}
