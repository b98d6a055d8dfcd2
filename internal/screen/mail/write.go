package mail

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/help"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

// The parts of the screen on which a letter is written. Any letter fits either box, however it wraps.
var (
	answeredBox = crt.Rows(1, 10)
	draftBox    = crt.Rows(11, 10)
)

// write asks for a letter, below the last that came from the same person.
func (sc *screen) write(to game.Actor) error {
	var last game.Letter
	i := slices.IndexFunc(sc.look(), func(l game.Letter) bool { return l.From == to && l.Read })
	if i >= 0 {
		last = sc.letters[i]
	}
	return sc.compose(to, last)
}

// compose asks for a letter until it is sent, below the one that it answers, if any.
// However it ends otherwise, the text is kept.
func (sc *screen) compose(to game.Actor, answered game.Letter) error {
	s := sc.s
	defer s.Open(help.Letter)()
	s.Hush()
	frame := draftBox
	if answered.No == 0 {
		frame.Y = answeredBox.Y + 1
	}
	defer s.C.Live(func() {
		s.BeginWithNote("A LETTER", s.ZoneNote(), "Enter Send", "Esc Keep for later")
		if answered.No != 0 {
			inside := s.C.Box(answeredBox, widgets.Frame, sc.heading(answered))
			s.C.Paragraph(inside.Inset(1, 0), widgets.Plain, answered.Text)
		}
		s.C.Box(frame, widgets.Frame, "TO "+string(to))
	})()
	in := frame.Inset(2, 1)
	_, err := s.C.Ask(crt.Prompt{
		X: in.X, Y: in.Y, Width: in.W, Rows: in.H, Limit: game.MaxLetter, Text: sc.drafts[to],
		Note:  crt.Area(in.X, frame.Y+frame.H, in.W, 2),
		Check: func(text string) error { return sc.send(to, text) },
		Hint: func(typed string) (string, string) {
			sc.keep(to, typed)
			return fmt.Sprintf("%d of %d characters", utf8.RuneCountInString(typed), game.MaxLetter), ""
		},
	})
	sc.interrupted = ""
	if crt.SkipEsc(err) != nil && sc.drafts[to] != "" {
		sc.interrupted = to
	}
	return err
}

func (b *box) keep(to game.Actor, draft string) {
	b.drafts[to] = draft
	if strings.TrimSpace(draft) == "" {
		delete(b.drafts, to)
	}
}

// send returns a refusal as a sentence, for the note below the letter.
func (sc *screen) send(to game.Actor, text string) error {
	letter := game.SendMail{To: to, Text: text}
	sent := office.Ask(sc.s.Office, func(q game.Query) string { return q.Delivery(to) })
	err := sc.s.Allowed(letter) // first, so that a slip is not counted against the limit
	if err == nil && sc.mayWrite != nil {
		err = sc.mayWrite(to)
	}
	if err == nil {
		err = sc.s.DoAll(letter)
	}
	if err != nil {
		return errors.New("NOT SENT. " + english.Sentence(err))
	}
	sc.sent = sent
	delete(sc.drafts, to)
	return nil
}

func (sc *screen) writeAnew() error {
	to, err := sc.pickAddressee()
	if err != nil {
		return err
	}
	return sc.write(to)
}
