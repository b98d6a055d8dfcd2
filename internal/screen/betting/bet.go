package betting

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"hhr/crt"
	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/game"
	"hhr/internal/report"
	"hhr/internal/screen/ask"
	"hhr/internal/screen/session"
	"hhr/internal/screen/sound"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

// largeBet is the cost from which a bet is shown back before it is taken.
const largeBet = 25_000 * money.Dollar

// errTypedOn means that the next slip was begun at the question about a large bet.
var errTypedOn = errors.New("the question was not answered")

// A refusal is why a bet cannot be taken, as distinct from an error of the console.
type refusal struct{ error }

func refused(why error) error {
	if why != nil {
		return refusal{why}
	}
	return nil
}

// News says, below the tote board, how the last thing that was done there went.
type News struct {
	crt.Row
	// Refused is the slip, on one line, if the news is NO BET.
	Refused string
	// Unanswered is a large bet whose question was passed over. The next slip
	// has been begun, so it calls for a Stack at once.
	Unanswered string
}

// Long reports whether the news needs the row below its own as well.
func (n News) Long() bool { return utf8.RuneCountInString(n.Text) > crt.Width-2 }

// Draw draws the news from NewsRow.
func (n News) Draw(c *crt.Console) {
	c.Line(NewsRow, n.Attr, "")
	c.Paragraph(crt.Area(1, NewsRow, crt.Width-2, 2), n.Attr, n.Text)
}

// What can be done with a slip that has been refused.
const (
	MendHint = "Up Mend that slip"
	DropHint = "Esc Drop it"
)

// RefusedKeys are the keys to show while the news is NO BET.
var RefusedKeys = []string{MendHint, "Enter A new one", DropHint}

// TakeBet takes one bet below the tote board: amount, type, posts, and for
// the Marshall a tag. It begins with the slip to mend, if there is one.
func TakeBet(s *session.Session, mend string) (News, error) {
	return takeSlip(s, slip{Session: s, line: mend})
}

// takeSlip asks for a slip, and sells its ticket.
func takeSlip(s *session.Session, form slip) (News, error) {
	form.bet.Race = s.AwaitLine().Race
	var ticket game.Ticket
	err := form.ask()
	if err == nil && fromStranger(s, form.bet) {
		news := noBet(cmp.Or(ask.NoSuchGuest(s, form.bet.For), s.Allowed(form.bet)), form.line)
		if signed, err := form.offerSignUp(news); !signed {
			return news, err
		}
	}
	if err == nil {
		ticket, err = confirmAndSell(s, form.bet)
	}
	if err != nil {
		return form.notTaken(err)
	}
	news := taken(s.C, describeSale(s, ticket))
	if printsTickets(s) {
		err = s.Printing.Ticket(s.C, report.Ticket(s.View(), ticket))
	}
	return news, crt.SkipEsc(err)
}

// taken ends a slip that has been taken.
func taken(c *crt.Console, words string) News {
	ClearBelow(c)
	sound.Play(c, sound.Sold)
	return News{Row: crt.Row{Text: words, Attr: widgets.Good}}
}

// notTaken ends a slip that has not. It returns only the console's errors.
func (s *slip) notTaken(err error) (News, error) {
	ClearBelow(s.C)
	if r, ok := errors.AsType[refusal](err); ok {
		news := noBet(r.error, s.line)
		return news, news.flash(s.C)
	}
	switch {
	case errors.Is(err, crt.ErrEsc):
		return News{Row: crt.Row{Text: "That slip was cancelled.", Attr: widgets.Plain}}, nil
	case errors.Is(err, errTypedOn):
		return News{Unanswered: s.line}, nil
	}
	return News{}, err
}

const noBetLabel = "NO BET   "

// noBet is the news that a slip was refused.
func noBet(why error, line string) News {
	return News{Row: crt.Row{Text: noBetLabel + english.Sentence(why), Attr: widgets.Bad}, Refused: line}
}

// flash draws the eye and the ear to the news of noBet.
func (n News) flash(c *crt.Console) error {
	why := strings.TrimPrefix(n.Text, noBetLabel)
	sound.Play(c, sound.NoBet)
	c.Line(NewsRow, widgets.Bad, "")
	c.Paragraph(crt.Area(10, NewsRow, crt.Width-11, 2), widgets.Bad, why)
	return c.Flash(0, NewsRow, widgets.Bright.On(crt.Red), " NO BET ")
}

func printsTickets(s *session.Session) bool { return s.Printing != nil && s.View().Rules.PrintTickets }

func isLarge(f *game.Field, bet tote.Bet) bool {
	if f == nil {
		return false
	}
	bet = f.AsSold(bet)
	return bet.Check(f.Posts) == nil && bet.Cost(f.Posts) >= largeBet
}

func confirmAndSell(s *session.Session, bet game.Bet) (game.Ticket, error) {
	if err := ask.NoSuchGuest(s, bet.For); err != nil {
		return game.Ticket{}, refused(err)
	}
	if f := s.View().Field; isLarge(f, bet.Bet) {
		if err := s.Allowed(bet); err != nil {
			return game.Ticket{}, refused(err)
		}
		what := fmt.Sprintf("%v, for %s.\n%s.", bet.Bet, holder(bet.For), describePick(f, bet.Bet))
		switch reply, err := ask.Sure(s, what+"\n\nTake this bet?"); {
		case err != nil:
			return game.Ticket{}, err
		case reply == ask.TypedOn:
			return game.Ticket{}, errTypedOn
		case reply == ask.No:
			return game.Ticket{}, crt.ErrEsc
		}
	}
	receipt, err := s.Office.Do(bet)
	return receipt.Ticket, refused(err)
}
