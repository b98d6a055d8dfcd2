package printing

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"hhr/crt"
	"hhr/internal/cli"
	"hhr/internal/printer"
	"hhr/internal/printer/port"
	"hhr/internal/report"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

// Setup shows the printer's settings, to be changed and tried.
func (s *Service) Setup(c *crt.Console) error {
	defer widgets.Open(c, "Printer set-up", help("setup"))()
	menu := &crt.Menu{X: 5, Y: 4, Width: 70, NoteRow: 20}
	draw := func() {
		menu.Items = s.setupItems()
		c.Clear(crt.LightGray)
		c.Title("PRINTER SET-UP", "")
		c.Box(crt.Area(2, 2, 76, 17), crt.LightGreen, "")
		c.Strip("Enter Change", "Esc Back", "F1 Help")
	}
	return crt.SkipEsc(widgets.PickMenu(c, menu, draw, func(key crt.Key) error { return s.change(c, key) }))
}

func (s *Service) setupItems() []crt.Item {
	set := s.settings()
	word := english.YesNo
	format := set.Format.String()
	if set.Format == printer.Auto {
		format = "auto (" + set.Resolved().String() + ")"
	}
	item := func(key crt.Key, name, value, note string) crt.Item {
		return crt.Item{Key: key, Label: crt.Fit(name, 16) + value, Note: note}
	}
	items := []crt.Item{
		item('D', "Destination", s.where(48), "Where print-outs go: a printer, a print server, or files."), {},
		item('F', "Format", format, "epson for a dot-matrix printer, text for any other, pdf for none."), {},
		item('L', "Form length", set.Form.String(), "The distance between perforations: 11 in, 12 in or A4."), {},
		item('C', "PC437", word(set.PC437), "Ruled lines and accents, on a printer newer than the FX-80."), {},
		item('W', "Wide carriage", word(set.WideCarriage),
			"136 columns on wide paper, so nothing is set in small type."), {},
		item('E', "LF only", word(set.BareLF), "Say yes if everything comes out double-spaced."), {},
		{Key: 'T', Label: "Print the test page",
			Note: "One page that shows if all this is right, and what to change if not."},
	}
	if set.Dest != s.saved.Dest {
		items[2].Off = "The format follows --printer for this run."
	}
	return items
}

// where names the destination in at most n columns.
func (s *Service) where(n int) string {
	switch {
	case s.override.Kind != port.None:
		return tail(s.override.String()+" (this run only)", n)
	case s.saved.Dest.Kind == port.None:
		return "not chosen yet"
	}
	return tail(s.saved.Dest.String(), n)
}

func (s *Service) change(c *crt.Console, key crt.Key) error {
	switch set := &s.saved; key {
	case 'D':
		return s.chooseDest(c)
	case 'T':
		return s.PrintReport(c, "test", report.Source{}, report.Options{})
	case 'F':
		set.Format = (set.Format + 1) % (printer.PDF + 1)
	case 'L':
		set.Form = map[printer.Form]printer.Form{printer.Form11: printer.Form12, printer.Form12: printer.FormA4}[set.Form]
	case 'C':
		set.PC437 = !set.PC437
	case 'W':
		set.WideCarriage = !set.WideCarriage
	case 'E':
		set.BareLF = !set.BareLF
	}
	return s.save(c)
}

func (s *Service) save(c *crt.Console) error {
	if err := s.saved.Save(s.dir); err != nil {
		return c.Alert("NOT SAVED", "This setting holds only until you quit.\n\n"+err.Error())
	}
	return nil
}

// HasDest reports whether there is a destination, so that printing needs no question first.
func (s *Service) HasDest() bool {
	to := s.settings().Dest
	return s.loadErr == nil && to.Kind != port.None && usable(to) == nil
}

// ensureDest makes sure that there is a destination. It returns crt.ErrEsc if none is chosen.
func (s *Service) ensureDest(c *crt.Console) error {
	if err := s.loadErr; err != nil {
		s.loadErr = nil
		const text = "The printer's settings cannot be read, so the usual ones apply. Mend or erase the file.\n\n"
		if err := c.Alert("PRINTER SETTINGS", text+err.Error()); err != nil {
			return err
		}
	}
	to := s.settings().Dest
	if err := usable(to); err != nil {
		if err := c.Alert("PRINTER SETTINGS", english.Sentence(err)); err != nil {
			return err
		}
	} else if to.Kind != port.None {
		return nil
	}
	return s.chooseDest(c)
}

func usable(d port.Dest) error {
	if d.Kind == port.Stdout && cli.IsTerminal(os.Stdout) {
		return errors.New("standard output is this very screen, so it cannot be printed to")
	}
	return nil
}

// chooseDest asks where print-outs should go, and remembers the answer. Esc gives crt.ErrEsc.
func (s *Service) chooseDest(c *crt.Console) error {
	defer widgets.Open(c, "Where print-outs go", help("dest"))()
	menu := &crt.Menu{Width: 62, Items: []crt.Item{
		{Key: '1', Label: "LPT1: the printer on this computer, parallel or USB"},
		{Key: '2', Label: "LPT2"},
		{Key: '3', Label: "LPT3"},
		{Key: 'P', Label: "PDF files on green-bar paper, if you have no such printer"},
		{Key: 'F', Label: "A file, folder or device that you name"},
		{Key: 'C', Label: "A CUPS queue"},
		{Key: 'N', Label: "A print server on the network"},
		{Key: 'T', Label: "The printer on this terminal, at the far end of ssh"},
	}}
	draw := func() {
		in := c.Window(crt.Centered(68, 14), onBlue, "WHERE SHOULD PRINT-OUTS GO?").Inset(1, 1)
		c.Keys(in.X, in.Y+9, "Enter Choose", "Esc Cancel", "F1 Help")
		menu.X, menu.Y = in.X, in.Y
	}
	err := widgets.PickMenu(c, menu, draw, func(key crt.Key) error {
		to, err := s.destFor(c, key)
		if err != nil {
			return err
		}
		s.saved, s.override = s.saved.To(to), port.Dest{}
		return widgets.ErrDone
	})
	if err != nil {
		return err
	}
	return s.save(c)
}

func (s *Service) destFor(c *crt.Console, key crt.Key) (port.Dest, error) {
	q := question{check: usable}
	switch key {
	case 'T':
		return port.Dest{Kind: port.Terminal}, nil
	case 'P':
		folder, err := filepath.Abs(filepath.Join(s.dir, "PRINTS"))
		return port.Dest{Kind: port.Folder, Name: folder}, err
	case 'F':
		q.title = "FILE OR DEVICE"
		q.text = "A file that ends in .PDF or .TXT gets that format. " +
			"Any other file, or a device, gets Epson codes. A folder gets a PDF for each print-out."
	case 'C':
		q.title, q.text, q.prefix = "CUPS QUEUE", "The name of the queue. The command lpstat -e lists them.", "cups:"
	case 'N':
		q.title, q.text, q.prefix = "PRINT SERVER", "Its name or address, and then :PORT unless that is 9100.", "tcp:"
	default:
		return port.Dest{Kind: port.Device, Name: "LPT" + key.String()}, nil
	}
	return askDest(c, q)
}

// A question asks for a destination in words.
type question struct {
	title, text string
	prefix      string // put before the answer
	initial     string
	check       func(port.Dest) error
}

func askDest(c *crt.Console, q question) (port.Dest, error) {
	defer c.Save()()
	in := c.Window(crt.Centered(72, 14), onBlue, q.title).Inset(1, 1)
	c.Paragraph(crt.Area(in.X, in.Y, in.W, 3), onBlue, q.text)
	c.Keys(in.X, in.Y+9, "Enter Accept", "Esc Back")
	form := widgets.Form{C: c, Area: crt.Area(in.X, in.Y+4, in.W, 1), Notes: crt.Area(in.X, in.Y+5, in.W, 3)}
	prompt := crt.Prompt{Label: "Name:", Limit: port.MaxDest, Width: in.W - 7, Text: q.initial}
	to := widgets.Parse(&form, prompt, func(answer string) (port.Dest, error) {
		to, err := port.Parse(q.prefix + strings.TrimPrefix(answer, q.prefix))
		return to, cmp.Or(err, q.check(to))
	})
	return to, form.Err()
}
