package session

import (
	"hhr/crt"
	"hhr/internal/office/presence"
	"hhr/internal/screen/widgets"
)

// A Chat is the players' conversation, as one speaker takes part in it.
type Chat interface {
	Lines() []presence.Line
	Say(text string) error
}

// DrawChat draws the latest lines of chat in r, the newest lowest. Without a Chat it draws nothing.
func (s *Session) DrawChat(r crt.Rect) {
	if s.Chat == nil {
		return
	}
	lines := s.Chat.Lines()
	for i, line := range lines[max(0, len(lines)-r.H):] {
		x := s.C.Print(r.X, r.Y+i, crt.LightMagenta, string(line.By)+": ")
		s.C.Print(x, r.Y+i, widgets.Bright, crt.Fit(line.Text, max(0, r.X+r.W-x)))
	}
}

// Talk asks on the row of keys for a line of chat, while the Live screen goes on above it.
func (s *Session) Talk() error {
	if s.Chat == nil {
		return nil
	}
	s.talking = true
	defer func() { s.talking = false }()
	s.ClearKeys()
	say := func(text string) error {
		if text == "" {
			return nil
		}
		return s.Chat.Say(text)
	}
	_, err := s.C.Ask(crt.Prompt{X: 1, Y: widgets.KeyRow, Label: "Say:", Limit: presence.MaxChat, Check: say})
	return crt.SkipEsc(err)
}

// Talking reports whether a line of chat is being typed, so that the row of keys must stay blank.
func (s *Session) Talking() bool { return s.talking }
