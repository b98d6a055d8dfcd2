package ask

import (
	"fmt"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
)

// SignUpKey takes up the offer to sign up a stranger. No slip or bid has it, so none that is typed ahead can.
const SignUpKey = crt.F2

// Stranger reports whether the session may offer to sign up a player under a tag that was typed.
// At a race night it may be a name, and must be one that no guest goes by.
func Stranger(s *session.Session, tag engine.Tag) bool {
	if s.View().Night != nil {
		name := string(tag)
		return s.IsMarshall() && couldBeName(name) && len(GuestsCalled(s, name)) == 0 && NoSuchGuest(s, tag) != nil
	}
	if _, err := engine.ParseTag(string(tag)); err != nil || !s.IsMarshall() {
		return false
	}
	return office.Ask(s.Office, func(q game.Query) bool { return q.TagFree(tag) == nil })
}

// SignUpHint is the offer, as a row of keys shows it.
func SignUpHint(tag engine.Tag) string { return fmt.Sprintf("%v Sign up %s", SignUpKey, tag) }

// RefuseStranger is the offer, as a prompt's refusal of the tag.
func RefuseStranger(s *session.Session, tag engine.Tag) error {
	if err := NoSuchGuest(s, tag); err != nil {
		return fmt.Errorf("%w. %v signs them up", err, SignUpKey)
	}
	return fmt.Errorf("no player has the tag %s. Type it again, or %v signs them up", tag, SignUpKey)
}

// Tag asks for the tag on a slip, and shows whose it is as it is typed. Until then it shows aboutBlank.
// A stranger's is taken only by SignUpKey, which is kept for the next wait.
func Tag(s *session.Session, p crt.Prompt, who Who, aboutBlank string) (engine.Tag, error) {
	p = tagPrompt(s, p, who, aboutBlank)
	p.Until = []crt.Key{SignUpKey}
	check := p.Check
	p.Check = func(text string) error {
		if tag := engine.Tag(text); Stranger(s, tag) {
			return RefuseStranger(s, tag)
		}
		return check(text)
	}
	for {
		text, ended, err := widgets.AskUntil(s.C, p)
		switch tag := engine.Tag(text); {
		case err != nil:
			return tag, err
		case ended.Key != SignUpKey:
			return TagFor(s, text)
		case Stranger(s, tag):
			s.C.Unread(ended)
			return tag, nil
		}
		p.Text = text
	}
}
