package desk

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"hhr/crt"
	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/game"
	"hhr/internal/report"
	"hhr/internal/text/english"
)

// largeBet is the cost from which a slip is shown back before it is taken.
const largeBet = 25_000 * money.Dollar

// enterHabit is how soon after the type of a bet, which needs no Enter, one is
// taken to belong to it. A later one is a blank post, and cancels the slip.
const enterHabit = time.Second

// noBet is a slip that is refused.
type noBet struct{ why error }

func (n noBet) Error() string { return n.why.Error() }

// TakeBet takes one slip below the tote board: amount, type, posts, and for
// the Marshall a tag. It returns a line of news, with the colour for it.
func (d *Desk) TakeBet() (news crt.Row, err error) {
	race := d.AwaitLine().Race
	slip, err := d.askSlip()
	var ticket game.Ticket
	if slip.Race = race; err == nil {
		ticket, err = d.sell(slip)
	}
	d.ClearBelow()
	if refused, ok := errors.AsType[noBet](err); ok {
		why := english.Sentence(refused.why)
		d.C.Bell()
		d.C.Line(NewsRow, Bad, "")
		d.C.Paragraph(crt.Area(10, NewsRow, crt.Width-11, 2), Bad, why)
		return crt.Row{Text: "NO BET   " + why, Attr: Bad}, d.C.Flash(0, NewsRow, Bright.On(crt.Red), " NO BET ")
	}
	if errors.Is(err, crt.ErrEsc) {
		return crt.Row{Text: "That slip was cancelled.", Attr: Plain}, nil
	}
	if err != nil {
		return news, err
	}
	if d.Shop != nil && d.View().Rules.PrintTickets {
		err = d.Shop.Ticket(d.C, report.Ticket(ticket))
	}
	return crt.Row{Text: d.ticketWords(ticket), Attr: Good}, crt.SkipEsc(err)
}

func (d *Desk) askSlip() (slip game.Bet, err error) {
	d.ClearBelow()
	d.Keys("Enter Next", "Esc Cancel the slip")
	example := "Whole dollars; blank is $2. Or the whole slip on one line: JH X 2 4+W"
	if !d.Marshall() {
		example = strings.Replace(example, "JH ", "", 1)
	}
	note := crt.Area(1, NoteRow, crt.Width-2, 1)
	amount, err := d.C.Ask(crt.Prompt{X: 1, Y: PromptRow, Label: "Amount:", Limit: 40, Upper: true, Note: note,
		Hint: func(string) (string, string) { return example, "" }})
	if err != nil {
		return slip, err
	}
	if wholeSlip(amount) {
		slip, err = parseSlip(amount)
		slip.For = cmp.Or(slip.For, d.Me())
		return slip, refusal(err)
	}
	if slip.Bet.Amount, err = money.ParseDollars(cmp.Or(amount, "2")); err != nil {
		return slip, noBet{err}
	}
	if slip.Bet.Amount < tote.MinBet || slip.Bet.Amount > tote.MaxBet {
		return slip, noBet{fmt.Errorf("a bet is from %v to %v", tote.MinBet, tote.MaxBet)}
	}
	if slip.Bet.Type, err = d.askType(slip.Bet.Amount); err != nil {
		return slip, err
	}
	if slip.Bet.Pick, err = d.askPosts(slip.Bet); err != nil {
		return slip, err
	}
	if slip.For = d.Me(); !d.Marshall() {
		return slip, nil
	}
	if err := d.Allowed(slip); err != nil || d.View().Players == 0 {
		return slip, refusal(err)
	}
	x := d.sofar(slip.Bet.String())
	slip.For, err = d.AskTag(crt.Prompt{X: x, Y: PromptRow, Label: "Tag:", Note: note,
		Hint: func(string) (string, string) {
			return "Blank for a bearer ticket, paid in chips. " + d.someTags(Players), ""
		}}, Players|Nobody)
	return slip, err
}

func refusal(err error) error {
	if err != nil {
		return noBet{err}
	}
	return nil
}

// sofar shows the part of the slip that has been given, and returns the next free column.
func (d *Desk) sofar(slip string) int {
	d.ClearBelow()
	return d.C.Print(1, PromptRow, Head, slip) + 3
}

func (d *Desk) askType(amount money.Cents) (tote.Type, error) {
	x := d.C.Print(d.sofar(amount.String()), PromptRow, Bright, "Type of bet? ")
	types := []string{"W Win", "P Place", "S Show", "A Across", "X Exacta", "T Trifecta"}
	if f := d.View().Field; f != nil && f.Double {
		types = append(types, "D Daily Double")
	}
	d.C.Keys(1, NoteRow, types...)
	for {
		d.C.ShowCursor(x, PromptRow)
		switch key, err := d.C.Key(); {
		case err != nil:
			return "", err
		case key == crt.Esc:
			return "", crt.ErrEsc
		case key.Printable() && key != crt.Space:
			t, err := tote.ParseType(key.String())
			return t, refusal(err)
		}
	}
}

func (d *Desk) askPosts(bet tote.Bet) (tote.Pick, error) {
	label, help := "Post:", "The horse's post position. Blank cancels the slip."
	switch bet.Type {
	case tote.Exacta, tote.Trifecta:
		label, help = "Posts:", fmt.Sprintf("In order of finish, such as %s. One may be W, to wheel it.", "3+7+4"[:2*bet.Type.Posts()-1])
	case tote.DailyDouble:
		label, help = "Posts:", "This race's winner, then any post from 1 to 16 in race 2: 9+11. W wheels."
	}
	prompt := crt.Prompt{X: d.sofar(fmt.Sprint(bet.Amount, " ", bet.Type.Name())), Y: PromptRow, Label: label, Limit: 14, Upper: true,
		Note: crt.Area(1, NoteRow, crt.Width-2, 1),
		Hint: func(typed string) (string, string) {
			bet.Pick, _ = tote.ParsePick(typed)
			return cmp.Or(d.pickWords(bet), help), ""
		}}
	asked := d.C.Now()
	text, err := d.C.Ask(prompt)
	if err == nil && text == "" && d.C.Now().Sub(asked) < enterHabit {
		text, err = d.C.Ask(prompt)
	}
	if err != nil || text == "" {
		return tote.Pick{}, cmp.Or(err, crt.ErrEsc)
	}
	pick, err := tote.ParsePick(text)
	return pick, refusal(err)
}

// pickWords names the horses of a bet and its cost, or returns nothing if it is not yet whole.
func (d *Desk) pickWords(bet tote.Bet) string {
	f := d.View().Field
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

func (d *Desk) sell(slip game.Bet) (game.Ticket, error) {
	if f := d.View().Field; f != nil && slip.Bet.Check(f.Posts) == nil && slip.Bet.Cost(f.Posts) >= largeBet {
		if err := d.Allowed(slip); err != nil {
			return game.Ticket{}, noBet{err}
		}
		sure, err := d.C.Confirm(fmt.Sprintf("%v, for %s.\n%s.\n\nTake this bet?", slip.Bet, holderWords(slip.For), d.pickWords(slip.Bet)))
		if !sure {
			return game.Ticket{}, cmp.Or(err, crt.ErrEsc)
		}
	}
	receipt, err := d.Office.Do(slip)
	return receipt.Ticket, refusal(err)
}

func (d *Desk) ticketWords(t game.Ticket) string {
	words := fmt.Sprintf("Ticket %d: %v for %s. ", t.No, t.Bet, holderWords(t.Owner))
	if t.Owner == "" || d.player(t.Owner).Chips {
		return words + fmt.Sprintf("COLLECT %v in chips.", t.Cost)
	}
	return words + fmt.Sprintf("%v from the account.", t.Cost)
}

// AwaitLine returns the view once the morning line is up, or if that takes too long.
// A quick typist can be ahead of it, though it takes only some tens of milliseconds.
func (d *Desk) AwaitLine() *game.View {
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	defer cancel()
	if v, err := d.Office.Await(ctx, func(v *game.View) bool { return v.Field == nil || v.Field.LineUp }); err == nil {
		return v
	}
	return d.View()
}
