// Package signup has the form on which the Marshall adds a player at the table.
package signup

import (
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/screen/ask"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/session"
)

// One signs up one player, and says what to hand them. During a race night they are dealt in.
// It returns crt.ErrEsc if nobody was signed up.
func One(s *session.Session) (game.Player, error) {
	return form{ending: "A blank name signs nobody up."}.signUp(s)
}

// Tagged is One for a stranger who has given a tag. The Marshall may change it.
// At a race night what they have given may be their name.
func Tagged(s *session.Session, tag engine.Tag) (game.Player, error) {
	if s.View().Night == nil {
		return form{tag: tag, ending: "A blank name signs nobody up."}.signUp(s)
	}
	f := form{name: capitalized(string(tag)), ending: "Esc signs nobody up."}
	if _, err := engine.ParseTag(string(tag)); err == nil {
		f.tag = tag
	}
	return f.signUp(s)
}

// capitalized turns MARY ANN into Mary Ann.
func capitalized(name string) string {
	words := strings.Fields(name)
	for i, word := range words {
		_, size := utf8.DecodeRuneInString(word)
		words[i] = word[:size] + strings.ToLower(word[size:])
	}
	return strings.Join(words, " ")
}

// Several signs up players one after another, until a blank name, which gives crt.ErrEsc.
func Several(s *session.Session, drawBehind func()) error {
	f := form{ending: "A blank name ends the list."}
	for {
		drawBehind()
		p, err := f.signUp(s)
		if err != nil {
			return err
		}
		f.chips, f.reminder = p.Chips, ""
		if p.Chips {
			// The next name may be typed without a look at the pop-up.
			f.reminder = fmt.Sprintf("Hand %s %v in chips, if you have not yet.", p.Tag, s.Owner(p.Tag).Cash)
		}
	}
}

// A form is what is known before a player is asked for.
type form struct {
	name     string     // to offer
	tag      engine.Tag // to offer; if it is empty, the name suggests one
	chips    bool       // the usual answer
	reminder string     // about the last player
	ending   string     // what a blank name does
}

func (f form) signUp(s *session.Session) (game.Player, error) {
	p, err := f.ask(s)
	if err != nil {
		return game.Player{}, err
	}
	if done, err := s.Do(game.Join{Player: p}); !done {
		return game.Player{}, cmp.Or(err, crt.ErrEsc)
	}
	return s.Player(p.Tag), welcome(s, p.Tag)
}

func (f form) ask(s *session.Session) (p game.Player, err error) {
	v := s.View()
	title, rows := fmt.Sprint("PLAYER ", v.Players+1), 3
	if v.Night != nil {
		title, rows = "A LATE GUEST", 2
	}
	if f.tag != "" {
		title = "SIGN UP " + string(f.tag)
	}
	intro := fmt.Sprintf("Each player starts with %v. %s", v.Stake(), f.ending)
	questions := ask.NewForm(s, title, describe.Paragraphs(f.reminder, intro), rows)
	p.Name = questions.Ask(crt.Prompt{Label: "Name", Limit: game.MaxPlayerName, Text: f.name})
	if p.Name == "" {
		return p, cmp.Or(questions.End(), crt.ErrEsc)
	}
	if f.tag == "" {
		p.Tag = questions.NewTag("Tag", p.Name)
	} else {
		p.Tag = questions.FreeTag("Tag", f.tag)
	}
	if v.Night == nil {
		p.Chips = questions.YesNo("Play with chips, and not an account that the computer keeps?", f.chips)
	} else {
		p.Chips = v.Night.Chips
	}
	return p, questions.End()
}
