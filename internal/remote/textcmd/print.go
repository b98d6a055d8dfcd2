package textcmd

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/pflag"

	"hhr/internal/cli"
	"hhr/internal/game"
	"hhr/internal/printer"
	"hhr/internal/remote/verbs"
	"hhr/internal/report"
)

// maxDrawnSets bounds what one call costs the server, since a set of money in pictures is some 150 KB.
const maxDrawnSets = 10

// rendering lets one print-out be laid out, or one old meet be read, at a time, to leave the processors to the race.
var rendering sync.Mutex

// printFlags are the flags of print.
type printFlags struct {
	format string
	report report.Options
	paper  printer.Flags
}

func (c *Call) printCommand() command {
	var flags printFlags
	return command{
		use: "print WHAT [--format F]", short: "a print-out; 'help print' lists them", who: either, least: 1, most: 1,
		flags: func(fs *pflag.FlagSet) {
			fs.StringVar(&flags.format, "format", "text", "write `F`: text, epson or pdf")
			flags.report.Flags(fs)
			flags.paper.Declare(fs, printer.PaperFields...)
		},
		more: func() {
			c.printf("WHAT is one of:")
			for _, r := range report.All {
				c.define(11, r.Name, r.Label)
			}
			c.printf("\nMore than %d sets of money come as type, without pictures.", maxDrawnSets)
		},
		run: func(words []string) error { return c.print(words[0], &flags) },
	}
}

func (c *Call) print(what string, flags *printFlags) error {
	options := flags.report
	format, badFormat := printer.ParseFormat(flags.format)
	settings, badPaper := flags.paper.Apply(printer.Settings{})
	r, badName := report.Find(what)
	if err := errors.Join(badFormat, badPaper, badName); err != nil {
		return cli.Usagef("%w", err)
	}
	if err := r.Check(options); err != nil {
		return cli.Usagef("%w", err)
	}
	if format == printer.Auto {
		format = printer.Text
	}
	if c.PTY && format != printer.Text {
		return cli.Usagef("that format is not for a terminal: leave out ssh's -t, and send it to a file or a printer")
	}

	source := report.Source{Look: c.Auth.Office.Client(game.Marshall).Look, Result: c.readResult}
	if c.Grant != nil {
		if err := c.Grant.CountCostly(); err != nil {
			return err
		}
		source.Look = c.Grant.Client.Look
	}
	settings.Format = format
	options.Printer = settings
	out, undrawn, err := render(r, source, options)
	if err != nil {
		return err
	}
	// Checked afterwards, since a race may have ended meanwhile.
	m := c.now()
	switch {
	case m.Finishing && !r.Static:
		return verbs.ErrFinishing
	case m.PrizesDue && namesWinner(r, options):
		return verbs.ErrPrizesDue
	}
	if undrawn {
		const note = "Type stands in for the pictures: from afar, they come with up to %d sets at a time."
		c.warn(fmt.Sprintf(note, maxDrawnSets))
	}
	if c.PTY {
		c.printf("%s", strings.TrimSuffix(string(out.Bytes), "\n"))
		return nil
	}
	_, err = c.Stdout.Write(out.Bytes)
	return err
}

// namesWinner reports whether a print-out shows who won the last meet.
func namesWinner(r report.Report, opt report.Options) bool {
	if r.Takes&report.OrOverallWinner != 0 {
		return opt.Race == 0
	}
	return slices.Contains([]string{"standings", "prizes", "news", "worth"}, r.Name)
}

// render lays a report out. It also reports whether pictures were left out for the sake of maxDrawnSets.
func render(r report.Report, src report.Source, opt report.Options) (out *printer.Output, undrawn bool, err error) {
	rendering.Lock()
	defer rendering.Unlock()
	doc, err := r.Build(src, opt)
	if err != nil {
		return nil, false, err
	}
	undrawn = opt.Copies > maxDrawnSets && doc.HasPictures() && opt.Printer.Draws()
	if undrawn {
		opt.Printer.NoPictures = true
	}
	out, err = printer.Render(doc, opt.Printer)
	return out, undrawn, err
}
