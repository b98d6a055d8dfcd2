package track

import (
	"context"
	"errors"

	"hhr/crt"
	"hhr/internal/cli"
	"hhr/internal/disk"
	"hhr/internal/printer/port"
	"hhr/internal/screen/builder"
	"hhr/internal/screen/printing"
)

const rootDetails = "With no command it opens the builder, for the course, the programs, the horses,\n" +
	"the house rules and the printer. It builds the default track if there is none."

// build opens the full-screen builder. Ctrl-C and a hang-up are ways to quit, not failures.
func build(ctx context.Context, call *cli.Call) error {
	dir, err := call.Folder()
	if err != nil {
		return err
	}
	shop := printing.New(dir, port.Dest{})
	err = crt.Run(crt.Options{Mono: call.Mono, ASCII: call.ASCII, Silent: call.Silent}, func(c *crt.Console) error {
		return builder.Run(c, builder.Options{Folder: disk.At(dir), Shop: shop, Seed: call.Seed()})
	})
	if errors.Is(err, crt.ErrNoTerminal) {
		return cli.Usagef("which command? With none it opens the builder, which needs a terminal")
	}
	return errors.Join(err, shop.Finish(ctx, call.Stderr))
}
