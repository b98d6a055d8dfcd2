package betting

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"hhr/crt"
	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/game"
	"hhr/internal/screen/ask"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

// enterHabit is how soon after the type of a bet, which needs no Enter, one is
// taken to belong to it. A later one is a blank post, and cancels the bet.
const enterHabit = time.Second

// maxLine is the most characters in a slip on one line.
const maxLine = 40

// noteArea is where the prompts for a bet give their hints.
var noteArea = crt.Area(1, NoteRow, crt.Width-2, 1)

// A slip is a bet that is being asked for, question by question.
//
// A mistyped type or post is asked for once more. After that the slip is
// refused, for its typist may have gone on to the next without looking up.
type slip struct {
	*session.Session
	bet  game.Bet
	line string // the answers so far, as they would be typed on one line
}

// example shows a slip on one line, as the session would type it.
func example(s *session.Session) string {
	if s.IsMarshall() {
		return "JH X 2 4+W"
	}
	return "X 2 4+W"
}

func (s *slip) ask() (err error) {
	ClearBelow(s.C)
	s.Keys("Enter Next", "Esc Cancel the slip")
	prompt := crt.Prompt{X: 1, Y: PromptRow, Label: "Amount:", Limit: maxLine, Upper: true, Note: noteArea}
	prompt.Text = s.line
	prompt.Hint = func(string) (string, string) {
		return "Whole dollars; blank is $2. Or the whole slip on one line: " + example(s.Session), ""
	}
	answer, err := s.C.Ask(prompt)
	if err != nil {
		return err
	}
	s.line = cmp.Or(answer, "2")
	if isWholeBet(s.line) {
		s.bet, err = readSlip(s.Session, s.line, s.bet.Race)
		return refused(err)
	}
	s.bet.For = s.Me()
	if err := s.checkAmount(); err != nil {
		return err
	}
	if err := s.twice(s.askType); err != nil {
		return err
	}
	if err := s.twice(s.askPosts); err != nil {
		return err
	}
	return s.askTag()
}

// readSlip reads a slip on one line, as the session's bet on a race.
func readSlip(s *session.Session, line string, race int) (game.Bet, error) {
	bet, err := parseBet(line)
	bet.For, bet.Race = cmp.Or(bet.For, s.Me()), race
	return bet, err
}

func (s *slip) checkAmount() error {
	amount, err := money.ParseDollars(s.line)
	if err == nil && (amount < tote.MinBet || amount > tote.MaxBet) {
		err = fmt.Errorf("a bet is from %v to %v", tote.MinBet, tote.MaxBet)
	}
	s.bet.Bet.Amount = amount
	return refused(err)
}

// twice asks a question, and once more if its answer is refused.
func (s *slip) twice(question func(problem string) error) error {
	before := s.line
	err := question("")
	first, mistyped := errors.AsType[refusal](err)
	if !mistyped {
		return err
	}
	s.C.Bell()
	asMistyped := s.line
	s.line = before
	err = question("NO BET: " + english.Sentence(first.error))
	if _, again := errors.AsType[refusal](err); again {
		s.line = asMistyped
		return first
	}
	return err
}

// echo shows the part of the bet that has been given, and returns the next free column.
func echo(c *crt.Console, given string) int {
	ClearBelow(c)
	return c.Print(1, PromptRow, widgets.Head, given) + 3
}

func (s *slip) askType(problem string) error {
	x := s.C.Print(echo(s.C, s.bet.Bet.Amount.String()), PromptRow, widgets.Bright, "Type of bet? ")
	s.C.Print(x+2, PromptRow, widgets.Bad, problem)
	types := []string{"W Win", "P Place", "S Show", "A Across", "X Exacta", "T Trifecta"}
	if f := s.View().Field; f != nil && f.Double {
		types = append(types, "D Daily Double")
	}
	s.C.Keys(1, NoteRow, types...)
	for {
		s.C.ShowCursor(x, PromptRow)
		ev, err := s.C.Wait()
		switch key := ev.Key.Upper(); {
		case err != nil || key == crt.Esc:
			return cmp.Or(err, crt.ErrEsc)
		case key.Printable() && key != crt.Space:
			s.line += " " + key.String()
			s.bet.Bet.Type, err = tote.ParseType(key.String())
			return refused(err)
		}
	}
}

func (s *slip) askPosts(problem string) error {
	bet := s.bet.Bet
	label, hint := postsQuestion(bet.Type)
	x := echo(s.C, fmt.Sprint(bet.Amount, " ", bet.Type.Name()))
	prompt := crt.Prompt{X: x, Y: PromptRow, Label: label, Limit: 14, Upper: true, Note: noteArea}
	if problem != "" {
		hint = "" // which would cover it
		s.C.Print(1, NoteRow, widgets.Bad, problem)
	}
	prompt.Hint = func(typed string) (string, string) {
		bet.Pick, _ = tote.ParsePick(typed)
		return cmp.Or(describePick(s.View().Field, bet), hint), ""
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
	s.bet.Bet.Pick, err = tote.ParsePick(text)
	if f := s.View().Field; err == nil && f != nil && bet.Type.SoldOn(f.Posts) {
		err = s.bet.Bet.Check(f.Posts)
	}
	return refused(err)
}

func postsQuestion(t tote.Type) (label, hint string) {
	switch t {
	case tote.Exacta, tote.Trifecta:
		order := "3+7+4"[:2*t.Posts()-1]
		return "Posts:", "In order of finish, such as " + order + ". One may be W, to wheel it."
	case tote.DailyDouble:
		return "Posts:", "This race's winner, then any post from 1 to 16 in race 2: 9+11. W wheels."
	}
	return "Post:", "The horse's post position. Blank cancels the slip."
}

func (s *slip) askTag() (err error) {
	if !s.IsMarshall() {
		return nil
	}
	if err := s.Allowed(s.bet); err != nil || s.View().Players == 0 {
		return refused(err)
	}
	prompt := crt.Prompt{X: echo(s.C, s.bet.Bet.String()), Y: PromptRow, Label: "Tag:", Note: noteArea}
	s.bet.For, err = ask.Tag(s.Session, prompt, ask.Optional, "Blank for a bearer ticket, paid in chips. ")
	s.line = lineOf(s.bet)
	return err
}
