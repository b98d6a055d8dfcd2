package ask

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/session"
)

// Who is the answers that a question for a tag takes.
type Who int

// The kinds of answer.
const (
	Players  Who = iota // a player's tag
	Owners              // or a syndicate's
	Optional            // or a blank
)

// tagPrompt makes p ask for a tag, and show whose it is as it is typed. Until then it shows aboutBlank.
func tagPrompt(s *session.Session, p crt.Prompt, who Who, aboutBlank string) crt.Prompt {
	p.Limit, p.Upper = 5, true
	if s.View().Night != nil { // when a name will do
		p.Limit = game.MaxPlayerName
	}
	p.Check = func(text string) error {
		if text == "" && who == Optional {
			return nil
		}
		_, err := nameOf(s, text, who)
		return err
	}
	p.Hint = func(typed string) (note, completion string) {
		if name, err := nameOf(s, typed, who); err == nil {
			return name, ""
		}
		if typed == "" {
			note = aboutBlank
		}
		return note + listTags(s, who), ""
	}
	return p
}

func nameOf(s *session.Session, typed string, who Who) (string, error) {
	if typed == "" && s.View().Night != nil {
		return "", errors.New("give a guest's name, or press Esc")
	}
	if typed == "" {
		return "", errors.New("give a tag, or press Esc")
	}
	tag, err := TagFor(s, typed)
	if err := cmp.Or(err, NoSuchGuest(s, tag)); err != nil {
		return "", err
	}
	return office.Try(s.Office, func(q game.Query) (string, error) {
		if p, ok := q.Player(tag); ok {
			return p.Name, nil
		}
		if y, ok := q.Syndicate(tag); ok && who == Owners {
			return y.Name + ", a syndicate", nil
		}
		return "", fmt.Errorf("no player has the tag %s", tag)
	})
}

// listTags lists the tags that would do, if they are few.
func listTags(s *session.Session, who Who) string {
	const most = 10
	return office.Ask(s.Office, func(q game.Query) string {
		var tags []string
		for _, p := range q.Players(0, most+1).Items {
			tags = append(tags, string(p.Tag))
		}
		if who == Owners {
			tags = append(tags, syndicateTags(q.Syndicates())...)
		}
		if len(tags) == 0 || len(tags) > most {
			return ""
		}
		return "Tags: " + strings.Join(tags, " ")
	})
}

// Tag asks for a tag that is in use.
func (f Form) Tag(label string, who Who) engine.Tag {
	typed := f.Ask(tagPrompt(f.s, crt.Prompt{Label: label}, who, ""))
	tag, _ := TagFor(f.s, typed) // the prompt has refused a name that several share
	return tag
}

// OwnTag is Tag for the player whose business it is, so that only the Marshall is asked.
func (f Form) OwnTag(label string) engine.Tag {
	if f.s.IsMarshall() {
		return f.Tag(label, Players)
	}
	return f.s.Me()
}

// NewTag asks for a tag that nobody has, and suggests one from a name.
func (f Form) NewTag(label, name string) engine.Tag {
	suggested := office.Ask(f.s.Office, func(q game.Query) engine.Tag { return q.SuggestTag(name) })
	return f.FreeTag(label, suggested)
}

// FreeTag asks for a tag that nobody has. A blank gives the suggested one.
func (f Form) FreeTag(label string, suggested engine.Tag) engine.Tag {
	p := crt.Prompt{Label: label, Limit: 5, Upper: true, Default: string(suggested)}
	p.Hint = func(string) (string, string) { return "The initials on a slip: 2 to 5 letters and digits.", "" }
	p.Check = func(text string) error {
		tag, err := engine.ParseTag(text)
		if err != nil {
			return err
		}
		return office.Ask(f.s.Office, func(q game.Query) error { return q.TagFree(tag) })
	}
	return engine.Tag(f.Ask(p))
}

// Player asks in a pop-up of its own for a player to look for.
func Player(s *session.Session, intro string) (engine.Tag, error) {
	f := NewForm(s, "FIND A PLAYER", intro, 1)
	tag := f.Tag("Tag", Players)
	return tag, f.End()
}
