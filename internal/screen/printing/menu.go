package printing

import (
	"hhr/crt"
	"hhr/internal/printer"
	"hhr/internal/report"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
	"hhr/internal/text/phrase"
)

var help = phrase.Help("printing")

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
func (s *Service) Menu(c *crt.Console, src report.Source) error {
	defer widgets.Open(c, "The print shop", help("menu"))()
	menu := &crt.Menu{X: 4, Y: 2, Width: 34, NoteRow: widgets.KeyRow - 1}
	for _, r := range report.All {
		menu.Items = append(menu.Items, crt.Item{Key: crt.Key(r.Key), Label: r.Label, Note: r.Summary})
	}
	menu.Items = append(menu.Items,
		crt.Item{Key: setupKey, Label: "Printer set-up",
			Note: "Where print-outs go, and what kind of printer is there."},
		crt.Item{Key: jobKey, Label: "The job in the background", Note: "Watch it, abort it, or start it again."})
	draw := func() { s.drawMenu(c, menu) }
	defer c.Live(draw)()
	if err := s.HandleFaults(c); err != nil {
		return err
	}
	return crt.SkipEsc(widgets.PickMenu(c, menu, draw, func(key crt.Key) (err error) {
		switch jobs := s.spool.Unfinished(); {
		case key == setupKey:
			err = s.Setup(c)
		case key != jobKey:
			err = s.offer(c, report.All[menu.At], src)
		case len(jobs) > 0:
			err = s.follow(c, jobs[0])
		}
		if crt.SkipEsc(err) != nil {
			return err
		}
		return s.HandleFaults(c)
	}))
}

func (s *Service) drawMenu(c *crt.Console, menu *crt.Menu) {
	status := s.Status(c)
	job := &menu.Items[len(menu.Items)-1]
	job.Off = ""
	if status == "" {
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
	format := set.Resolved().String() + ", " + set.Form.String()
	for i, row := range [][2]string{{"To", s.where(in.W - 8)}, {"Format", format}, {"Now", status}} {
		c.Print(in.X, in.Y+14+i, crt.LightCyan, row[0])
		c.Print(in.X+8, in.Y+14+i, crt.White, row[1])
	}
	c.Keys(1, widgets.KeyRow, "Enter Choose", "F1 Help", "Esc Back")
	c.Strip("U Set-up", "F1 Help", "Esc Back")
}

// offer asks for a report's options, and shows it with an offer to print.
func (s *Service) offer(c *crt.Console, r report.Report, src report.Source) error {
	opt, err := askTonight(c, r, src)
	if err == nil && !opt.Tonight {
		opt, err = askOptions(c, r)
	}
	if err != nil {
		return err
	}
	return s.ShowReport(c, r.Name, src, opt)
}

// PrintReport prints the report with the given name.
func (s *Service) PrintReport(c *crt.Console, name string, src report.Source, opt report.Options) error {
	return s.print(c, func(to printer.Settings) (*paper.Doc, error) {
		opt.Screen, opt.Printer = false, to
		return report.Build(name, src, opt)
	})
}

// ShowReport shows the report with the given name a screenful at a time, until Esc.
// It offers to print it unless s is nil, as it is at a console with no printer.
func (s *Service) ShowReport(c *crt.Console, name string, src report.Source, opt report.Options) error {
	if s == nil {
		return onScreen(c, name, src, opt, (*viewer).browse)
	}
	opt.Printer = s.settings()
	return onScreen(c, name, src, opt, func(v *viewer, c *crt.Console) error {
		v.print = func() error { return s.PrintReport(c, name, src, opt) }
		return v.browse(c)
	})
}

// ScrollReport rolls the report with the given name up the screen, as DOS would.
func ScrollReport(c *crt.Console, name string, src report.Source, opt report.Options) error {
	return onScreen(c, name, src, opt, (*viewer).scroll)
}

type showFunc func(*viewer, *crt.Console) error

func onScreen(c *crt.Console, name string, src report.Source, opt report.Options, show showFunc) error {
	opt.Screen = true
	doc, err := report.Build(name, src, opt)
	if err != nil {
		return c.Alert("NOTHING TO SHOW", english.Sentence(err))
	}
	return show(newViewer(doc), c)
}
