package printing

import (
	"hhr/crt"
	"hhr/internal/printer"
	"hhr/internal/printer/port"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

// Setup shows the printer's settings, to be changed and tried.
func (s *Service) Setup(c *crt.Console) error {
	defer c.Save()()
	c.Help("Printer set-up", help("setup"))
	menu := &crt.Menu{X: 5, Y: 4, Width: 70, NoteRow: 20}
	draw := func() {
		menu.Items = s.setupItems()
		c.Clear(crt.LightGray)
		c.Title("PRINTER SET-UP", "")
		c.Box(crt.Area(2, 2, 76, 17), crt.LightGreen, "")
		c.Keys(1, 22, "Enter Change", "F1 Help", "Esc Back")
		c.Strip("T Test page", "F1 Help", "Esc Back")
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
		return s.print(c, func(to printer.Settings) (*paper.Doc, error) { return printer.TestPage(to), nil })
	case 'F':
		set.Format = (set.Format + 1) % (printer.PDF + 1)
	case 'L':
		set.Form = (set.Form + 1) % (printer.FormA4 + 1)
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
