package track

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/pflag"

	"hhr/internal/cli"
	"hhr/internal/game"
	"hhr/internal/printer"
	"hhr/internal/printer/port"
	"hhr/internal/report"
)

// printFlags are the flags of track print.
type printFlags struct {
	report.Options
	to, format, form    string
	pc437, wide, bareLF bool
	force, remember     bool
}

func printCommand() cli.Command {
	var f printFlags
	var details strings.Builder
	details.WriteString("WHAT is one of:\n")
	var names []string
	for _, r := range report.All {
		names = append(names, r.Name)
		fmt.Fprintf(&details, "  %-10s %s\n", r.Name, r.Label)
	}
	details.WriteString("\nDEST is LPT1 to LPT3 or PRN, a device, a file, a folder, - for standard output,\n" +
		"cups:QUEUE, tcp:HOST[:PORT], or terminal. Without --to, the track's own printer\n" +
		"is used. Without --format, a .pdf or .txt file gets that format, a folder pdf,\n" +
		"standard output text, and all else epson.")
	return cli.Command{
		Name: "print", Args: "WHAT", MinArgs: 1, MaxArgs: 1, Choices: names,
		Summary: "Prints the Register, the program, results, slips and more.",
		Details: details.String(),
		Flags:   f.declare,
		Run:     f.run,
	}
}

func (f *printFlags) declare(fs *pflag.FlagSet) {
	*f = printFlags{}
	fs.StringVar(&f.to, "to", "", "send it to `DEST`")
	fs.StringVar(&f.format, "format", "", "write it in `FORMAT`: epson, text or pdf")
	cli.Offer(fs, "format", "epson", "text", "pdf")
	f.Flags(fs)
	fs.StringVar(&f.form, "form", "", "the `LENGTH` of a sheet: 11, 12 or A4")
	cli.Offer(fs, "form", "11", "12", "A4")
	fs.BoolVar(&f.pc437, "pc437", false, "the printer has the IBM PC's characters")
	fs.BoolVar(&f.wide, "wide", false, "the printer has a wide carriage")
	fs.BoolVar(&f.bareLF, "lf-only", false, "end lines with LF alone")
	fs.BoolVar(&f.force, "force", false, "overwrite a file without asking")
	fs.BoolVar(&f.remember, "remember", false, "keep this printer and its settings as the track's own")
}

func (f *printFlags) run(ctx context.Context, c *cli.Call) error {
	r, err := report.Find(c.Args[0])
	if err == nil {
		err = r.Check(f.Options)
	}
	if err != nil {
		return cli.Usagef("%w", err)
	}
	dir, err := c.Folder()
	if err != nil {
		return err
	}
	if f.Printer, err = printer.Load(dir); err != nil {
		return err
	}
	if err := f.override(c.Flags, &f.Printer); err != nil {
		return cli.Usagef("%w", err)
	}
	var src report.Source
	if !r.Stationery {
		if src, err = reportSource(c); err != nil {
			return err
		}
	}
	// Dying at once would leave the printer in mid-page, and perhaps in mid-command.
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	desk := newPrintDesk(c)
	if err := f.settle(ctx, c, desk, dir); err != nil {
		return err
	}
	doc, err := r.Build(src, f.Options)
	if err != nil {
		return err
	}
	return desk.print(ctx, doc, f.Printer, f.force)
}

// override lays the flags that were given over the saved settings.
func (f *printFlags) override(fs *pflag.FlagSet, s *printer.Settings) (err error) {
	if fs.Changed("to") {
		to, err := port.Parse(f.to)
		if err != nil {
			return err
		}
		*s = s.To(to)
	}
	if fs.Changed("format") {
		if s.Format, err = printer.ParseFormat(f.format); err != nil {
			return err
		}
	}
	if fs.Changed("form") {
		if s.Form, err = printer.ParseForm(f.form); err != nil {
			return err
		}
	}
	if fs.Changed("pc437") {
		s.PC437 = f.pc437
	}
	if fs.Changed("wide") {
		s.WideCarriage = f.wide
	}
	if fs.Changed("lf-only") {
		s.BareLF = f.bareLF
	}
	return nil
}

// settle makes sure of a destination. With none, it asks a person and remembers
// the answer; a script gets standard output.
func (f *printFlags) settle(ctx context.Context, c *cli.Call, desk *printDesk, dir string) (err error) {
	s := &f.Printer
	if s.Dest.Kind == port.None && desk.attended && isTerminal(c.Stdout) {
		tell(c.Stderr, "No printer has been chosen yet. Give LPT1, a file, a folder for PDFs,\ncups:QUEUE or tcp:HOST, and it is remembered; or - to see this here.")
		if s.Dest, err = desk.askDest(ctx, "Where should print-outs go? "); err != nil {
			return err
		}
		f.remember = f.remember || s.Dest.Kind != port.Stdout
	}
	if f.remember {
		if err := os.MkdirAll(dir, 0o700); err != nil {
			return err
		}
		if err := s.Save(dir); err != nil {
			return err
		}
	}
	if s.Dest.Kind == port.None {
		s.Dest.Kind = port.Stdout
	}
	if s.Dest.Kind == port.Stdout && s.Resolved() != printer.Text && isTerminal(c.Stdout) {
		return errors.New("that format would garble the screen: send it to a file or a printer with --to")
	}
	return nil
}

func reportSource(c *cli.Call) (report.Source, error) {
	track, err := readTrack(c)
	if err != nil {
		return report.Source{}, err
	}
	state, err := track.Load()
	if err != nil {
		return report.Source{}, err
	}
	src := report.Of(state, game.Marshall)
	src.Result = track.Result
	return src, nil
}
