// Package races is the command line of RACES, and the wiring behind it.
package races

import (
	"context"
	"errors"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"hhr/crt"
	"hhr/internal/cli"
	"hhr/internal/printer/port"
	"hhr/internal/remote/web"
	"hhr/internal/screen/sound/local"
)

const maxPace = 60 // seconds

// A launch is one run of the program.
type launch struct {
	cli.Call
	serving
	opening
	calendar              calendarFlags
	game, replay, printer string
	pace                  float64

	namedDir string // the track that the command line names
	phonesAt string // where they are served when a race night asks for them
	terminal local.Terminal
	dest     port.Dest // where print-outs go this time, if not where they always do
	reader   reader
}

// Program returns the command line of RACES.
func Program() *cli.Program {
	l := &launch{phonesAt: ":" + web.DefaultPort}
	root := &cobra.Command{
		Use:   "races [SAVE][/BOARD]",
		Short: "Play Handicap Horse Racing.",
		Long: "With no flags it opens the TRACK MENU, having built the default track if there\n" +
			"is none. A new track has a title page first, from which the menu's keys work.\n" +
			"For an evening with friends, give --night. To start with one cheap horse and\n" +
			"breed a champion, give --career. SAVE and BOARD are for --game baron.\n\n" +
			"An --unattended track with --post-at is a league, whose races go by the clock.\n" +
			"Give that once for each post time. The track remembers them, with --time-zone,\n" +
			"--races-per-day, --entries-close and --post-time, which there starts at 300.\n\n" +
			"Any track remembers --breeding on, which makes each season a year. Off, the\n" +
			"Track buys all farm stock, and the stud book is lost for good.",
		RunE: func(cmd *cobra.Command, _ []string) error { return l.run(cmd.Context()) },
	}
	l.declare(root.Flags())
	cli.Offer(root, "game", gameNames()...)
	cli.Offer(root, "breeding", breedingOn, breedingOff)
	cli.Loosen(root, "post-at")
	return cli.NewProgram(root, &l.Call)
}

func (l *launch) declare(fs *pflag.FlagSet) {
	fs.BoolVar(&l.night, "night", false, "set up a race night, or go back to one")
	fs.BoolVar(&l.career, "career", false, "start a career with one cheap horse, or go back to it")
	fs.Float64Var(&l.pace, "pace", 1, "take `SECONDS` over each move; 0 for no wait")
	fs.StringVar(&l.printer, "printer", "", "send print-outs to `DEST` this time")
	fs.StringVar(&l.replay, "replay", "", "show the race saved in `FILE.RCE` again")
	fs.StringVar(&l.game, "game", "", "go straight to the Clubhouse game `NAME`")
	l.serving.declare(fs)
	l.calendar.declare(fs)
	fs.StringVar(&l.breeding, "breeding", "", "let horses age and breed: `SWITCH` is on or off")
}

func (l *launch) run(ctx context.Context) (err error) {
	if !(l.pace >= 0 && l.pace <= maxPace) {
		return cli.Usagef("--pace is from 0 to %d seconds", maxPace)
	}
	if l.Flags.Changed("printer") {
		l.dest, err = port.Parse(l.printer)
		if err != nil {
			return cli.Usagef("--printer: %w", err)
		}
	}
	if err := l.checkCareerFlags(); err != nil {
		return err
	}
	if err := checkBreeding(l.Flags, l.breeding); err != nil {
		return err
	}
	if err := l.check(l.Flags); err != nil {
		return err
	}
	if err := l.calendar.check(l.Flags, l.unattended); err != nil {
		return err
	}
	l.dir, err = l.Folder()
	if err != nil {
		return err
	}
	l.namedDir = l.dir
	if err := l.refuseToServeCareer(); err != nil {
		return err
	}
	if err := l.calendar.checkTrack(l.Flags, l.dir); err != nil {
		return err
	}
	game, replay := l.Flags.Changed("game"), l.Flags.Changed("replay")
	switch {
	case game && replay:
		return cli.Usagef("--game and --replay do not go together")
	case l.night && (game || replay || l.unattended):
		return cli.Usagef("--night does not go with --game, --replay or --unattended")
	case l.calendar.off && (game || replay || l.night):
		return cli.Usagef("--post-at does not go with --game, --replay or --night")
	case game:
		return l.playGame(ctx)
	case len(l.Args) > 0:
		return unexpected(l.Args[0])
	case replay:
		return l.showReplay()
	}
	return l.play(ctx)
}

func unexpected(word string) error { return cli.Usagef("%q was not expected here", word) }

func (l *launch) paceOfMove() time.Duration { return time.Duration(l.pace * float64(time.Second)) }

// onScreen runs a screen on the process's own terminal. Ctrl-C and a hang-up are ways to quit, not failures.
func (l *launch) onScreen(screen func(*crt.Console) error) error {
	err := l.terminal.Run(&l.Call, l.dir, func(c *crt.Console) error {
		err := screen(c)
		l.reader = reader{present: !errors.Is(c.Err(), crt.ErrHangup), ascii: c.Look().ASCII}
		return err
	})
	if crt.Ended(err) {
		return nil
	}
	return err
}
