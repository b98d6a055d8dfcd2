package track

import (
	"context"
	"fmt"
	"path/filepath"
	"runtime"
	"strings"

	"hhr/internal/cli"
	"hhr/internal/printer"
	"hhr/internal/printer/port"
)

// destAdvice lists, for the first print-out, the destinations that a system has.
func destAdvice(system string, queues []port.Dest) string {
	text := "No printer has been chosen yet. Give one of these, and it is remembered:\n"
	row := func(dest, meaning string) { text += cli.HelpRow(24, dest, meaning) }
	for _, q := range queues {
		row(q.String(), "a print queue of this computer")
	}
	switch system {
	case "windows":
		row("LPT1 or COM1", "a parallel or a serial port")
	case "darwin":
		row("/dev/cu.NAME", "a serial port")
	default:
		row("LPT1", "a parallel or USB printer")
		row("/dev/ttyS0", "a serial port")
	}
	row("tcp:HOST", "a print server")
	row("a file or a folder", "a folder gets a PDF for each print-out")
	return text + "Or give - to see this one here."
}

// askFirstDest asks a person where print-outs go, and has the answer remembered.
func (c *call) askFirstDest(ctx context.Context, f *printFlags, runner *jobRunner) (err error) {
	queues, _ := port.Queues(ctx) // they are only suggestions
	c.tell("%s", destAdvice(runtime.GOOS, queues))
	f.Printer.Dest, err = runner.askDest(ctx, "Where should print-outs go? ")
	f.remember = f.remember || f.Printer.Dest.Kind != port.Stdout
	return err
}

// remember keeps the settings as the track's own, and says so.
func (c *call) remember(s printer.Settings) error {
	if err := s.Save(c.dir()); err != nil {
		return fmt.Errorf("the printer is not remembered: %w", err)
	}
	c.tell("Remembered for this track: %s.", s.Summary())
	return nil
}

// fileHint returns advice if the name that was typed for a file may have been meant for a printer.
func fileHint(ctx context.Context, typed string, file port.Dest) string {
	name := filepath.Base(file.Name)
	bare := file.Kind == port.File && strings.Trim(typed, `" `) == name
	// Listing the queues can take seconds, and none is named like a PDF or a text file.
	if !bare || (printer.Settings{Dest: file}).Resolved() != printer.Epson {
		return ""
	}
	queues, _ := port.Queues(ctx) // the hint can do without them
	for _, q := range queues {
		if strings.EqualFold(q.Name, name) {
			return fmt.Sprintf("That is a file. For the printer of that name, give --to %s", q)
		}
	}
	if filepath.Ext(name) != "" {
		return ""
	}
	return "That is a file. For a printer, give --to queue:NAME, tcp:HOST or LPT1."
}
