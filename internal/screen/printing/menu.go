package printing

import (
	"hhr/crt"
	"hhr/internal/report"
	"hhr/internal/screen/widgets"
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
	c.Strip("Enter Choose", "Esc Back", "F1 Help")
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
