package betting

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"hhr/crt"
	"hhr/engine/tote"
	"hhr/internal/game"
	"hhr/internal/screen/widgets"
)

// enterHabit is how soon after the type of a bet, which needs no Enter, one is
// taken to belong to it. A later one is a blank post, and cancels the bet.
const enterHabit = time.Second

func (s *slip) askPosts(problem string) error {
	bet := s.bet.Bet
	label, hint, limit := postsQuestion(s.View().Field, bet.Type)
	s.showLegs(bet.Type == tote.DailyDouble)
	x := echo(s.C, fmt.Sprint(bet.Amount, " ", bet.Type.Name()))
	prompt := crt.Prompt{X: x, Y: PromptRow, Label: label, Limit: limit, Upper: true, Note: noteArea}
	if problem != "" {
		hint = "" // which would cover it
		s.C.Print(1, NoteRow, widgets.Bad, problem)
	}
	prompt.Hint = func(typed string) (string, string) {
		whole, _ := withPosts(bet, typed)
		return cmp.Or(describePick(s.View().Field, whole), hint), ""
	}
	asked := s.C.Now()
	text, err := s.C.Ask(prompt)
	if err == nil && text == "" && problem == "" && s.C.Now().Sub(asked) < enterHabit {
		text, err = s.C.Ask(prompt)
	}
	switch {
	case err != nil:
		return err
	case text == "" && problem != "":
		return refused(errors.New("no post was given"))
	case text == "":
		return crt.ErrEsc
	}
	s.line += " " + text
	bet, err = withPosts(bet, text)
	if err != nil {
		return refused(err)
	}
	s.bet.Bet = bet
	if bet.Box != 0 {
		s.line = lineOf(s.bet) // in which BOX is never last, where it could be read as a tag
	}
	if f := s.View().Field; f != nil && bet.Type.SoldOn(f.Posts) {
		err = f.AsSold(bet).Check(f.Posts)
	}
	return refused(err)
}

func postsQuestion(f *game.Field, t tote.Type) (label, hint string, limit int) {
	const maxPick = 14
	switch t {
	case tote.Exacta, tote.Trifecta:
		order := "In order of finish: " + "3+7+4"[:2*t.Posts()-1]
		return "Posts:", order + ". One may be W, to wheel it. BOX 1 4 5 is any order.", maxLine
	case tote.DailyDouble:
		return "Posts:", doubleHint(f), maxPick
	}
	return "Post:", "The horse's post position. Blank cancels the slip.", maxPick
}

func doubleHint(f *game.Field) string {
	if f != nil && len(f.SecondLeg) > 0 {
		return "The winners of race 1 and race 2, such as 3+5. W is every runner: 3+W."
	}
	return "This race's winner, then any post from 1 to 16 in race 2: 9+11. W wheels."
}
