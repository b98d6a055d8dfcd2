package admin

import (
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/help"
	"hhr/internal/screen/poster"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

// The rows of the phones screen. The code has the left of it, and the words the rest.
const (
	wordsRow  = 1 + poster.LineRows // below the address in big letters
	joinedRow = 13
	adviceRow = 19
	endRow    = widgets.KeyRow

	usualWidth = 37 // of the code
)

const offKey crt.Key = 'O'

const advice = "No page? A phone must be on the same Wi-Fi as this computer. " +
	"A guest network keeps phones apart, and so can a VPN or a firewall."

// A phonesScreen shows guests how to join, and has the Marshall answer those who ask for a seat.
type phonesScreen struct {
	panel *Panel
	*session.Session
	desk desk

	link string
	code Code // of the link; nil if there can be none
}

// ShowPhones is the screen with the QR code. It returns nil for Enter, and crt.ErrEsc for Esc.
func (p *Panel) ShowPhones(marshall *session.Session) error {
	s := &phonesScreen{panel: p, Session: marshall, desk: desk{panel: p, Session: marshall}}
	s.desk.open()
	defer s.Open(help.Phones)()
	defer s.C.Live(s.draw)()
	for {
		ev, err := s.C.Wait()
		key := ev.Key.Upper()
		switch {
		case err != nil, key == crt.Enter:
			return err
		case key == crt.Esc, key == session.PhonesKey:
			return crt.ErrEsc
		case key == offKey && s.StopPhones != nil:
			if err := s.turnOff(); err != nil {
				return err
			}
		case key.Pressed():
			if err := s.desk.act(key); err != nil {
				return err
			}
			s.draw()
		}
	}
}

// turnOff asks first. It returns crt.ErrEsc once there are no phones to show.
func (s *phonesScreen) turnOff() error {
	const words = "The page stops, and stays off when the track is next opened. " +
		"Guests keep their money, tickets and horses, and you type their bets. " +
		"F6 at the leader board turns it on again."
	key, err := s.C.Dialog("TURN THE PHONES OFF?", words, "Y Turn them off", "N No")
	if key != 'Y' {
		return err
	}
	if refusal := s.StopPhones(); refusal != nil {
		err = s.Refuse(refusal)
	}
	if err == nil && !s.HasPhones() {
		return crt.ErrEsc
	}
	return err
}

func (s *phonesScreen) draw() {
	site, _ := s.panel.site()
	s.desk.look()
	keys := s.desk.keys()
	if s.View().Players > 0 {
		keys = append(keys, "Enter Go on")
	}
	if s.StopPhones != nil {
		keys = append(keys, fmt.Sprint(offKey, " Turn off"))
	}
	s.Begin("PHONES", append(keys, "Esc Back")...)
	x := s.drawCode(site) + 2
	rows := func(from, to int) crt.Rect { return crt.Area(x, from, crt.Width-1-x, to-from) }
	s.drawWayIn(rows(wordsRow, joinedRow), site)
	if s.desk.busy() {
		s.desk.draw(rows(joinedRow, endRow))
		return
	}
	s.drawJoined(rows(joinedRow, adviceRow))
	switch {
	case s.desk.news.Text != "":
		s.C.Paragraph(rows(adviceRow, endRow), s.desk.news.Attr, s.desk.news.Text)
	case site.Warning != "":
		s.C.Paragraph(rows(adviceRow, endRow), widgets.Bad, site.Warning)
	default:
		s.C.Paragraph(rows(adviceRow, endRow), widgets.Plain, advice)
	}
}

// drawCode draws the code, with the address above it if there is room. It returns the column after the code.
func (s *phonesScreen) drawCode(site Site) int {
	c := s.C
	link := s.panel.Link(site)
	if link != s.link {
		s.link = link
		s.code, _ = NewCode(link) // it fails only for a link that is too long, as is said below
	}
	var why string
	switch {
	case c.Look().ASCII:
		why = "The QR code cannot be drawn in plain ASCII. Guests can type the address."
	case s.code == nil || len(s.code) > endRow:
		why = "The address is too long for a QR code on this screen. Guests can type it."
	}
	top := min(wordsRow, endRow-len(s.code))
	if why != "" || top == wordsRow {
		area := crt.Rows(1, poster.LineRows)
		if poster.Fits(c.Look(), area, site.Short()) {
			poster.Write(c, area, widgets.Head, site.Short())
		}
	}
	if why != "" {
		poster.Center(c, crt.Area(1, wordsRow, usualWidth, endRow-wordsRow), widgets.Note, why)
		return 1 + usualWidth
	}
	s.code.draw(c, 1, top)
	return 1 + len(s.code[0])
}

// drawWayIn says what a guest does, with the gate word in big letters if there is room.
func (s *phonesScreen) drawWayIn(area crt.Rect, site Site) {
	c, gate := s.C, s.panel.Gate()
	y := area.Y
	write := func(attr crt.Attr, text string) {
		for _, line := range crt.Wrap(text, area.W) {
			c.Print(area.X, y, attr, line)
			y++
		}
	}
	write(widgets.Bright, "Scan the code, or open")
	write(widgets.Head, site.Short())
	switch {
	case gate.Closed:
		write(widgets.Bad, "The gate is CLOSED to newcomers. G in the gatehouse opens it.")
	case !s.panel.NeedsWord():
		write(widgets.Bright, "The track is open to all.")
	default:
		c.Print(c.Print(area.X, y, widgets.Bright, "The gate word is "), y, widgets.Head, gate.Word)
		rest := crt.Area(area.X, y+1, area.W, area.Y+area.H-y-1)
		spelt := strings.Replace(gate.Word, "-", " ", 1) // so that it may take two lines
		if poster.Fits(c.Look(), rest, spelt) {
			poster.Write(c, rest, widgets.Head, spelt)
		}
	}
}

// drawJoined names those who play from elsewhere, the latest first, so that each guest sees their own name appear.
func (s *phonesScreen) drawJoined(area crt.Rect) {
	names := s.joined()
	heading := "NOBODY HAS JOINED YET"
	if len(names) > 0 {
		heading = fmt.Sprint("JOINED: ", len(names))
	}
	v := s.View()
	if v.Night != nil && v.Players > 0 {
		heading = fmt.Sprintf("JOINED: %d of %s", len(names), english.Count(v.Players, "guest"))
	}
	list := drawHeading(s.C, area, widgets.Good, heading)
	most := min(len(names), list.W*list.H)
	for most > 1 && len(crt.Wrap(english.Some(names, most), list.W)) > list.H {
		most--
	}
	if most > 0 {
		s.C.Paragraph(list, widgets.Bright, english.Some(names, most))
	}
}

func (s *phonesScreen) joined() (names []string) {
	players := office.Ask(s.Office, func(q game.Query) []game.Player { return q.Players(0, game.MaxPlayers).Items })
	for _, p := range slices.Backward(players) {
		if p.Remote {
			names = append(names, p.Name)
		}
	}
	return names
}

// drawHeading rules off the top of an area, and returns the rest of it.
func drawHeading(c *crt.Console, area crt.Rect, attr crt.Attr, heading string) crt.Rect {
	c.Fill(crt.Area(area.X, area.Y, area.W, 1), widgets.Frame, '─')
	c.Print(area.X, area.Y, attr, heading+" ")
	return crt.Area(area.X, area.Y+1, area.W, area.H-1)
}
