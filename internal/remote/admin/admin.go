// Package admin is the Marshall's screen for a track that is listening: how
// to get in, who is connected and ready, and what can be done about them.
package admin

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office/presence"
	"hhr/internal/remote/auth"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/help"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

// refresh is how long a list of those connected will do. Sorting ten thousand
// of them for every key would be felt.
const (
	refresh   = time.Second
	fewEnough = 500 // to list afresh every time
)

// ruleRow parts the list from the chat.
const ruleRow = 19

// The lines above the list have a label, some words, and a key.
const labelWidth, keyColumn = 10, 63

// A Panel is the screen of one server, which players know as the Gatehouse.
type Panel struct {
	auth.Admin
	Command     string // that players type to connect; empty if SSH is not served
	Fingerprint string // of the host key
	// Site says where the phone page is, if it is served; optional.
	Site func() (Site, bool)
}

// DrawNotice draws, on rows 1 to 3, what a newcomer must be told.
func (p *Panel) DrawNotice(c *crt.Console) {
	site, phones := p.site()
	switch {
	case p.Command == "":
		drawSite(c, 1, 1, crt.Width-1, site)
		c.Print(1, 2, widgets.Bad, site.Warning)
	case phones:
		drawSite(c, p.drawSSH(c)+2, 1, crt.Width-1, site)
	default:
		p.drawSSH(c)
	}
	p.drawWord(c)
	c.Right(crt.Width-1, 3, widgets.Bright, p.Attendance())
}

// drawSSH draws rows 1 and 2, and returns the column after the command.
func (p *Panel) drawSSH(c *crt.Console) int {
	c.Print(c.Print(1, 2, widgets.Note, "Host key  "), 2, widgets.Plain, p.Fingerprint)
	return c.Print(c.Print(1, 1, widgets.Note, "To join   "), 1, widgets.Head, p.Command)
}

func (p *Panel) drawWord(c *crt.Console) {
	c.Print(c.Print(1, 3, widgets.Note, "Gate word "), 3, widgets.Head, p.Word())
}

// drawSite draws the phones' address on row y, from column x up to another.
func drawSite(c *crt.Console, x, y, end int, site Site) {
	x = c.Print(x, y, widgets.Note, "Phones    ")
	c.Print(x, y, widgets.Head, widgets.Abridge(site.Short(), max(end-x, 1)))
}

// Ready reports whether a player has said that they are ready.
func (p *Panel) Ready(tag engine.Tag) bool { return p.People.Readiness.Of(tag).Status().Ready }

// Attendance says how many are connected, and ready.
func (p *Panel) Attendance() string {
	present, ready := p.People.Attendance()
	words := fmt.Sprintf("%d connected", present)
	if p.Office.View().League == nil { // which waits for nobody
		words += fmt.Sprintf(", %d ready", ready)
	}
	watching := p.Watching()
	if watching > 0 {
		words += fmt.Sprintf(", %d watching", watching)
	}
	return words
}

// Lines returns the chat. With Say, it lets the Marshall take part.
func (p *Panel) Lines() []presence.Line { return p.People.Chat() }

// Say adds a line of the Marshall's to the chat.
func (p *Panel) Say(text string) error { return p.People.Announce(text) }

// Word returns the gate word, or why there is none to give.
func (p *Panel) Word() string {
	switch gate := p.Gate(); {
	case gate.Closed:
		return "none: the gate is CLOSED to newcomers"
	case p.NeedsWord():
		return gate.Word
	}
	return "none: the track is open to all"
}

type screen struct {
	*Panel
	*session.Session
	list   *session.List[presence.Presence]
	listed time.Time
	done   string // what the last key did, if the list does not show it
}

// Show shows the screen to the Marshall, until Esc.
func (p *Panel) Show(marshall *session.Session) error {
	s := &screen{Panel: p, Session: marshall}
	defer s.Open(help.Admin)()
	s.OfferChat()
	s.list = session.NewList(crt.Area(1, 5, 78, ruleRow-5), table, s.row)
	s.list.Empty = "Nobody has connected yet."
	return s.Pick(&s.list.List, s.draw, func(key crt.Key) error {
		s.done = ""
		err := crt.SkipEsc(s.act(key))
		if err != nil {
			err = s.Refuse(err) // the console's own errors come straight back
		}
		s.listed = time.Time{}
		return err
	})
}

func (s *screen) draw() {
	c, v := s.C, s.View()
	present, _ := s.People.Attendance()
	if age := c.Now().Sub(s.listed); age >= refresh || present <= fewEnough {
		s.relist()
	} else {
		c.WakeIn(refresh - age)
	}
	s.Begin("THE GATEHOUSE", s.keys()...)
	y := s.drawGate()
	if v.League != nil {
		y = s.drawLeague(y, v)
	}
	c.Fill(crt.Rows(y, 1), widgets.Frame, '─')
	s.list.Area = crt.Area(1, y+1, 78, ruleRow-y-1)
	if holdup := s.Office.Holdup(); holdup != nil {
		c.Center(y, widgets.Bad, " "+english.Sentence(holdup)+" ")
	} else if v.League == nil && v.Field != nil && !v.Field.OffAt.IsZero() {
		c.Center(y, widgets.Bad, " LAST CALL: off in "+s.Countdown(v.Field.OffAt)+" ")
	} else if v.League == nil && v.Phase == game.Running {
		c.Center(y, widgets.Bad, " THEY ARE OFF: Esc leads back to the race ")
	} else if s.done != "" {
		c.Center(y, widgets.Good, " "+s.done+" ")
	}
	c.DrawList(&s.list.List)
	c.Fill(crt.Rows(ruleRow, 1), widgets.Frame, '─')
	c.Right(crt.Width-1, ruleRow, widgets.Bright, " "+s.Attendance()+" ")
	s.DrawMailSign(1, ruleRow)
	s.DrawChat(crt.Area(1, ruleRow+1, 78, 3))
}

// keys lists those that act on the people who are connected.
func (s *screen) keys() []string {
	keys := []string{"K Talk", "M Mute", "R Remove", "B Ban", "U Lift a ban", "@ Mail", "Esc Back"}
	v := s.View()
	if v.League != nil { // which has no last call, and shows its own keys above the list
		return keys
	}
	if v.Phase == game.Betting {
		keys = slices.Insert(keys, 0, "L Last call")
	}
	return append(keys, "D Message")
}

// drawGate draws the ways in that are served, with the keys that go with each. It returns the row below them.
func (s *screen) drawGate() int {
	const x = keyColumn
	c := s.C
	gate := "G Close the gate"
	if s.Gate().Closed {
		gate = "G Open the gate"
	}
	c.Keys(x-len("W New word  "), 3, "W New word", gate)
	s.drawWord(c)
	c.Keys(x, 1, "O One-time code")
	site, phones := s.site()
	if s.Command == "" {
		drawSite(c, 1, 1, x-1, site)
		c.Print(1, 2, widgets.Bad, site.Warning)
		c.Keys(x, 2, session.PhonesHint)
		return 4
	}
	s.drawSSH(c)
	c.Keys(x, 2, "H Host keys")
	if !phones {
		return 4
	}
	drawSite(c, 1, 4, x-1, site)
	c.Keys(x, 4, session.PhonesHint)
	return 5
}

// relist keeps the bar on the same player, however others come and go.
func (s *screen) relist() {
	chosen, _ := s.list.Chosen()
	s.list.Items, s.listed = s.People.Everyone(), s.C.Now()
	for i, p := range s.list.Items {
		if p.Tag == chosen.Tag {
			s.list.At = i
		}
	}
}

var table = paper.Table{
	{Head: "TAG", Width: 5}, {Head: "NAME", Width: 20}, {Width: 5}, {Width: 15}, {Head: "FROM", Whole: true},
}

func (s *screen) row(p presence.Presence) crt.Row {
	ready, attr := "", widgets.Bright
	if p.Ready {
		ready, attr = "READY", widgets.Good
	}
	var notes []string
	if p.Phone {
		notes = append(notes, "by phone")
	} else if p.Screens == 0 {
		notes = append(notes, "by line")
	}
	if s.Muted(string(p.Tag)) {
		notes = append(notes, "muted")
	}
	return describe.Row(table, attr, p.Tag, p.Name, ready, strings.Join(notes, ", "), p.Address())
}
