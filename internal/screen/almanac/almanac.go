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

// A page is one of the almanac's, with what it has looked up.
type page interface {
	// draw fills the body, and returns hints for the keys that press heeds.
	draw(*session.Session) (keys []string)
	press(*session.Session, crt.Key) error
	// printout names the report that has what is on show.
	printout() (string, report.Options)
}

type tab struct {
	key   crt.Key
	label string
	open  func(*session.Session) page
}

var tabs = []tab{
	{'N', "News", openNews},
	{'S', "Season", openSeason},
	{'R', "Records", openTables("records", report.RecordTables)},
	{'H', "Hall of fame", openTables("fame", report.FameTables)},
	{'W', "Worth", openWorth},
	{'C', "Class", openClass},
}

// Show opens the almanac: at the news, or at the season until there is any.
func Show(s *session.Session) error {
	if s.View().LastMeet == nil {
		return browse(s, 1, false)
	}
	return browse(s, 0, false)
}

// AfterMeet follows the close of a meet: with the honours if that ended a
// season, and then with the news if it is wanted.
func AfterMeet(s *session.Session, news bool) error {
	if _, place := game.SeasonOf(s.View().Meet - 1); place == game.SeasonMeets {
		if err := showHonours(s); err != nil {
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
		s.Keys(s.Printable(append(p.draw(s), "Right Next page", leave)...)...)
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
			err = s.Print(p.printout())
		case to < 0:
			err = crt.SkipEsc(p.press(s, key))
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

// move returns where a key takes a place from 0 to last, when a page is so many places.
func move(key crt.Key, at, last, page int) int {
	at += map[crt.Key]int{
		crt.Up: -1, crt.WheelUp: -1, crt.Down: 1, crt.WheelDown: 1,
		crt.PgUp: -page, crt.PgDn: page, crt.Space: page, crt.Home: -last, crt.End: last,
	}[key]
	return max(min(at, last), 0)
}

// A scroll is a place in a page that may be longer than the body.
type scroll struct{ top, length, room int }

func (sc *scroll) press(_ *session.Session, key crt.Key) error {
	sc.top = move(key, sc.top, sc.length-sc.room, sc.room-1)
	return nil
}

func (sc *scroll) keys() []string {
	switch {
	case sc.top+sc.room < sc.length:
		return []string{"PgDn More"}
	case sc.top > 0:
		return []string{"PgUp Look back"}
	}
	return nil
}
