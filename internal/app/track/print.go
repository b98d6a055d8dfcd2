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
		cmd.Long += cli.HelpRow(11, r.Name, r.Label)
	}
	cmd.Long += destHelp()
	f := new(printFlags)
	f.declare(cmd.Flags())
	cli.Offer(cmd, "format", "epson", "text", "pdf")
	cli.Offer(cmd, "form", "11", "12", "A4")
	for _, field := range printer.SerialFields {
		cli.Offer(cmd, field.Name, field.Choices...)
	}
	cli.Loosen(cmd, "text", "horse")
	for _, field := range printer.PaperFields {
		cli.Loosen(cmd, field.Name)
	}
	cmd.RunE = c.onTrack(func() error { return c.print(cmd.Context(), f) })
	return cmd
}

func destHelp() string {
	text := "\nDEST is one of:\n"
	for _, row := range [][2]string{
		{"LPT1 to LPT3, PRN", "a parallel port; on Linux, a USB printer too"},
		{"COM1, /dev/ttyS0", "a serial port, set by --baud, --flow and --bits"},
		{"queue:NAME", "a printer that Windows has installed"},
		{"cups:QUEUE", "a queue of CUPS, on macOS or Linux"},
		{"tcp:HOST[:PORT]", "a print server"},
		{"terminal", "the printer of your own terminal"},
		{"a path", "a device, a file, or a folder for a file each time"},
		{"-", "standard output"},
	} {
		text += cli.HelpRow(18, row[0], row[1])
	}
	return text + "\nWithout --to, the track's own printer is used. Without --format, a .pdf or\n" +
		".txt file gets that format, a folder pdf, standard output text, and all else\n" +
		"epson. Before a long job, a line says how many sheets and minutes it will take."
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
	runner.typed = c.Flags.Lookup(printer.DestField.Name).Value.String()
	if f.Printer.Dest.Kind == port.None && runner.attended && cli.IsTerminal(c.Stdout) {
		if err := c.askFirstDest(ctx, f, runner); err != nil {
			return err
		}
	}
	return c.printWith(ctx, runner, r, src, f)
}

// printWith prints a report, to standard output if no destination is known.
func (c *call) printWith(
	ctx context.Context, runner *jobRunner, r report.Report, src report.Source, f *printFlags,
) error {
	chosen, to := f.Printer, &f.Printer
	if to.Dest.Kind == port.None {
		to.Dest.Kind = port.Stdout
	}
	if to.Dest.Kind == port.Stdout && to.Resolved() != printer.Text && cli.IsTerminal(c.Stdout) {
		return errors.New("that format would garble the screen: send it to a file or a printer with --to")
	}
	doc, err := r.Build(src, f.Options)
	if err != nil {
		return err
	}
	err = runner.print(ctx, doc, *to, f.force)
	if f.remember && !runner.refused {
		return errors.Join(err, c.remember(chosen))
	}
	if f.remember {
		c.tell("Nothing is remembered.")
	}
	return err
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
