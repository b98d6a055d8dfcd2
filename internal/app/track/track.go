// Package track holds the commands of TRACK.
package track

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"hhr/crt"
	"hhr/internal/cli"
	"hhr/internal/disk"
	"hhr/internal/printer/port"
	"hhr/internal/screen/builder"
	"hhr/internal/screen/printing"
	"hhr/internal/screen/sound/local"
)

// A call is one run of the program.
type call struct {
	cli.Call
	folder   disk.Folder // set by onTrack
	progress progressBar // likewise
}

// Program returns the command line of TRACK.
func Program() *cli.Program {
	c := new(call)
	root := c.builderCommand()
	root.AddCommand(
		c.initCommand(),
		c.checkCommand(),
		c.resetCommand(),
		c.backupCommand(),
		c.restoreCommand(),
		c.exportCommand(),
		c.importCommand(),
		c.simulateCommand(),
		c.printCommand(),
		c.settleCommand(),
	)
	return cli.NewProgram(root, &c.Call)
}

// onTrack returns the RunE of a command that works on the folder that the command line chooses.
func (c *call) onTrack(run func() error) func(*cobra.Command, []string) error {
	return func(*cobra.Command, []string) error {
		dir, err := c.Folder()
		if err != nil {
			return err
		}
		c.folder, c.progress = disk.At(dir), newProgressBar(c.Stderr)
		defer c.progress.clear()
		return run()
	}
}

// dir returns the path of the track's folder.
func (c *call) dir() string { return c.folder.Path("") }

// tell writes a line for the person at the keyboard.
func (c *call) tell(format string, args ...any) {
	c.progress.clear()
	writeLine(c.Stderr, format, args...)
}

// writeLine ignores errors, for work that is done has not failed because nobody is reading.
func writeLine(w io.Writer, format string, args ...any) { _, _ = fmt.Fprintf(w, format+"\n", args...) }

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
	err := new(local.Terminal).Run(&c.Call, c.dir(), func(console *crt.Console) error {
		return builder.Run(console, builder.Options{Folder: c.folder, Printing: prints, Seed: c.Seed()})
	})
	if errors.Is(err, crt.ErrNoTerminal) {
		return cli.Usagef("which command? With none it opens the builder, which needs a terminal")
	}
	return errors.Join(err, prints.Finish(ctx, c.Stderr))
}
