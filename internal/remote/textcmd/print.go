package textcmd

import (
	"errors"
	"fmt"
	"sync"

	"hhr/internal/cli"
	"hhr/internal/game"
	"hhr/internal/printer"
	"hhr/internal/report"
)

// maxDrawnSets bounds what one call costs the server, since a set of money in pictures is some 150 KB.
const maxDrawnSets = 10

// rendering lets one print-out be laid out at a time, to leave the processors to the race.
var rendering sync.Mutex

func (c *Call) print(words []string) error {
	options := c.flags.report
	format, badFormat := printer.ParseFormat(c.flags.format)
	settings, badPaper := c.flags.paper.Apply(printer.Settings{})
	r, badName := report.Find(words[0])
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

	source := report.Source{Look: c.Auth.Office.Client(game.Marshall).Look, Result: c.Result}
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
	if undrawn {
		const note = "Type stands in for the pictures: from afar, they come with up to %d sets at a time.\n"
		_, _ = fmt.Fprintf(c.Stderr, note, maxDrawnSets) // the print-out is whole without it
	}
	if c.PTY {
		c.out.Write(out.Bytes)
		return nil
	}
	_, err = c.Stdout.Write(out.Bytes)
	return err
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
