package textcmd

import (
	"errors"

	"github.com/spf13/pflag"

	"hhr/internal/cli"
	"hhr/internal/game"
	"hhr/internal/printer"
	"hhr/internal/report"
)

// press lets one print-out be laid out at a time, to leave the processors to the race.
var press = make(chan struct{}, 1)

// printing holds the flags of print. None of them names a file or a printer.
type printing struct {
	options report.Options
	format  string
}

func printFlags(c *Call, fs *pflag.FlagSet) {
	fs.StringVar(&c.printing.format, "format", "text", "write `F`: text, epson or pdf")
	c.printing.options.Flags(fs)
}

func listReports(c *Call) {
	c.printf("\nWHAT is one of:")
	for _, r := range report.All {
		c.printf("  %-10s %s", r.Name, r.Label)
	}
}

func printOut(c *Call) error {
	options := c.printing.options
	format, badFormat := printer.ParseFormat(c.printing.format)
	r, badName := report.Find(c.words[0])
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

	source := report.Source{Look: c.Door.Office.Client(game.Marshall).Look, Result: c.Result}
	if c.Pass != nil {
		if err := c.Pass.CountCostly(); err != nil {
			return err
		}
		source.Look = c.Pass.Client.Look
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
	press <- struct{}{}
	defer func() { <-press }()
	doc, err := r.Build(source, options)
	if err != nil {
		return nil, err
	}
	return printer.Render(doc, options.Printer)
}
