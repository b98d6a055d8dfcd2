package ask

import (
	"slices"

	"hhr/crt"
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

// Sure asks a question in a pop-up, of someone who is keying line after line and may not look up.
func Sure(s *session.Session, question string) (Reply, error) {
	defer s.C.Save()()
	tags := Tags(s)
	if Begins(tags, "K") {
		s.OfferChatWithoutK()
	}
	drawQuestion(s.C, question)
	for {
		ev, err := s.C.Wait()
		switch key := ev.Key.Upper(); {
		case err != nil, key == crt.Esc:
			return No, err
		case key == 'Y':
			return replyOrTag(s, key, tags, Yes)
		case key == 'N':
			return replyOrTag(s, key, tags, No)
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
func replyOrTag(s *session.Session, letter crt.Key, tags []string, reply Reply) (Reply, error) {
	words, hold := tags, briefHold
	if Begins(tags, letter.String()) {
		hold = longHold
	}
	if s.IsMarshall() { // for whom the E of YES and the O of NO are commands
		words = append([]string{"YES", "NO"}, tags...)
	}
	switch word, err := readWord(s, letter, words, hold, crt.Space, crt.Enter); {
	case err != nil:
		return No, err
	case slices.Contains(tags, word):
		s.C.Unread(crt.Event{Key: crt.Paste, Text: word})
		return TypedOn, nil
	case word != "":
		_, err = s.C.Wait() // for the key that ended it
		return reply, err
	}
	return reply, nil
}
