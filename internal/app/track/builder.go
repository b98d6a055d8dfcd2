package track

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"hhr/crt"
	"hhr/internal/cli"
	"hhr/internal/printer/port"
	"hhr/internal/screen/builder"
	"hhr/internal/screen/printing"
)

func (c *call) builderCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "track [COMMAND]",
		Short: "Builds a track for Handicap Horse Racing, and does its office work.",
		Long: "With no command it opens the builder, for the course, the programs, the horses,\n" +
			"the house rules and the printer. It builds the default track if there is none.",
	}
	cmd.RunE = c.onTrack(func() error { return c.openBuilder(cmd.Context()) })
	return cmd
}

func (c *call) openBuilder(ctx context.Context) error {
	prints := printing.New(c.dir(), port.Dest{})
	err := crt.Run(crt.Options{Mono: c.Mono, ASCII: c.ASCII, Silent: c.Silent}, func(console *crt.Console) error {
		return builder.Run(console, builder.Options{Folder: c.folder, Printing: prints, Seed: c.Seed()})
	})
	if errors.Is(err, crt.ErrNoTerminal) {
		return cli.Usagef("which command? With none it opens the builder, which needs a terminal")
	}
	return errors.Join(err, prints.Finish(ctx, c.Stderr))
}
