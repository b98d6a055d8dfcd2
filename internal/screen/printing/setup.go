package printing

import (
	"slices"

	"hhr/crt"
	"hhr/internal/printer"
	"hhr/internal/printer/port"
	"hhr/internal/report"
	"hhr/internal/screen/widgets"
)

// The set-up screen's keys that are not those of a printer.Field.
const typeFormKey, testKey = 'A', 'T'

// Setup shows the printer's settings, to be changed and tried.
func (s *Service) Setup(c *crt.Console) error {
	defer widgets.Open(c, "Printer set-up", help("setup"))()
	menu := &crt.Menu{X: 5, Y: 3, Width: 70, NoteRow: widgets.KeyRow - 1}
	draw := func() {
		menu.Items = s.setupItems()
		c.Clear(crt.LightGray)
		c.Title("PRINTER SET-UP", "")
		c.Box(crt.Area(2, 1, 76, len(menu.Items)+4), crt.LightGreen, "")
		c.Strip("Enter Change", "Esc Back", "F1 Help")
	}
	return crt.SkipEsc(widgets.PickMenu(c, menu, draw, func(key crt.Key) error { return s.change(c, key) }))
}

func (s *Service) setupItems() []crt.Item {
	set := s.settings()
	item := func(f printer.Field, value string) crt.Item {
		return crt.Item{Key: crt.Key(f.Key), Label: crt.Fit(f.Label, 16) + value, Note: f.Note}
	}
	format := item(printer.FormatField, set.Format.String())
	if set.Format == printer.Auto {
		format.Label += " (" + set.Resolved().String() + ")"
	}
	if set.Dest != s.saved.Dest {
		format.Off = "The format follows --printer for this run."
	}
	items := []crt.Item{item(printer.DestField, s.where(48)), format, {}}
	for _, f := range printer.PaperFields {
		items = append(items, item(f, valueInForce(f, set)))
		if f.Name == printer.FormField.Name {
			items = append(items, crt.Item{Key: typeFormKey, Label: "Another length...",
				Note: "Type any length of form, such as 8.5, 5 1/2 or 305 mm."})
		}
	}
	if set.Dest.IsSerial() {
		items = append(items, crt.Item{})
		for _, f := range printer.SerialFields {
			items = append(items, item(f, f.Get(set)))
		}
	}
	return append(items, crt.Item{}, crt.Item{Key: testKey, Label: "Print the test page",
		Note: "It shows if all this is right, and what to change if not."})
}

// valueInForce returns a setting's value, and says so if the destination or the format overrules it.
func valueInForce(f printer.Field, set printer.Settings) string {
	value := f.Get(set)
	switch {
	case value == "yes" && (f.Name == "pictures" || f.Name == "pc437") && set.SevenBit():
		return value + ", but not over a link of 7 bits"
	case value == "yes" && f.Name == "pictures" && !set.Draws():
		return value + ", but not in the text format"
	}
	return value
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
	var err error
	switch key {
	case crt.Key(printer.DestField.Key):
		return s.chooseDest(c)
	case testKey:
		return s.PrintReport(c, "test", report.Source{}, report.Options{})
	case typeFormKey:
		err = askForm(c, &s.saved)
	default:
		i := slices.IndexFunc(printer.Fields, func(f printer.Field) bool { return crt.Key(f.Key) == key })
		err = printer.Fields[i].Step(&s.saved)
	}
	if err != nil {
		return err
	}
	return s.save(c)
}

func askForm(c *crt.Console, set *printer.Settings) error {
	defer c.Save()()
	text := "Measure from one perforation to the next: 8.5, 5 1/2, 305 mm, Letter, Legal or A4, say. " +
		"A form is from " + printer.ShortestForm.String() + " to " + printer.LongestForm.String() + " long."
	form := openForm(c, "FORM LENGTH", text, 1)
	form.Ask(fieldPrompt(printer.FormField, set))
	return form.Err()
}

// fieldPrompt returns a prompt that changes one of the settings, or leaves it if nothing is typed.
func fieldPrompt(f printer.Field, set *printer.Settings) crt.Prompt {
	check := func(answer string) error { return f.Set(set, answer) }
	return crt.Prompt{Label: f.Label + ":", Limit: 20, Default: f.Get(*set), Check: check}
}

// openForm opens a window with some text, and so many rows for questions.
func openForm(c *crt.Console, title, text string, rows int) *widgets.Form {
	in := c.Window(crt.Centered(72, 13+rows), onBlue, title).Inset(1, 1)
	c.Paragraph(crt.Area(in.X, in.Y, in.W, 3), onBlue, text)
	c.Keys(in.X, in.Y+rows+8, "Enter Accept", "Esc Back")
	return &widgets.Form{C: c, Area: crt.Area(in.X, in.Y+4, in.W, rows), Notes: crt.Area(in.X, in.Y+4+rows, in.W, 3)}
}

func (s *Service) save(c *crt.Console) error {
	if err := s.saved.Save(s.dir); err != nil {
		return c.Alert("NOT SAVED", "This setting holds only until you quit.\n\n"+err.Error())
	}
	return nil
}
