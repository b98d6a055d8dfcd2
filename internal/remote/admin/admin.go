// Package admin is the Marshall's screen for a track that is listening: how
// to get in, who is connected and ready, and what can be done about them.
package admin

import (
	"fmt"
	"strings"
	"time"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office/presence"
	"hhr/internal/remote/auth"
	"hhr/internal/screen/desk"
)

const help = `Players join from their own computers or phones with the ssh command at the top. The first time, ssh shows them the host key, which should be the one here, and the track asks for the gate word.

M, R and B act on the player under the bar, or on any other whose tag you type. A muted player cannot chat, and M again lets them. A removed player may come back. A banned one may not, until U lifts the ban; their horses and money stay theirs.

O gives a one-time code. With it, a player made at the table takes their account over, or one who has lost their key gets back in. Whoever has the code gets the account.

G closes the gate to newcomers, and lets those who have joined come and go. W draws a new gate word.

L gives the last call during the betting: everyone sees a countdown, and then they are off.`

// refresh is how long a list of those connected will do. Sorting ten thousand
// of them for every key would be felt.
const (
	refresh   = time.Second
	fewEnough = 500 // to list afresh every time
)

// A Gatehouse is the screen of one server.
type Gatehouse struct {
	auth.Admin
	Command     string // that players type to connect
	Fingerprint string // of the host key
}

// DrawNotice draws, on rows 1 to 3, what a newcomer must be told.
func (g Gatehouse) DrawNotice(c *crt.Console) {
	c.Print(c.Print(1, 1, desk.Note, "To join   "), 1, desk.Head, g.Command)
	c.Print(c.Print(1, 2, desk.Note, "Host key  "), 2, desk.Plain, g.Fingerprint)
	c.Print(c.Print(1, 3, desk.Note, "Gate word "), 3, desk.Head, g.Word())
	c.Right(crt.Width-1, 3, desk.Bright, g.Attendance())
}

// Attendance says how many are connected, and ready.
func (g Gatehouse) Attendance() string {
	present, ready := g.Hall.Attendance()
	return fmt.Sprintf("%d connected, %d ready", present, ready)
}

// Lines returns the chat. With Say, it lets the Marshall's desk take part.
func (g Gatehouse) Lines() []presence.Line { return g.Hall.Chat() }

// Say adds a line of the Marshall's to the chat.
func (g Gatehouse) Say(text string) error { return g.Hall.Announce(text) }

// Word returns the gate word, or why there is none to give.
func (g Gatehouse) Word() string {
	switch gate := g.Gate(); {
	case gate.Closed:
		return "none: the gate is CLOSED to newcomers"
	case g.NeedsWord():
		return gate.Word
	}
	return "none: the track is open to all"
}

type screen struct {
	Gatehouse
	c      *crt.Console
	desk   *desk.Desk
	list   crt.List
	here   []presence.Presence
	listed time.Time
	done   string // what the last key did, if the list does not show it
}

// Show shows the screen until Esc.
func (g Gatehouse) Show(c *crt.Console) error {
	defer c.Save()()
	news, cancel := g.Office.Subscribe()
	defer cancel()
	defer c.Listen(news)()
	c.Help("The gatehouse", help)
	s := &screen{Gatehouse: g, c: c, desk: &desk.Desk{C: c, Office: g.Office.Client(game.Marshall), Chat: g}}
	s.list = crt.List{
		Area: crt.Area(1, 5, 78, 13), Fetch: s.rows, Empty: "Nobody has connected yet.",
		Header: fmt.Sprintf(rowFormat, "TAG", "NAME", "", "", "FROM"),
	}
	defer c.Live(s.draw)()
	for {
		key, err := c.Pick(&s.list)
		if err != nil || key == crt.Esc {
			return err
		}
		s.done = ""
		if err := s.act(key.Upper()); crt.SkipEsc(err) != nil {
			if err := s.desk.Refuse(err); err != nil { // the console's own errors come straight back
				return err
			}
		}
		s.listed = time.Time{}
		s.draw()
	}
}

func (s *screen) draw() {
	c, v := s.c, s.Office.View()
	present, _ := s.Hall.Attendance()
	if age := c.Now().Sub(s.listed); age >= refresh || present <= fewEnough {
		s.relist()
	} else {
		c.WakeIn(refresh - age)
	}
	s.desk.Begin("THE GATEHOUSE")
	s.DrawNotice(c)
	c.Fill(crt.Rows(4, 1), desk.Frame, '─')
	if v.Field != nil && !v.Field.OffAt.IsZero() {
		c.Center(4, desk.Bad, " LAST CALL: off in "+s.desk.Countdown(v.Field.OffAt)+" ")
	} else if v.Phase == game.Running {
		c.Center(4, desk.Bad, " THEY ARE OFF: Esc leads back to the race ")
	} else if s.done != "" {
		c.Center(4, desk.Good, " "+s.done+" ")
	}
	c.DrawList(&s.list)
	c.Fill(crt.Rows(18, 1), desk.Frame, '─')
	s.desk.DrawChat(crt.Area(1, 19, 78, 3))
	gate := "G Close the gate"
	if s.Gate().Closed {
		gate = "G Open the gate"
	}
	c.Keys(1, 22, "L Last call", "K Talk", "O One-time code", gate, "W New gate word")
	s.desk.Keys("M Mute", "R Remove", "B Ban", "U Lift a ban", "Esc Back")
}

// relist keeps the bar on the same player, however others come and go.
func (s *screen) relist() {
	tag := s.chosen()
	s.here, s.listed = s.Hall.Everyone(), s.c.Now()
	for i, p := range s.here {
		if p.Tag == tag {
			s.list.At = i
		}
	}
}

func (s *screen) chosen() engine.Tag {
	if s.list.At >= len(s.here) {
		return ""
	}
	return s.here[s.list.At].Tag
}

const rowFormat = "%-5s %-20s %-5s %-14s %s"

func (s *screen) rows(first, n int) (rows []crt.Row, total int) {
	for _, p := range s.here[min(first, len(s.here)):min(first+n, len(s.here))] {
		var ready string
		var notes []string
		attr := crt.White
		if p.Ready {
			ready, attr = "READY", crt.LightGreen
		}
		if p.Screens == 0 {
			notes = append(notes, "by line")
		}
		if s.Muted(string(p.Tag)) {
			notes = append(notes, "muted")
		}
		rows = append(rows, crt.Row{Text: fmt.Sprintf(rowFormat, p.Tag, p.Name, ready, strings.Join(notes, ", "), p.Address()), Attr: attr})
	}
	return rows, len(s.here)
}
