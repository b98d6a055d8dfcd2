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

func (l *launch) clubhouse() *clubhouse.House {
	return &clubhouse.House{Dir: l.dir, Games: games.All(), Seed: l.Seed, Pace: l.paceOfMove()}
}

func gameNames() []string {
	var names []string
	for _, g := range games.All() {
		names = append(names, g.Info().Name)
	}
	return names
}

// localGuest is whoever is at this machine, who may use its printer.
func localGuest(c *crt.Console, shop *printing.Shop) clubhouse.Guest {
	return clubhouse.Guest{Print: func(doc *paper.Doc) error { return shop.Print(c, doc) }}
}

// playGame is --game. It takes no lock, so it runs beside a race night.
func (l *launch) playGame(ctx context.Context) error {
	house := l.clubhouse()
	game, err := house.Find(l.game)
	if err != nil {
		return cli.Usagef("%w", err)
	}
	if len(l.Args) > 0 && game.Info().Args == "" {
		return unexpected(l.Args[0])
	}
	shop := printing.New(l.dir, l.dest)
	err = l.onScreen(func(c *crt.Console) error { return house.Play(c, game, localGuest(c, shop), l.Args) })
	return errors.Join(err, shop.Finish(ctx, l.Stderr))
}
