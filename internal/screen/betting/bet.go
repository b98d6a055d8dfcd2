package betting

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"

	"hhr/crt"
	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/game"
	"hhr/internal/report"
	"hhr/internal/screen/ask"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

// largeBet is the cost from which a bet is shown back before it is taken.
const largeBet = 25_000 * money.Dollar

// enterHabit is how soon after the type of a bet, which needs no Enter, one is
// taken to belong to it. A later one is a blank post, and cancels the bet.
const enterHabit = time.Second

// noteArea is where the prompts for a bet give their hints.
var noteArea = crt.Area(1, NoteRow, crt.Width-2, 1)

// A refusal is why a bet cannot be taken, as distinct from an error of the console.
type refusal struct{ error }

func refused(why error) error {
	if why != nil {
		return refusal{why}
	}
	return nil
}

// TakeBet takes one bet below the tote board: amount, type, posts, and for
// the Marshall a tag. It returns a line of news, with the colour for it.
func TakeBet(s *session.Session) (news crt.Row, err error) {
	race := s.AwaitLine().Race
	bet, err := askBet(s)
	bet.Race = race
	var ticket game.Ticket
	if err == nil {
		ticket, err = sell(s, bet)
	}
	ClearBelow(s.C)
	if r, ok := errors.AsType[refusal](err); ok {
		why := english.Sentence(r.error)
		s.C.Bell()
		s.C.Line(NewsRow, widgets.Bad, "")
		s.C.Paragraph(crt.Area(10, NewsRow, crt.Width-11, 2), widgets.Bad, why)
		err := s.C.Flash(0, NewsRow, widgets.Bright.On(crt.Red), " NO BET ")
		return crt.Row{Text: "NO BET   " + why, Attr: widgets.Bad}, err
	}
	if errors.Is(err, crt.ErrEsc) {
		return crt.Row{Text: "That slip was cancelled.", Attr: widgets.Plain}, nil
	}
	if err != nil {
		return news, err
	}
	if s.Printing != nil && s.View().Rules.PrintTickets {
		err = s.Printing.Ticket(s.C, report.Ticket(ticket))
	}
	return crt.Row{Text: describeSale(s, ticket), Attr: widgets.Good}, crt.SkipEsc(err)
}

func askBet(s *session.Session) (bet game.Bet, err error) {
	ClearBelow(s.C)
	s.Keys("Enter Next", "Esc Cancel the slip")
	example := "Whole dollars; blank is $2. Or the whole slip on one line: JH X 2 4+W"
	if !s.IsMarshall() {
		example = strings.Replace(example, "JH ", "", 1)
	}
	prompt := crt.Prompt{X: 1, Y: PromptRow, Label: "Amount:", Limit: 40, Upper: true, Note: noteArea}
	prompt.Hint = func(string) (string, string) { return example, "" }
	amount, err := s.C.Ask(prompt)
	if err != nil {
		return bet, err
	}
	if isWholeBet(amount) {
		bet, err = parseBet(amount)
		bet.For = cmp.Or(bet.For, s.Me())
		return bet, refused(err)
	}
	bet.For = s.Me()
	bet.Bet, err = askDetails(s, cmp.Or(amount, "2"))
	if err != nil || !s.IsMarshall() {
		return bet, err
	}
	if err := s.Allowed(bet); err != nil || s.View().Players == 0 {
		return bet, refused(err)
	}
	prompt = crt.Prompt{X: echo(s.C, bet.Bet.String()), Y: PromptRow, Label: "Tag:", Note: noteArea}
	bet.For, err = ask.Tag(s, prompt, ask.Optional, "Blank for a bearer ticket, paid in chips. ")
	return bet, err
}

// askDetails checks the amount that was typed, and asks for the type and the posts.
func askDetails(s *session.Session, amount string) (bet tote.Bet, err error) {
	bet.Amount, err = money.ParseDollars(amount)
	if err != nil {
		return bet, refused(err)
	}
	if bet.Amount < tote.MinBet || bet.Amount > tote.MaxBet {
		return bet, refused(fmt.Errorf("a bet is from %v to %v", tote.MinBet, tote.MaxBet))
	}
	bet.Type, err = askType(s, bet.Amount)
	if err == nil {
		bet.Pick, err = askPosts(s, bet)
	}
	return bet, err
}

// echo shows the part of the bet that has been given, and returns the next free column.
func echo(c *crt.Console, given string) int {
	ClearBelow(c)
	return c.Print(1, PromptRow, widgets.Head, given) + 3
}

func askType(s *session.Session, amount money.Cents) (tote.Type, error) {
	x := s.C.Print(echo(s.C, amount.String()), PromptRow, widgets.Bright, "Type of bet? ")
	types := []string{"W Win", "P Place", "S Show", "A Across", "X Exacta", "T Trifecta"}
	if f := s.View().Field; f != nil && f.Double {
		types = append(types, "D Daily Double")
	}
	s.C.Keys(1, NoteRow, types...)
	for {
		s.C.ShowCursor(x, PromptRow)
		switch key, err := s.C.Key(); {
		case err != nil || key == crt.Esc:
			return "", cmp.Or(err, crt.ErrEsc)
		case key.Printable() && key != crt.Space:
			t, err := tote.ParseType(key.String())
			return t, refused(err)
		}
	}
}

func askPosts(s *session.Session, bet tote.Bet) (tote.Pick, error) {
	label, hint := "Post:", "The horse's post position. Blank cancels the slip."
	switch bet.Type {
	case tote.Exacta, tote.Trifecta:
		example := "3+7+4"[:2*bet.Type.Posts()-1]
		label, hint = "Posts:", "In order of finish, such as "+example+". One may be W, to wheel it."
	case tote.DailyDouble:
		label, hint = "Posts:", "This race's winner, then any post from 1 to 16 in race 2: 9+11. W wheels."
	}
	x := echo(s.C, fmt.Sprint(bet.Amount, " ", bet.Type.Name()))
	prompt := crt.Prompt{X: x, Y: PromptRow, Label: label, Limit: 14, Upper: true, Note: noteArea}
	prompt.Hint = func(typed string) (string, string) {
		bet.Pick, _ = tote.ParsePick(typed)
		return cmp.Or(describePick(s.View().Field, bet), hint), ""
	}
	asked := s.C.Now()
	text, err := s.C.Ask(prompt)
	if err == nil && text == "" && s.C.Now().Sub(asked) < enterHabit {
		text, err = s.C.Ask(prompt)
	}
	if err != nil || text == "" {
		return tote.Pick{}, cmp.Or(err, crt.ErrEsc)
	}
	pick, err := tote.ParsePick(text)
	return pick, refused(err)
}

// describePick names the horses of a bet and its cost, or returns nothing if it is not yet whole.
func describePick(f *game.Field, bet tote.Bet) string {
	if f == nil || bet.Check(f.Posts) != nil {
		return ""
	}
	names := make([]string, bet.Type.Posts())
	for i := range names {
		switch post := bet.Pick[i]; {
		case post == tote.Wheel:
			names[i] = "any"
		case bet.Type == tote.DailyDouble && i == 1:
			names[i] = fmt.Sprint("post ", post)
		default:
			names[i] = f.Starters[post-1].Horse.Name
		}
	}
	return fmt.Sprintf("Costs %v: %s", bet.Cost(f.Posts), strings.Join(names, ", then "))
}

func sell(s *session.Session, bet game.Bet) (game.Ticket, error) {
	if f := s.View().Field; f != nil && bet.Bet.Check(f.Posts) == nil && bet.Bet.Cost(f.Posts) >= largeBet {
		if err := s.Allowed(bet); err != nil {
			return game.Ticket{}, refused(err)
		}
		what := fmt.Sprintf("%v, for %s.\n%s.", bet.Bet, holder(bet.For), describePick(f, bet.Bet))
		if sure, err := s.C.Confirm(what + "\n\nTake this bet?"); !sure {
			return game.Ticket{}, cmp.Or(err, crt.ErrEsc)
		}
	}
	receipt, err := s.Office.Do(bet)
	return receipt.Ticket, refused(err)
}

func describeSale(s *session.Session, t game.Ticket) string {
	words := fmt.Sprintf("Ticket %d: %v for %s. ", t.No, t.Bet, holder(t.Owner))
	if t.Owner == "" || s.Player(t.Owner).Chips {
		return words + fmt.Sprintf("COLLECT %v in chips.", t.Cost)
	}
	return words + fmt.Sprintf("%v from the account.", t.Cost)
}
