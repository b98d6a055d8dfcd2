// Package marshall is the Marshall's screen: the TRACK MENU, and all that runs from it.
package marshall

import (
	"errors"
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/betting"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/glossary"
	"hhr/internal/screen/help"
	"hhr/internal/screen/nightsetup"
	"hhr/internal/screen/session"
	"hhr/internal/screen/title"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

// Options are the parts of the game that the Marshall's menus lead to, but do not know.
type Options struct {
	Extras      session.Menu // for the TRACK MENU
	Pastimes    session.Menu // for its line of that name
	Unlisted    session.Menu // keys that work there, and are shown elsewhere
	OfficeItems session.Menu // for the Marshall's office
	Admin       Admin        // nil unless the track is listening
	Notice      string       // shown on the TRACK MENU until the first choice
	Night       bool         // begin with a race night
	Title       bool         // begin with the title page, if the track is new

	// OtherTrack looks at where a race night goes during a season. It is nil for a Marshall who cannot go there.
	OtherTrack func() nightsetup.OtherTrack
	// ServePhones begins to serve them at or near an address, or the usual one if that
	// is empty. It is nil for a Marshall who is not at the track's own computer.
	ServePhones func(address string) (Admin, error)
	// ClosePhones undoes ServePhones, and returns the Admin of whatever else is served, if
	// anything is. It is nil as well if the command line asked for the phones.
	ClosePhones func() (Admin, error)
}

// An Admin is the Marshall's view of the remote players.
type Admin interface {
	session.Chat
	session.Phones
	// DrawNotice draws, on rows 1 to 3, what a newcomer must be told.
	DrawNotice(*crt.Console)
	// Attendance says in a few words how many are connected, and ready.
	Attendance() string
	// Ready reports whether a player has said that they are ready.
	Ready(engine.Tag) bool
	// Show is the screen that lists them.
	Show(*session.Session) error
}

// A marshall is the session of the one who runs the track.
type marshall struct {
	*session.Session
	Options
	menu     crt.Menu
	reckoned game.Reckoning // the last that was shown
	slips    betting.Stack
}

// menuBox is the TRACK MENU's frame.
var menuBox = crt.Rows(6, 14)

// Run shows the TRACK MENU until the Marshall quits, or an item returns session.ErrQuit.
func Run(s *session.Session, opts Options) error {
	m := &marshall{Session: s, Options: opts}
	m.menu = crt.Menu{X: 2, Y: menuBox.Y + 2, Width: columnWidth, NoteRow: menuBox.Y + menuBox.H}
	defer s.Open(help.TrackMenu)()
	glossary.Offer(s.C, s.View)
	s.OfferChat()
	defer s.AttendPhones()()
	if m.ClosePhones != nil {
		s.StopPhones = m.stopPhones
	}
	defer s.C.Live(m.draw)()
	m.putBarOn('N')
	err := crt.SkipEsc(m.open())
	if err == nil {
		m.suitTrack()
		err = s.MainMenu(&m.menu, m.draw, m.choose)
	}
	if errors.Is(err, session.ErrQuit) {
		return nil
	}
	return err
}

// open is what comes before the TRACK MENU, if anything does.
func (m *marshall) open() error {
	if m.Night && m.View().Night == nil {
		return m.raceNight()
	}
	if m.Title && m.View().League == nil && office.Ask(m.Office, title.IsDue) {
		return title.Show(m.C)
	}
	phones := m.resumePhones()
	if phones != "" {
		m.Notice = phones
	}
	return m.recap(phones)
}

func (m *marshall) choose(key crt.Key) error {
	m.Notice = ""
	defer m.suitTrack()
	return m.trackMenu(m.View()).run(m.Session, key)
}

// suitTrack has F1 and Enter suit a league or a night, and keeps Enter from leading into a season after a night.
func (m *marshall) suitTrack() {
	if m.View().League != nil {
		m.Help(help.LeagueMenu)
		return
	}
	atNight := m.View().Night != nil
	if atNight {
		m.Help(help.NightMenu)
	} else {
		m.Help(help.TrackMenu)
	}
	if atNight || office.Ask(m.Office, game.Query.AfterNight) {
		m.putBarOn(nightKey)
	}
}

func (m *marshall) putBarOn(key crt.Key) {
	m.menu.At = max(slices.IndexFunc(m.menu.Items, func(item crt.Item) bool { return item.Key == key }), 0)
}

func (m *marshall) draw() {
	c, v := m.C, m.View()
	m.trackMenu(v).layOut(&m.menu)
	m.Begin(v.Course.Name, m.WithMail(m.WithTalk(menuKeys(v)...)...)...)
	if m.Printing != nil {
		c.Status(m.Printing.Status(c))
	}
	if m.Admin != nil {
		m.Admin.DrawNotice(c)
		m.DrawPhonesKey(2)
	} else {
		title.Banner(c)
	}
	c.Center(4, widgets.Bright, describe.Headline(v))
	c.Center(5, widgets.Plain, raceStatus(v))
	c.DoubleBox(menuBox, widgets.Frame, "TRACK MENU")
	if v.Night == nil && v.League == nil && !m.inSeason() {
		const invitation = " FRIENDS AT THE DOOR? PRESS * TO START "
		tab := crt.Area(m.menu.X+2, m.menu.Y-1, len(invitation), 1)
		c.Print(tab.X, tab.Y, crt.Yellow.On(crt.Red), invitation)
		c.Hot(tab, nightKey)
	}
	m.DrawMailSign(2, menuBox.Y+menuBox.H-2)
	m.DrawChat(crt.Area(2, menuBox.Y+menuBox.H-1, crt.Width-4, 1)) // on the frame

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

func menuKeys(v *game.View) []string {
	switch {
	case v.League != nil:
		return []string{"Enter Choose", "P Print Register", "Q Quit"}
	case v.Night != nil:
		return []string{"Enter Choose", "* Back to the night", "Q Quit"}
	}
	return []string{"Enter Choose", "* Race night", "P Print Register", "Q Quit"}
}

func raceStatus(v *game.View) string {
	if v.League != nil {
		return describe.RaceDay(v)
	}
	if v.Night != nil {
		return fmt.Sprintf("A race night of %d races, with %s.", len(v.Card), english.Count(v.Players, "guest"))
	}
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
