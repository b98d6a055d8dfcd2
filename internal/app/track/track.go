// Package track holds the commands of TRACK.
package track

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"hhr/internal/cli"
	"hhr/internal/disk"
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
