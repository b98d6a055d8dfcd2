package printing

import (
	"slices"

	"hhr/crt"
	"hhr/internal/report"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/phrase"
)

var help = phrase.Help("printing")

// The menu's keys that are not reports.
const setupKey, jobKey = 'U', 'J'

// A group is some reports, by name, under a heading.
type group struct {
	heading string
	reports []string
}

// The menu's two columns. Every report is in one group.
var (
	leftGroups = []group{
		{"BEFORE THE RACES", []string{
			"register", "program", "studbook", "yearlings", "slips", "money", "banner", "manual",
		}},
		{"AFTER THE RACES", []string{"results", "photo", "certificate", "prizes", "news", "career"}},
	}
	rightGroups = []group{
		{"THE ACCOUNTS", []string{"standings", "statement", "books"}},
		{"THE RECORD BOOK", []string{"season", "records", "fame", "worth", "class", "pedigree", "careers"}},
		{"THE PRINTER", []string{"test"}},
	}
)

const menuRows = 18

func newMenu(src report.Source) *crt.Menu {
	right := append(column(rightGroups, src),
		crt.Item{Key: setupKey, Label: "Printer set-up",
			Note: "Where print-outs go, and what kind of printer is there."},
		crt.Item{Key: jobKey, Label: "The job in the background", Note: "Watch it, abort it, or start it again."})
	left := column(leftGroups, src)
	items := slices.Concat(left, make([]crt.Item, menuRows-len(left)), right)
	return &crt.Menu{X: 4, Y: 2, Width: 35, Rows: menuRows, NoteRow: widgets.KeyRow - 1, Items: items}
}

func column(groups []group, src report.Source) (items []crt.Item) {
	for _, g := range groups {
		items = append(items, crt.Item{}, crt.Item{Label: g.heading})
		for _, name := range g.reports {
			if r, err := report.Find(name); err == nil && src.Meets(r.Needs) {
				items = append(items, crt.Item{Key: crt.Key(r.Key), Label: r.Label, Note: r.Summary})
			}
		}
	}
	return items[1:] // no gap above the first
}

// Menu offers everything that prints, and the printer's set-up.
func (s *Service) Menu(c *crt.Console, src report.Source) error {
	defer widgets.Open(c, "The print shop", help("menu"))()
	menu := newMenu(src)
	draw := func() { s.drawMenu(c, menu) }
	defer c.Live(draw)()
	if err := s.HandleFaults(c); err != nil {
		return err
	}
	return crt.SkipEsc(widgets.PickMenu(c, menu, draw, func(key crt.Key) (err error) {
		jobs := s.spool.Unfinished()
		switch {
		case key == setupKey:
			err = s.Setup(c)
		case key != jobKey:
			i := slices.IndexFunc(report.All, func(r report.Report) bool { return crt.Key(r.Key) == key })
			err = s.offer(c, report.All[i], src)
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
	c.Box(crt.Area(1, 1, 78, menuRows+2), crt.LightGreen, "")
	set := s.settings()
	x := 3
	show := func(name, value string) {
		x = c.Print(x, menuRows+3, crt.LightCyan, name+" ")
		x = c.Print(x, menuRows+3, crt.White, value+"   ")
	}
	format := set.Resolved().String() + ", " + set.Form.String()
	show("To", s.where(54-len(format)-len(status)))
	show("Format", format)
	show("Now", status)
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
