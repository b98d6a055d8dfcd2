// Package marshall is the Marshall's screen: the TRACK MENU, and all that runs from it.
package marshall

import (
	"errors"
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/accounts"
	"hhr/internal/screen/almanac"
	"hhr/internal/screen/betting"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/entries"
	"hhr/internal/screen/glossary"
	"hhr/internal/screen/help"
	"hhr/internal/screen/market"
	"hhr/internal/screen/racing"
	"hhr/internal/screen/session"
	"hhr/internal/screen/tutorial"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

// Options are the parts of the game that the Marshall's menus lead to, but do not know.
type Options struct {
	Extras      session.Menu // for the TRACK MENU
	OfficeItems session.Menu // for the Marshall's office
	Admin       Admin        // nil unless the track is listening
	Notice      string       // shown on the TRACK MENU until the first choice
}

// An Admin is the Marshall's view of the remote players.
type Admin interface {
	session.Chat
	// DrawNotice draws, on rows 1 to 3, what a newcomer must be told.
	DrawNotice(*crt.Console)
	// Attendance says in a few words how many are connected, and ready.
	Attendance() string
	// Show is the screen that lists them.
	Show(*session.Session) error
}

// A marshall is the session of the one who runs the track.
type marshall struct {
	*session.Session
	Options
	reckoned game.Reckoning // the last that was shown
	slips    betting.Stack
}

// The TRACK MENU is three columns of this many rows.
const menuRows = 12

// Run shows the TRACK MENU until the Marshall quits, or an item returns session.ErrQuit.
func Run(s *session.Session, opts Options) error {
	m := &marshall{Session: s, Options: opts}
	defer s.Open(help.TrackMenu)()
	glossary.Offer(s.C)
	s.OfferChat()
	items := slices.Concat(m.racingItems(), registerItems(), m.trackItems())
	menu := &crt.Menu{X: 1, Y: 7, Width: 25, Rows: menuRows, NoteRow: 20, Items: items.Items()}
	defer s.C.Live(m.draw)()
	err := m.recap()
	if err == nil {
		err = s.MainMenu(menu, m.draw, func(key crt.Key) error {
			m.Notice = ""
			return items.Run(s, key)
		})
	}
	if errors.Is(err, session.ErrQuit) {
		return nil
	}
	return err
}

// racingItems are the left column of the TRACK MENU.
func (m *marshall) racingItems() (menu session.Menu) {
	menu.Heading("RACING")
	menu.Add('N', "Random field", session.Bound(m.randomField),
		"Fill the next race with the Track's horses, and go to the betting.")
	menu.Add('S', "Select entrants", session.Bound(m.selectEntrants),
		"Key in the entrants for the next race, close it, and go to the betting.")
	menu.Add('E', "Program and entries", entries.Program,
		"Today's races: enter, scratch, find a horse that fits, raise a purse.")
	menu.Add('W', "Winning tickets", betting.Winners,
		"What each ticket of the last race pays, and the pay-off calculator.")
	menu.Add('V', "Results and replays", racing.Results, "The charts of past races, and the races themselves again.")
	menu.Heading("OWNERS")
	menu.Add('U', "Players and cashier", session.Bound(m.players),
		"Sign players up. Their stables, statements, loans and syndicates.")
	menu.Add('A', "Auction", market.Auction, "Sell one of the Track's horses to the highest bidder.")
	menu.Add('R', "Re-sale", market.Resale, "Record a sale or a swap between owners.")
	menu.Add('$', "Cash-in", market.CashIn, "Buy a horse back, for 95% of its value.")
	menu.Add('T', "Standings", accounts.Standings, "The players by net worth.")
	return menu
}

// trackItems are the right column of the TRACK MENU.
func (m *marshall) trackItems() (menu session.Menu) {
	menu.Heading("THE TRACK")
	menu.Add('M', "Marshall's office", session.Bound(m.office),
		"The books, mistakes, offers, today's card, and closing the meet early.")
	menu.Add('H', "How to play", session.ShowReport("manual"), "The player's manual.")
	menu.Add('L', "Learn: a first race", tutorial.Lesson, tutorial.LessonNote)
	menu.Add('Y', "Almanac and news", almanac.Show, almanac.Note)
	menu.Add('Z', "Attract mode", tutorial.Attract, tutorial.AttractNote)
	menu = append(menu, m.Extras...)
	if m.Admin != nil {
		menu.Add('X', "Gatehouse", m.Admin.Show,
			"Who is connected and ready. One-time codes; mute, remove and ban; the gate.")
	}
	menu.Add('Q', "Quit", session.Quit, "Everything is saved. The game goes on from here next time.")
	return menu
}

func (m *marshall) draw() {
	c, v := m.C, m.View()
	m.Begin(v.Course.Name, m.WithTalk("Enter Choose", "Q Quit")...)
	c.Strip("F1 Help", "N Random field", "S Select entrants", "P Print Register", "Q Quit")
	if m.Printing != nil {
		c.Right(crt.Width-1, widgets.KeyRow, widgets.Note, m.Printing.Status(c))
	}
	if m.Admin != nil {
		m.Admin.DrawNotice(c)
	} else {
		drawBanner(c)
	}
	c.Center(4, widgets.Bright, describe.Headline(v))
	c.Center(5, widgets.Plain, raceStatus(v))
	c.DoubleBox(crt.Rows(6, menuRows+2), widgets.Frame, "TRACK MENU")
	m.DrawChat(crt.Area(2, 7+menuRows, crt.Width-4, 1)) // on the frame, for no row is free

	label, attr, words := " NEXT ", crt.Black.On(crt.Green), m.nextStep(v)
	if m.Notice != "" {
		label, words = " NOTE ", m.Notice
	}
	if trouble := m.Office.Trouble(); trouble != nil {
		label, attr, words = " DISK ", crt.White.On(crt.Red), english.Sentence(trouble)
		if errors.Is(trouble, office.ErrStuck) {
			label = " STUCK "
		}
	}
	x := c.Print(1, 21, attr, label) + 1
	c.Paragraph(crt.Area(x, 21, crt.Width-1-x, 2), widgets.Bright, words)
}

var banner = [...]string{
	"█ █ ▄▀▄ █▄ █ █▀▄ █ ▄▀▀ ▄▀▄ █▀▄   █ █ ▄▀▄ █▀▄ ▄▀▀ █▀▀   █▀▄ ▄▀▄ ▄▀▀ █ █▄ █ ▄▀▀",
	"█▀█ █▀█ █ ▀█ █ █ █ █   █▀█ █▀    █▀█ █ █ █▀▄  ▀▄ █▀    █▀▄ █▀█ █   █ █ ▀█ █ █",
	"▀ ▀ ▀ ▀ ▀  ▀ ▀▀  ▀  ▀▀ ▀ ▀ ▀     ▀ ▀  ▀  ▀ ▀ ▀▀  ▀▀▀   ▀ ▀ ▀ ▀  ▀▀ ▀ ▀  ▀  ▀▀",
}

// drawBanner draws the game's name on rows 1 to 3.
func drawBanner(c *crt.Console) {
	if c.Look().ASCII {
		c.Center(2, crt.Yellow, "H A N D I C A P    H O R S E    R A C I N G")
		return
	}
	for i, row := range banner {
		c.Center(1+i, [...]crt.Attr{crt.Yellow, crt.LightRed, crt.Red}[i], row)
	}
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
	if whole := fmt.Sprintf("%s %d entered.", describe.Terms(r.Conditions), len(r.Entries)); len(whole) <= crt.Width-2 {
		return whole
	}
	return fmt.Sprintf("%s, entry %v. %s entered.", words, r.EntryFee, english.Count(len(r.Entries), "horse"))
}
