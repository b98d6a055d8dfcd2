package session

import (
	"time"

	"hhr/crt"
	"hhr/internal/screen/help"
	"hhr/internal/screen/widgets"
)

// Stamp writes when something was said or sent, and has the screen woken once that is no longer today.
func (s *Session) Stamp(at time.Time) string {
	v, now := s.View(), s.C.Now()
	local := v.Local(now, now)
	year, month, day := local.Date()
	s.C.WakeIn(time.Date(year, month, day, 24, 0, 0, 0, local.Location()).Sub(now))
	return v.Stamp(at, now)
}

// ZoneNote names the time zone of the stamps, for a title.
func (s *Session) ZoneNote() string {
	now := s.C.Now()
	return s.View().Local(now, now).Format("Times are MST")
}

// scrollBack shows all of the chat that is kept. While the bar is on the last line, it follows new ones.
func (s *Session) scrollBack() error {
	defer s.Open(help.Chat)()
	list := &crt.List{Area: crt.Rows(1, widgets.KeyRow-1), Empty: "Nothing has been said since the track started."}
	var rows []crt.Row
	list.Fetch = widgets.Rows(func() []crt.Row { return rows }, func(r crt.Row) crt.Row { return r })
	draw := func() {
		s.BeginWithNote("THE CHAT", s.ZoneNote(), "PgUp Earlier", "PgDn Later", "Esc Back")
		following := list.At >= len(rows)-1
		rows = s.chatRows(list.Area.Inset(1, 0).W)
		if following {
			list.At = len(rows) - 1
		}
	}
	return s.Pick(list, draw, func(crt.Key) error { return nil })
}

// chatRows lays the chat out in a width. What runs over is set in, so that it cannot pass for another's line.
func (s *Session) chatRows(width int) (rows []crt.Row) {
	if s.Chat == nil { // the phones have been stopped
		return nil
	}
	for _, line := range s.Chat.Lines() {
		attr := widgets.Bright
		if line.By == s.Office.Actor() {
			attr = widgets.Plain
		}
		margin := s.Stamp(line.At) + " " + string(line.By) + ": "
		for _, text := range crt.Wrap(line.Text, width-len(margin)) {
			rows = append(rows, crt.Row{Text: margin + text, Attr: attr})
			margin = crt.Fit("", len(margin))
		}
	}
	return rows
}
