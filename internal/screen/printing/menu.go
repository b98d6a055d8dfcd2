package printing

import (
	"hhr/crt"
	"hhr/internal/printer"
	"hhr/internal/report"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

const menuHelp = `Choose a print-out to see it on the screen, and strike P there to print it.

A long job shows its progress. B lets it go on in the background, and any other key aborts it.

Printer set-up says where print-outs go: to a dot-matrix printer, or to PDF or text files.`

// The menu's keys that are not reports.
const setupKey, jobKey = 'U', 'J'

var picture = []string{
	`     ┌─┬──────────────┬─┐`,
	`     │∙│ ▒▒▒▒▒▒▒  ▒▒▒ │∙│`,
	`     │∙│ ──── ── ──── │∙│`,
	`     │∙│ ──── ── ──── │∙│`,
	`     │∙│ ──── ──      │∙│`,
	`  ▄▄▄█▄█▄▄▄▄▄▄▄▄▄▄▄▄▄▄█▄█▄▄▄`,
	` ▐██████████████████████████▌■`,
	` ▐█████████████████ ■ ■ ■ ██▌`,
	`  ▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀`,
}

// Menu offers everything that prints, and the printer's set-up.
func (s *Shop) Menu(c *crt.Console, src report.Source) error {
	defer c.Save()()
	c.Help("The print shop", menuHelp)
	menu := &crt.Menu{X: 4, Y: 2, Width: 34, NoteRow: keyRow - 1}
	for _, r := range report.All {
		menu.Items = append(menu.Items, crt.Item{Key: crt.Key(r.Key), Label: r.Label, Note: r.Summary})
	}
	menu.Items = append(menu.Items, crt.Item{},
		crt.Item{Key: setupKey, Label: "Printer set-up", Note: "Where print-outs go, and what kind of printer is there."},
		crt.Item{Key: jobKey, Label: "The job in the background", Note: "Watch it, abort it, or start it again."})
	defer c.Live(func() { s.drawMenu(c, menu) })()
	for {
		if err := s.Attend(c); err != nil {
			return err
		}
		s.drawMenu(c, menu)
		key, err := c.Select(menu)
		switch jobs := s.spool.Unfinished(); {
		case err != nil || key == crt.Esc:
			return err
		case key == setupKey:
			err = s.Setup(c)
		case key != jobKey:
			err = s.offer(c, report.All[menu.At], src)
		case len(jobs) > 0:
			_, err = s.follow(c, jobs[0])
		}
		if crt.SkipEsc(err) != nil {
			return err
		}
	}
}

func (s *Shop) drawMenu(c *crt.Console, menu *crt.Menu) {
	status := s.Status(c)
	job := &menu.Items[len(menu.Items)-1]
	if job.Off = ""; status == "" {
		status, job.Off = "Idle", "Nothing is printing."
	}
	c.Clear(crt.LightGray)
	c.Title("THE PRINT SHOP", "")
	c.Box(crt.Area(1, 1, 40, 21), crt.LightGreen, "PRINT-OUTS")
	in := c.Box(crt.Area(42, 1, 37, 21), crt.LightGreen, "PRINTER").Inset(1, 0)
	for i, row := range picture {
		c.Print(in.X+1, in.Y+2+i, crt.LightGray, row)
	}
	set := s.settings()
	for i, row := range [][2]string{{"To", s.where(in.W - 8)}, {"Format", set.Resolved().String() + ", " + set.Form.String()}, {"Now", status}} {
		c.Print(in.X, in.Y+14+i, crt.LightCyan, row[0])
		c.Print(in.X+8, in.Y+14+i, crt.White, row[1])
	}
	c.Keys(1, keyRow, "Enter Choose", "F1 Help", "Esc Back")
	c.Strip("U Set-up", "F1 Help", "Esc Back")
}

// offer asks for a report's options, and shows it with an offer to print.
func (s *Shop) offer(c *crt.Console, r report.Report, src report.Source) error {
	opt, err := askOptions(c, r)
	if err != nil {
		return err
	}
	return s.ShowReport(c, r.Name, src, opt)
}

// PrintReport prints the report with the given name.
func (s *Shop) PrintReport(c *crt.Console, name string, src report.Source, opt report.Options) error {
	return s.print(c, func(to printer.Settings) (*paper.Doc, error) {
		opt.Screen, opt.Printer = false, to
		return report.Build(name, src, opt)
	})
}

// ShowReport shows the report with the given name, and offers to print it.
func (s *Shop) ShowReport(c *crt.Console, name string, src report.Source, opt report.Options) error {
	opt.Printer = s.settings()
	return onScreen(c, name, src, opt, func(c *crt.Console, doc *paper.Doc) error {
		v := newViewer(doc)
		v.print = func() error { return s.PrintReport(c, name, src, opt) }
		return v.browse(c)
	})
}

// ShowReport shows the report with the given name, on a console with no printer.
func ShowReport(c *crt.Console, name string, src report.Source, opt report.Options) error {
	return onScreen(c, name, src, opt, Show)
}

// ScrollReport rolls the report with the given name up the screen; see Scroll.
func ScrollReport(c *crt.Console, name string, src report.Source, opt report.Options) error {
	return onScreen(c, name, src, opt, Scroll)
}

func onScreen(c *crt.Console, name string, src report.Source, opt report.Options, show func(*crt.Console, *paper.Doc) error) error {
	opt.Screen = true
	doc, err := report.Build(name, src, opt)
	if err != nil {
		return c.Alert("NOTHING TO SHOW", english.Sentence(err))
	}
	return show(c, doc)
}
