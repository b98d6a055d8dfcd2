// Package track holds the commands of TRACK, one to a file.
package track

import (
	"fmt"
	"io"

	"hhr/internal/cli"
)

// Program returns TRACK's table of commands.
func Program() *cli.Program {
	return &cli.Program{
		Root: cli.Command{
			Name:    "track",
			Summary: "Builds a track for Handicap Horse Racing, and does its office work.",
			Details: rootDetails,
			Run:     build,
		},
		Commands: []cli.Command{
			initCommand(),
			checkCommand(),
			resetCommand(),
			backupCommand(),
			restoreCommand(),
			exportCommand(),
			importCommand(),
			simulateCommand(),
			printCommand(),
			settleCommand(),
		},
	}
}

// tell writes a line for the person at the keyboard. The work is done by then,
// and is not to be called a failure because nobody is listening.
func tell(w io.Writer, format string, args ...any) { _, _ = fmt.Fprintf(w, format+"\n", args...) }
