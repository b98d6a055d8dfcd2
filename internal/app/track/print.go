package track

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"sync"
	"syscall"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"hhr/internal/cli"
	"hhr/internal/game"
	"hhr/internal/printer"
	"hhr/internal/printer/port"
	"hhr/internal/report"
	"hhr/internal/store"
)

// printFlags are the flags of track print.
type printFlags struct {
	report.Options
	settings        printer.Flags
	force, remember bool
}

func (c *call) printCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "print WHAT",
		Short: "Prints the Register, the program, results, slips and more.",
		Long:  "WHAT is one of:\n",
	}
	for _, r := range report.All {
		cmd.ValidArgs = append(cmd.ValidArgs, r.Name)
		cmd.Long += cli.HelpRow(10, r.Name, r.Label)
	}
	cmd.Long += "\nDEST is LPT1 to LPT3 or PRN, a device, a file, a folder, - for standard output,\n" +
		"cups:QUEUE, tcp:HOST[:PORT], or terminal. Without --to, the track's own printer\n" +
		"is used. Without --format, a .pdf or .txt file gets that format, a folder pdf,\n" +
		"standard output text, and all else epson."
	f := new(printFlags)
	f.declare(cmd.Flags())
	cli.Offer(cmd, "format", "epson", "text", "pdf")
	cli.Offer(cmd, "form", "11", "12", "A4")
	for _, field := range printer.SerialFields {
		cli.Offer(cmd, field.Name, field.Choices...)
	}
	cmd.RunE = c.onTrack(func() error { return c.print(cmd.Context(), f) })
	return cmd
}

func (f *printFlags) declare(fs *pflag.FlagSet) {
	f.settings.Declare(fs, printer.DestField, printer.FormatField)
	f.Flags(fs)
	f.settings.Declare(fs, printer.PaperFields...)
	f.settings.Declare(fs, printer.SerialFields...)
	fs.BoolVar(&f.force, "force", false, "overwrite a file without asking")
	fs.BoolVar(&f.remember, "remember", false, "keep this printer and its settings as the track's own")
}

func (c *call) print(ctx context.Context, f *printFlags) error {
	r, err := report.Find(c.Args[0])
	if err == nil {
		err = r.Check(f.Options)
	}
	if err != nil {
		return cli.Usagef("%w", err)
	}
	saved, err := printer.Load(c.dir())
	if err != nil {
		return err
	}
	f.Printer, err = f.settings.Apply(saved)
	if err != nil {
		return cli.Usagef("%w", err)
	}
	src, err := c.sourceFor(r)
	if err != nil {
		return err
	}
	// Exiting at once would leave the printer in mid-page, and perhaps in mid-command.
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	runner := newJobRunner(c.Streams)
	if err := c.chooseDest(ctx, f, runner); err != nil {
		return err
	}
	doc, err := r.Build(src, f.Options)
	if err != nil {
		return err
	}
	return runner.print(ctx, doc, f.Printer, f.force)
}

// sourceFor reads the track. For a static report it does so only if there is one, and the report looks at it.
func (c *call) sourceFor(r report.Report) (report.Source, error) {
	track := store.Read(c.folder)
	if r.Static && store.MustExist(c.folder) != nil {
		return report.Source{}, nil
	}
	load := sync.OnceValues(track.Load)
	src := report.Source{Result: track.Result}
	src.Look = func(see func(game.Query)) error {
		state, err := load()
		if err == nil {
			see(state.Query(game.Marshall))
		}
		return err
	}
	if r.Static {
		return src, nil
	}
	_, err := load()
	return src, err
}

// chooseDest makes sure of a destination. With none, it asks a person and remembers
// the answer; a script gets standard output.
func (c *call) chooseDest(ctx context.Context, f *printFlags, runner *jobRunner) (err error) {
	s := &f.Printer
	if s.Dest.Kind == port.None && runner.attended && cli.IsTerminal(c.Stdout) {
		c.tell("No printer has been chosen yet. Give LPT1, a file, a folder for PDFs,")
		c.tell("cups:QUEUE or tcp:HOST, and it is remembered; or - to see this here.")
		s.Dest, err = runner.askDest(ctx, "Where should print-outs go? ")
		if err != nil {
			return err
		}
		f.remember = f.remember || s.Dest.Kind != port.Stdout
	}
	if f.remember {
		if err := s.Save(c.dir()); err != nil {
			return err
		}
	}
	if s.Dest.Kind == port.None {
		s.Dest.Kind = port.Stdout
	}
	if s.Dest.Kind == port.Stdout && s.Resolved() != printer.Text && cli.IsTerminal(c.Stdout) {
		return errors.New("that format would garble the screen: send it to a file or a printer with --to")
	}
	return nil
}
