package ask

import (
	"slices"
	"strings"
	"time"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
)

// A Reply is how the question of Sure was met.
type Reply int

// The replies.
const (
	No      Reply = iota
	Yes           // only by Y
	TypedOn       // the next line was begun, and what there is of it is kept for the next prompt
)

// tagGap is how long a Y or an N is held, to see whether the rest of a tag follows it.
const tagGap = 1500 * time.Millisecond

// Sure asks a question in a pop-up, of someone who is keying line after line and may not look up.
func Sure(s *session.Session, question string) (Reply, error) {
	defer s.C.Save()()
	s.Hush()
	drawQuestion(s.C, question)
	for {
		ev, err := s.C.Wait()
		switch key := ev.Key.Upper(); {
		case err != nil, key == crt.Esc:
			return No, err
		case key == 'Y':
			return replyOrTag(s, key, Yes)
		case key == 'N':
			return replyOrTag(s, key, No)
		case key == crt.Paste, key.Printable() && key != crt.Space:
			s.C.Unread(ev)
			return TypedOn, nil
		}
	}
}

func drawQuestion(c *crt.Console, question string) {
	const width = 66
	attr := widgets.Bright.On(crt.Blue)
	lines := len(crt.Wrap(question, width-6))
	in := c.Window(crt.Centered(width, lines+5), attr, "").Inset(1, 1)
	c.Paragraph(in, attr, question)
	c.Keys(crt.Width/2-len("Y Yes "), in.Y+lines+1, "Y Yes", "N No")
}

// replyOrTag returns the reply that a letter gives, unless it turns out to begin a tag such as NED.
func replyOrTag(s *session.Session, letter crt.Key, reply Reply) (Reply, error) {
	if !TagBegins(s, letter.String()) {
		return reply, nil
	}
	next, err := s.C.Pause(tagGap)
	switch typed := letter.String() + next.Upper().String(); {
	case err != nil:
		return No, err
	case next == crt.Timeout:
		return reply, nil
	case next.Printable() && TagBegins(s, typed):
		s.C.Unread(crt.Event{Key: crt.Paste, Text: typed})
		return TypedOn, nil
	}
	s.C.Unread(crt.Event{Key: next})
	return reply, nil
}

// TagBegins reports whether the session may need to type a tag that begins with
// prefix: anyone's for the Marshall, and for a player that of a syndicate of theirs.
func TagBegins(s *session.Session, prefix string) bool {
	player := func(p game.Player) bool { return strings.HasPrefix(string(p.Tag), prefix) }
	syndicate := func(y game.Syndicate) bool { return strings.HasPrefix(string(y.Tag), prefix) }
	if !s.IsMarshall() {
		return slices.ContainsFunc(s.Owner(s.Me()).Syndicates, syndicate)
	}
	return office.Ask(s.Office, func(q game.Query) bool {
		players := q.Players(0, game.MaxPlayers).Items
		return slices.ContainsFunc(players, player) || slices.ContainsFunc(q.Syndicates(), syndicate)
	})
}
