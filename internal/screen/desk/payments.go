package desk

import (
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/office"
)

// mostLines is how many payments a pop-up spells out.
const mostLines = 6

// Transact shows what a command would pay and to whom, and gives it if the user
// says yes. Then it shows what was paid. It reports whether the command was carried out.
func (d *Desk) Transact(title, what string, command game.Command) (bool, error) {
	quote, err := d.Office.Quote(command)
	if err != nil {
		return false, d.Refuse(err)
	}
	question := "This cannot be undone. Go ahead?"
	_, entry := command.(game.Enter)
	_, answer := command.(game.Answer)
	switch {
	case entry:
		question = "A scratch would give only half back. Go ahead?"
	case quote.Offer != 0 && answer:
		question = "Others have still to answer. Do you agree?"
	case quote.Offer != 0:
		question = "The others must agree to this. Put it to them?"
	}
	key, err := d.C.Dialog(title, paragraphs(what, paymentWords(quote, "pays"), question), "Y Yes", "N No")
	if err != nil || key != 'Y' {
		return false, err
	}
	receipt, err := d.Office.Do(command)
	switch {
	case err != nil:
		return false, d.Refuse(err)
	case receipt.Offer != 0 && answer:
		return true, nil
	case receipt.Offer != 0:
		return true, d.C.Alert("OFFER MADE", "It stands for five minutes. The list of offers shows the answer.")
	case onlyFeesOnAccount(receipt):
		return true, nil
	}
	return true, d.ShowPaid(title, receipt)
}

// onlyFeesOnAccount reports whether a receipt is so routine that the screen behind says enough.
func onlyFeesOnAccount(r game.Receipt) bool {
	return toBearer(r) == 0 && !slices.ContainsFunc(r.Dues, func(due game.Due) bool { return due.Chips || due.Net != due.Books.Fees })
}

func toBearer(r game.Receipt) (sum money.Cents) {
	for _, e := range r.Payments {
		if e.To == money.Window {
			sum += e.Amount
		}
	}
	return sum
}

// ShowPaid says who has paid whom, and what chips must change hands, if any money moved.
func (d *Desk) ShowPaid(title string, r game.Receipt) error {
	var chips, balances []string
	if sum := toBearer(r); sum > 0 {
		chips = append(chips, fmt.Sprintf("CHIPS: hand the bearer %v.", sum))
	} else if len(r.Dues) == 0 {
		return nil
	}
	for _, due := range r.Dues {
		if due.Chips && d.Marshall() {
			chips = append(chips, "CHIPS: "+chipWords(due)+".")
		} else if d.Marshall() || due.Tag == d.Me() {
			balances = append(balances, fmt.Sprintf("%s now has %v.", due.Tag, due.Before+due.Net))
		}
	}
	// A balance can be left out, but nothing that the Marshall must do by hand.
	title, paid := title+": DONE", paymentWords(r, "paid")
	for ; len(chips) > mostLines; chips, paid = chips[mostLines:], "" {
		key, err := d.C.Dialog(title, paragraphs(paid, someOf(chips[:mostLines])), "Enter More", "Esc Skip the rest")
		if key != crt.Enter {
			return err
		}
	}
	if len(chips)+len(balances) > mostLines && len(chips) > 0 {
		balances = nil
	}
	return d.C.Alert(title, paragraphs(paid, someOf(append(balances, chips...))))
}

func paymentWords(r game.Receipt, verb string) string {
	var lines []string
	for _, e := range r.Payments {
		if from, to := accountWords(e.From), accountWords(e.To); from != to && e.From != money.Public && e.To != money.Public {
			lines = append(lines, fmt.Sprintf("%s %s %s %v. %s.", strings.Replace(from, "the", "The", 1), verb, to, e.Amount, e.Note))
		}
	}
	return someOf(lines)
}

func accountWords(a money.Account) string {
	switch a {
	case money.Track, money.Stakes:
		return "the Track"
	case money.Window:
		return "the bearer"
	default:
		return string(a)
	}
}

// chipWords tells the Marshall what to do with a player's play money.
func chipWords(due game.Due) string {
	notes := due.Notes()
	words := fmt.Sprintf("hand %s %v", due.Tag, notes)
	if due.Net < 0 {
		words = fmt.Sprintf("collect %v from %s", -notes, due.Tag)
	}
	if notes != due.Net {
		words += fmt.Sprintf(" (of %v; the tally has the cents)", max(due.Net, -due.Net))
	}
	return words
}

func someOf(lines []string) string {
	if len(lines) > mostLines {
		lines = append(lines[:mostLines-1:mostLines-1], fmt.Sprintf("... and %d more.", len(lines)-mostLines+1))
	}
	return strings.Join(lines, "\n")
}

func paragraphs(parts ...string) string {
	var kept []string
	for _, part := range parts {
		if part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, "\n\n")
}

const reckoningHelp = `What each player paid and collected at this step.

Accounts are settled already. For a player with chips, the last column says what to hand over or collect, in whole dollars; the tally carries the odd cents. Space ticks a row off once you have paid it.

Bets were paid for when they were made, so only pay-offs show here. Sales are claims, and horses or shares that went unasked to meet a debt.`

// NewReckoning is Reckoning, unless this desk has shown it already:
// chips that are asked for twice get paid twice.
func (d *Desk) NewReckoning() error {
	if r := office.Ask(d.Office, game.Sight.Reckoning); r.Title == d.reckoned.Title && slices.Equal(r.Dues, d.reckoned.Dues) {
		return nil
	}
	return d.Reckoning()
}

// Reckoning shows what every player owes and collects, for the last close of entries
// or the last race. If no money of theirs moved, there is nothing to show.
func (d *Desk) Reckoning() error {
	r := office.Ask(d.Office, game.Sight.Reckoning)
	if len(r.Dues) == 0 {
		return nil
	}
	d.reckoned = r
	defer d.C.Save()()
	d.C.Help("Who pays whom", reckoningHelp)
	const layout = "%-5s %9s %10s %10s %9s %11s %s"
	ticked := map[engine.Tag]bool{}
	list := &crt.List{
		Area:   crt.Area(0, 4, crt.Width, 17),
		Header: fmt.Sprintf(layout, "TAG", "FEED,FEES", "PURSES", "PAY-OFFS", "SALES", "NET", "MARSHALL"),
		Fetch: Rows(func() []game.Due { return r.Dues }, func(due game.Due) crt.Row {
			b, row, task := due.Books, crt.Row{}, "on account"
			if due.Chips {
				task, row.Attr = "[ ] PAY "+figure(due.Notes()), Head
				if due.Net < 0 {
					task = "[ ] TAKE " + figure(-due.Notes())
				}
				if ticked[due.Tag] {
					task, row.Attr = "[X]"+task[3:], Plain
				}
			}
			row.Text = fmt.Sprintf(layout, due.Tag, figure(b.Feed+b.Fees), figure(b.Purses), figure(b.Wagering), figure(b.Sales), figure(due.Net), task)
			return row
		}),
		Moved: func(at int) {
			due := r.Dues[at]
			words := fmt.Sprintf("%s now has %v.", due.Tag, due.Before+due.Net)
			if due.Chips {
				words = "Chips: " + chipWords(due) + "."
			}
			d.C.Line(KeyRow-1, Note, words)
		},
	}
	d.C.Drain()
	return d.Pick(list, func() {
		d.Begin("WHO PAYS WHOM", "Enter Go on", "Space Tick off")
		d.C.Print(1, 2, Head, r.Title)
		d.C.Right(crt.Width-1, 2, Plain, "In dollars. A minus is paid to the Track.")
	}, func(key crt.Key) error {
		switch tag := r.Dues[list.At].Tag; key {
		case crt.Enter:
			return ErrDone
		case crt.Space:
			ticked[tag] = !ticked[tag]
			list.At++
		}
		return nil
	})
}

// figure writes a sum for a column: no dollar sign, and a dash for nothing.
func figure(sum money.Cents) string {
	if sum == 0 {
		return "-"
	}
	return strings.Replace(sum.String(), "$", "", 1)
}
