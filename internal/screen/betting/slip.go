package betting

import (
	"cmp"
	"errors"
	"fmt"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/game"
	"hhr/internal/screen/ask"
	"hhr/internal/screen/session"
	"hhr/internal/screen/sound"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

const (
	// maxLine is the most characters in a slip on one line. It is twice what the
	// largest box needs, so that none loses its last posts and is taken without them.
	maxLine = 160
	// lineWidth is how many of them are on show at once.
	lineWidth = 40
)

const cancelHint = "Esc Cancel the slip"

// noteArea is where the prompts for a bet give their hints.
var noteArea = crt.Area(1, NoteRow, crt.Width-2, 1)

// A slip is a bet that is being asked for, question by question.
//
// A mistyped type or post is asked for once more. After that the slip is
// refused, for its typist may have gone on to the next without looking up.
type slip struct {
	*session.Session
	bet    game.Bet
	line   string // the answers so far, as they would be typed on one line
	double bool   // the board has given way to the two legs of the Daily Double

	letter      string // the menu's key that began it, if that alone is still the menu's
	aboutLetter string // the hint that says so

	booking *Booking // the race that it is lodged on; nil for a ticket on the race at hand
}

// View returns the view in which the slip's race is at hand.
func (s *slip) View() *game.View {
	if s.booking != nil {
		return s.booking.View
	}
	return s.Session.View()
}

// example shows a slip on one line, as the session would type it.
func example(s *session.Session) string {
	v := s.View()
	if v.Night != nil && v.Field != nil {
		slip, _ := nightExample(s, v.Field)
		return slip
	}
	if s.IsMarshall() {
		return "JH X 2 4+W"
	}
	return "X 2 4+W"
}

func (s *slip) ask() (err error) {
	if hasLegs(s.View()) {
		defer s.C.Live(s.drawBoard)()
		defer s.showLegs(false)
	}
	ClearBelow(s.C)
	s.Keys("Enter Next", cancelHint)
	prompt := crt.Prompt{
		X: 1, Y: PromptRow, Label: "Amount:", Limit: maxLine, Width: lineWidth + 1, Text: s.line, Upper: true,
		Note: noteArea, Hint: s.hintAtAmount,
	}
	if s.View().Night != nil {
		prompt.Label = "Bet:"
	}
	answer, err := s.C.Ask(prompt)
	if err != nil {
		return err
	}
	if answer != "" && answer == s.letter {
		return ErrMenuLetter
	}
	s.line = cmp.Or(answer, fmt.Sprint(int64(s.View().UsualBet()/money.Dollar)))
	if isWholeBet(s.line) {
		s.bet, err = readSlip(s.Session, s.line, s.bet.Race)
		if err == nil && lacksGuest(s.Session, s.bet) {
			return s.askTag()
		}
		return refused(err)
	}
	if s.View().Night != nil && ask.IsWord(s.line) {
		return refused(fmt.Errorf("type the whole bet on one line, such as %s", example(s.Session)))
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

// hintAtAmount gives the cost of a box as it is typed, since that grows so fast, and a drawn Daily Double's horses.
func (s *slip) hintAtAmount(typed string) (note, completion string) {
	bet, _ := readSlip(s.Session, typed, s.bet.Race)
	s.showLegs(s.beginsDouble(typed))
	if typed != "" && typed == s.letter {
		return s.aboutLetter, ""
	}
	v := s.View()
	if bet.Bet.Box != 0 || s.double {
		note = describePick(v.Field, bet.Bet)
	}
	usual := fmt.Sprintf("Whole dollars; blank is %v. Or the whole slip on one line: ", v.UsualBet())
	usual += example(s.Session)
	if s.double {
		usual = doubleHint(v.Field)
	}
	return cmp.Or(note, usual), ""
}

// readSlip reads a slip on one line, as the session's bet on a race.
func readSlip(s *session.Session, line string, race int) (bet game.Bet, err error) {
	betsFor := func(tag engine.Tag) bool { return tag == s.Me() || s.IsMarshall() && s.Player(tag).Tag == tag }
	if s.View().Night != nil {
		bet, err = readNightSlip(s, line, betsFor)
	} else {
		bet, err = parseBet(line, false, betsFor)
	}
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
	sound.Play(s.C, sound.NoBet)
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
	s.Keys(cancelHint)
	defer s.Keys("Enter Next", cancelHint) // for the questions that follow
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

func (s *slip) askTag() (err error) {
	if !s.IsMarshall() {
		return nil
	}
	if err := s.Allowed(s.bet); err != nil || s.View().Players == 0 {
		return refused(err)
	}
	prompt := crt.Prompt{X: echo(s.C, s.given()), Y: PromptRow, Label: "Tag:", Note: noteArea}
	who, aboutBlank := ask.Optional, "Blank for a bearer ticket, paid in chips. "
	if night := s.View().Night; night != nil {
		prompt.Label = "Whose bet?"
		who, aboutBlank = ask.Players, "A name or a tag. "
		if night.Chips {
			who, aboutBlank = ask.Optional, "Blank is a bearer ticket, which "+forNobody+".\n"
		}
	}
	s.bet.For, err = ask.Tag(s.Session, prompt, who, aboutBlank)
	s.line = lineOf(s.bet)
	return err
}

// given is the whole bet, with the cost of a box, short enough to leave room for the tag.
func (s *slip) given() string {
	const room = 50
	bet, f := s.bet.Bet, s.View().Field
	if bet.Box == 0 || f == nil {
		return bet.String()
	}
	return Shorten(fmt.Sprintf("%v, costing %v", bet, bet.Cost(f.Posts)), bet, room)
}
