package textcmd

import (
	"errors"
	"sync"

	"hhr/internal/cli"
	"hhr/internal/game"
	"hhr/internal/printer"
	"hhr/internal/report"
)

// rendering lets one print-out be laid out at a time, to leave the processors to the race.
var rendering sync.Mutex

func (c *Call) print(words []string) error {
	options := c.flags.report
	format, badFormat := printer.ParseFormat(c.flags.format)
	r, badName := report.Find(words[0])
	if err := errors.Join(badFormat, badName); err != nil {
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
	options.Printer = printer.Settings{Format: format}
	out, err := render(r, source, options)
	if err != nil {
		return err
	}
	if c.PTY {
		c.out.Write(out.Bytes)
		return nil
	}
	_, err = c.Stdout.Write(out.Bytes)
	return err
}

func render(r report.Report, source report.Source, options report.Options) (*printer.Output, error) {
	rendering.Lock()
	defer rendering.Unlock()
	doc, err := r.Build(source, options)
	if err != nil {
		return nil, err
	}
	return printer.Render(doc, options.Printer)
}
