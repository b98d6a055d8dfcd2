// Package almanac shows what a track remembers: the news, the season's tables,
// the records, the hall of fame, and the charts of worth and class.
package almanac

import (
	"slices"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/report"
	"hhr/internal/screen/help"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
)

// Note describes the almanac, for a menu.
const Note = "The news, the season's tables, records, the hall of fame, and charts."

// body is where a page goes, below the tabs.
var body = crt.Rows(2, widgets.KeyRow-2)

// A page is one of the almanac's. It has places from 0 to last: rows to scroll to, seasons, or charts.
type page struct {
	at, last int
	leap     int                    // how many places PgUp and PgDn move
	draw     func() (keys []string) // fills the body, and returns hints for the page's own keys
	find     func() error           // what / does, if anything
	printout report.Options         // of the tab's report, for what is on show
}

type tab struct {
	key    crt.Key
	label  string
	report string
	open   func(*session.Session) *page
}

var tabs = []tab{
	{'N', "News", "news", openNews},
	{'S', "Season", "season", openSeason},
	{'R', "Records", "records", openTables(report.RecordTables)},
	{'H', "Hall of fame", "fame", openTables(report.FameTables)},
	{'W', "Worth", "worth", openWorth},
	{'C', "Class", "class", openClass},
}

// Show opens the almanac: at the news, or at the season until there is any.
func Show(s *session.Session) error {
	if s.View().LastMeet == nil {
		return browse(s, 1, false)
	}
	return browse(s, 0, false)
}

// AfterMeet shows the standings at the close of a meet, as Session.Pick does. The honours
// follow if that meet ended a season, and then the news if the standings were left with Enter.
func AfterMeet(s *session.Session, standings *crt.List, draw func(), act func(crt.Key) error) error {
	s.C.Drain()
	news := false
	err := s.Pick(standings, draw, func(key crt.Key) error {
		if key != crt.Enter {
			return act(key)
		}
		news = true
		return widgets.ErrDone
	})
	if err != nil {
		return err
	}
	if _, place := game.SeasonOf(s.View().Meet - 1); place == game.SeasonMeets {
		if err := ShowHonours(s); err != nil {
			return err
		}
	}
	if !news {
		return nil
	}
	return browse(s, 0, true)
}

// browse turns the pages from one of them on. On the way to the next meet, Enter leaves as Esc does.
func browse(s *session.Session, at int, onward bool) error {
	defer s.Open(help.Almanac)()
	leave := "Esc Back"
	if onward {
		leave = "Enter Go on"
	}
	p := tabs[at].open(s)
	for {
		s.Begin("THE ALMANAC")
		drawTabs(s.C, at)
		s.Keys(s.Printable(append(p.draw(), "Right Next page", leave)...)...)
		key, err := s.C.Key()
		key = key.Upper()
		to := slices.IndexFunc(tabs, func(t tab) bool { return t.key == key })
		switch {
		case err != nil || key == crt.Esc || key == crt.Enter && onward:
			return err
		case key == crt.Right || key == crt.Tab:
			to = (at + 1) % len(tabs)
		case key == crt.Left || key == crt.BackTab:
			to = (at + len(tabs) - 1) % len(tabs)
		case key == 'P':
			err = s.Print(tabs[at].report, p.printout)
		case key == '/' && p.find != nil && p.last >= 0:
			err = crt.SkipEsc(p.find())
		default:
			p.move(key)
		}
		if err != nil {
			return err
		}
		if to >= 0 {
			at, p = to, tabs[to].open(s)
		}
	}
}

func drawTabs(c *crt.Console, at int) {
	x := 1
	for i, t := range tabs {
		key, label, mark := widgets.Head, widgets.Bright, " "
		if i == at {
			key, label, mark = crt.Black.On(crt.Cyan), crt.Black.On(crt.Cyan), "►"
		}
		end := c.Print(c.Print(x, 1, key, mark+t.key.String()), 1, label, " "+t.label+" ")
		c.Hot(crt.Area(x, 1, end-x, 1), t.key)
		x = end + 2
	}
}

func (p *page) move(key crt.Key) {
	p.at += map[crt.Key]int{
		crt.Up: -1, crt.WheelUp: -1, crt.Down: 1, crt.WheelDown: 1,
		crt.PgUp: -p.leap, crt.PgDn: p.leap, crt.Space: p.leap, crt.Home: -p.last, crt.End: p.last,
	}[key]
	p.at = max(min(p.at, p.last), 0)
}

// scrolling returns a page of lines, which may be more than the body has room for.
func scrolling[Line any](lines []Line, draw func(shown []Line)) *page {
	p := &page{last: len(lines) - body.H, leap: body.H - 1}
	p.draw = func() []string {
		draw(lines[p.at:min(p.at+body.H, len(lines))])
		switch {
		case p.at < p.last:
			return []string{"PgDn More"}
		case p.at > 0:
			return []string{"PgUp Look back"}
		}
		return nil
	}
	return p
}
