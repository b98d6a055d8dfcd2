// Package marshall is the Marshall's screen: the TRACK MENU, and all that runs from it.
package marshall

import (
	"errors"
	"fmt"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/report"
	"hhr/internal/screen/almanac"
	"hhr/internal/screen/desk"
	"hhr/internal/screen/glossary"
	"hhr/internal/screen/tutorial"
	"hhr/internal/text/english"
)

// An Item is one choice on a menu, with what it does.
type Item struct {
	Key   crt.Key
	Label string
	Note  string
	Run   func(*desk.Desk) error
}

// Options are the parts of the game that the Marshall's menus lead to, but do not know.
type Options struct {
	Extras      []Item // for the TRACK MENU
	OfficeItems []Item // for the Marshall's office
	Gate        Gate   // nil unless the track is listening
}

// A Gate is where remote players come in.
type Gate interface {
	// DrawNotice draws, on rows 1 to 3, what a newcomer must be told.
	DrawNotice(*crt.Console)
	// Attendance says in a few words how many are connected, and ready.
	Attendance() string
	// Show is the Marshall's screen of them.
	Show(*crt.Console) error
}

// ErrQuit is what an Item returns to leave the game.
var ErrQuit = errors.New("quit")

// A marshall is the desk of the one who runs the track.
type marshall struct {
	*desk.Desk
	Options
}

const menuHelp = `You are the Marshall: you run the track, take the bets, and try to keep the Track's money.

For a race at once, press N. To play for owners' stakes, add the players with U, sell them horses with A, enter the horses with E, and close each race's entries with S.

A capital C or O prints, and a small one shows the same on the screen. No other key minds its case.

Everything is saved as it happens. Q or Ctrl-C quits, and the game goes on from the same place next time. H shows the whole manual.`

// The TRACK MENU is three columns of this many rows.
const menuRows = 12

// Run shows the TRACK MENU until the Marshall quits.
func Run(d *desk.Desk, opts Options) error {
	m := &marshall{d, opts}
	defer d.C.Save()()
	d.C.Help("The Track Menu", menuHelp)
	glossary.Offer(d.C)
	items := m.items()
	menu := &crt.Menu{X: 1, Y: 7, Width: 25, Rows: menuRows, NoteRow: 20, Items: menuItems(items)}
	defer d.C.Live(m.draw)()
	err := m.recap()
	for err == nil {
		if d.Shop != nil {
			if err = d.Shop.Attend(d.C); err != nil {
				break
			}
		}
		m.draw()
		var key crt.Key
		if key, err = d.C.Select(menu); err == nil && key != crt.Esc {
			err = crt.SkipEsc(items[menu.At].Run(d))
		}
	}
	if errors.Is(err, ErrQuit) {
		return nil
	}
	return err
}

func menuItems(items []Item) []crt.Item {
	list := make([]crt.Item, len(items))
	for i, item := range items {
		list[i] = crt.Item{Key: item.Key, Label: item.Label, Note: item.Note}
	}
	return list
}

// own makes one of the Marshall's own screens fit an Item.
func own(screen func() error) func(*desk.Desk) error {
	return func(*desk.Desk) error { return screen() }
}

func (m *marshall) items() []Item {
	racing := []Item{
		{Label: "RACING"},
		{'N', "Random field", "Fill the next race with the Track's horses, and go to the betting.", own(m.randomField)},
		{'S', "Select entrants", "Key in the entrants for the next race, close it, and go to the betting.", own(m.selectEntrants)},
		{'E', "Program and entries", "Today's races: enter, scratch, find a horse that fits, raise a purse.", (*desk.Desk).Program},
		{'W', "Winning tickets", "What each ticket of the last race pays, and the pay-off calculator.", (*desk.Desk).Winners},
		{'V', "Results and replays", "The charts of past races, and the races themselves again.", (*desk.Desk).Results},
		{Label: "OWNERS"},
		{'U', "Players and cashier", "Sign players up. Their stables, statements, loans and syndicates.", own(m.players)},
		{'A', "Auction", "Sell one of the Track's horses to the highest bidder.", (*desk.Desk).Auction},
		{'R', "Re-sale", "Record a sale or a swap between owners.", (*desk.Desk).Resale},
		{'$', "Cash-in", "Buy a horse back, for 95% of its value.", (*desk.Desk).CashIn},
		{'T', "Standings", "The players by net worth.", (*desk.Desk).Standings},
	}
	track := append([]Item{
		{Label: "THE TRACK"},
		{'M', "Marshall's office", "The books, mistakes, offers, today's card, and closing the meet early.", own(m.office)},
		{'H', "How to play", "The player's manual.", showReport("manual")},
		{'L', "Learn: a first race", tutorial.LessonNote, tutorial.Lesson},
		{'Y', "Almanac and news", almanac.Note, almanac.Show},
		{'Z', "Attract mode", tutorial.AttractNote, tutorial.Attract},
	}, m.Extras...)
	if m.Gate != nil {
		track = append(track, Item{'X', "Gatehouse", "Who is connected and ready. One-time codes; mute, remove and ban; the gate.", own(m.gatehouse)})
	}
	track = append(track, Item{'Q', "Quit", "Everything is saved. The game goes on from here next time.", own(m.quit)})
	return append(append(racing, m.registerItems()...), track...)
}

func (m *marshall) draw() {
	c, v := m.C, m.View()
	m.Begin(v.Course.Name, "Enter Choose", "Q Quit")
	c.Strip("F1 Help", "N Random field", "S Select entrants", "P Print Register", "Q Quit")
	if m.Shop != nil {
		c.Right(crt.Width-1, desk.KeyRow, desk.Note, m.Shop.Status(c))
	}
	if m.Gate != nil {
		m.Gate.DrawNotice(c)
	} else {
		drawBanner(c)
	}
	c.Center(4, desk.Bright, desk.Headline(v.Race, v.Conditions()))
	c.Center(5, desk.Plain, raceStatus(v))
	c.DoubleBox(crt.Rows(6, menuRows+2), desk.Frame, "TRACK MENU")

	label, attr, words := " NEXT ", crt.Black.On(crt.Green), m.nextStep(v)
	if trouble := m.Office.Trouble(); trouble != nil {
		label, attr, words = " DISK ", crt.White.On(crt.Red), english.Sentence(trouble)
	}
	c.Print(1, 21, attr, label)
	c.Paragraph(crt.Area(8, 21, crt.Width-9, 2), desk.Bright, words)
}

func raceStatus(v *game.View) string {
	r := v.Card[v.Race-1]
	words := "Class " + r.Band()
	if r.Claiming > 0 {
		words += ", claiming " + r.Claiming.String()
	}
	if v.Field != nil {
		return fmt.Sprintf("%s. Entries are closed: %s.", words, english.Count(v.Field.Posts.Size(), "runner"))
	}
	if whole := fmt.Sprintf("%s %d entered.", desk.Terms(r.Conditions), len(r.Entries)); len(whole) <= crt.Width-2 {
		return whole
	}
	return fmt.Sprintf("%s, entry %v. %s entered.", words, r.EntryFee, english.Count(len(r.Entries), "horse"))
}

func (m *marshall) gatehouse() error {
	if m.Gate == nil {
		return nil
	}
	return m.Gate.Show(m.C)
}

// print prints a report, or says why a Marshall who has come over SSH cannot.
func (m *marshall) print(name string, opt report.Options) error {
	if m.Shop == nil {
		return m.noPrinter()
	}
	return m.Shop.PrintReport(m.C, name, m.Reports, opt)
}

func (m *marshall) noPrinter() error {
	return m.C.Alert("NO PRINTER", "The track's printer answers only to its own keyboard. To print where you are:\n\nssh HOST print register > FILE")
}

func (m *marshall) quit() error {
	if m.Shop == nil {
		return ErrQuit
	}
	if may, err := m.Shop.MayQuit(m.C); !may {
		return err
	}
	return ErrQuit
}
