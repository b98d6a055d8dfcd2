package session

import (
	"errors"
	"strings"
	"unicode/utf8"

	"hhr/crt"
	"hhr/internal/office/presence"
	"hhr/internal/screen/widgets"
)

// A Chat is the players' conversation, as one speaker takes part in it.
type Chat interface {
	Lines() []presence.Line
	Say(text string) error
}

// DrawChat draws the latest lines of chat in r, the newest lowest, with a blank on either side.
// Each has its time if there is room for that too.
// Without a Chat it draws nothing.
func (s *Session) DrawChat(r crt.Rect) {
	if s.Chat == nil {
		return
	}
	lines := s.Chat.Lines()
	for i, line := range lines[max(0, len(lines)-r.H):] {
		by := string(line.By) + ": "
		if len(by) > r.W { // as it may be, between the keys and a status
			continue
		}
		x := r.X - 1
		stamp := s.Stamp(line.At)
		if len(stamp+" "+by)+utf8.RuneCountInString(line.Text) <= r.W {
			x = s.C.Print(x, r.Y+i, widgets.Plain, " "+stamp)
		}
		x = s.C.Print(x, r.Y+i, crt.LightMagenta, " "+by)
		text := strings.TrimRight(crt.Fit(line.Text, max(0, r.X+r.W-x)), " ")
		s.C.Print(x, r.Y+i, widgets.Bright, text+" ")
	}
}

// TalkKey opens the line of chat even from a field, where K is a letter.
var TalkKey = crt.Ctrl('T')

// OfferChat lets K open a line of chat above the strip, on this screen and all that it leads to.
// The line stays open whatever becomes of the screen. Without a Chat it does nothing.
func (s *Session) OfferChat() { s.offerChat('K', TalkKey) }

// OfferChatWithoutK is OfferChat by the TalkKey alone, for a screen on which K may begin a tag.
func (s *Session) OfferChatWithoutK() { s.offerChat(TalkKey) }

func (s *Session) offerChat(keys ...crt.Key) {
	if s.Chat == nil {
		return
	}
	say := func(text string) error {
		if text == "" {
			return nil
		}
		if s.Chat == nil {
			return errors.New("the phones are off, so nobody would hear")
		}
		return s.Chat.Say(text)
	}
	s.C.Aside(crt.Prompt{
		X: 1, Y: widgets.KeyRow, Label: "Say:", Limit: presence.MaxChat, Check: say,
		Scrollback: s.scrollBack,
	}, keys...)
}

// Hush takes back OfferChat, until the end of the console's current Save.
func (s *Session) Hush() { s.C.Aside(crt.Prompt{}) }

// WithTalk adds K to some keys on show, if there is a Chat.
func (s *Session) WithTalk(keys ...string) []string {
	if s.Chat == nil {
		return keys
	}
	return append(keys, "K Talk")
}
