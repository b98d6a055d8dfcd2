// Package payments shows what a command will pay before it is given, and what it paid afterwards.
package payments

import (
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/session"
	"hhr/internal/text/english"
)

// Confirm shows what a command would pay and to whom, and gives it if the user
// says yes. Then it shows what was paid.
func Confirm(s *session.Session, title, what string, command game.Command) error {
	_, err := Transact(s, title, what, command)
	return err
}

// Transact is Confirm that also reports whether the command was carried out.
func Transact(s *session.Session, title, what string, command game.Command) (bool, error) {
	return TransactWith(s, title, what, command, func() error { return nil })
}

// TransactWith is Transact with a screen between the command and its receipt, for news that the receipt would spoil.
func TransactWith(s *session.Session, title, what string, command game.Command, news func() error) (bool, error) {
	quote, err := s.Office.Quote(command)
	if err != nil {
		return false, s.Refuse(err)
	}
	text := describe.Paragraphs(what, listPayments(quote, "pays"), question(s, command, quote))
	key, err := s.C.Dialog(title, text, "Y Yes", "N No")
	if err != nil || key != 'Y' {
		return false, err
	}
	receipt, err := s.Office.Do(command)
	if err != nil {
		return false, s.Refuse(err)
	}
	if err := news(); err != nil {
		return true, err
	}
	_, answer := command.(game.Answer)
	switch {
	case receipt.Offer != 0 && answer:
		return true, nil
	case receipt.Offer != 0:
		words := "It stands for " + offerLife(s.View()) + ". The list of offers shows the answer."
		return true, s.C.Alert("OFFER MADE", words)
	case onlyFeesOnAccount(receipt):
		return true, nil
	}
	return true, Show(s, title, receipt)
}

func offerLife(v *game.View) string {
	if v.League != nil {
		return english.Span(v.OfferLife)
	}
	return "five minutes"
}

// onlyFeesOnAccount reports whether a receipt is so routine that the screen behind says enough.
func onlyFeesOnAccount(r game.Receipt) bool {
	notable := func(due game.Due) bool { return due.Chips || due.Net != due.Books.Fees }
	return toBearer(r) == 0 && !slices.ContainsFunc(r.Dues, notable)
}

func toBearer(r game.Receipt) (sum money.Cents) {
	for _, e := range r.Payments {
		if e.To == money.Window {
			sum += e.Amount
		}
	}
	return sum
}

// Show says who has paid whom, and what chips must change hands, if any money moved.
func Show(s *session.Session, title string, r game.Receipt) error {
	var chips, balances []string
	if sum := toBearer(r); sum > 0 {
		chips = append(chips, fmt.Sprintf("CHIPS: hand the bearer %v.", sum))
	} else if len(r.Dues) == 0 {
		return nil
	}
	for _, due := range r.Dues {
		if due.Chips && s.IsMarshall() {
			chips = append(chips, chipLine(due))
		} else if s.IsMarshall() || due.Tag == s.Me() {
			balances = append(balances, balance(due))
		}
	}
	// A balance can be left out, but nothing that the Marshall must do by hand.
	const most = describe.MostLines
	title += ": DONE"
	paid := listPayments(r, "paid")
	for len(chips) > most {
		text := describe.Paragraphs(paid, describe.Some(chips[:most]))
		if key, err := s.C.Dialog(title, text, "Enter More", "Esc Skip the rest"); key != crt.Enter {
			return err
		}
		chips, paid = chips[most:], ""
	}
	if len(chips)+len(balances) > most && len(chips) > 0 {
		balances = nil
	}
	return s.C.Alert(title, describe.Paragraphs(paid, describe.Some(append(balances, chips...))))
}

func listPayments(r game.Receipt, verb string) string {
	var lines []string
	for _, e := range r.Payments {
		from, to := accountName(e.From), accountName(e.To)
		if from != to && e.From != money.Public && e.To != money.Public {
			from = strings.Replace(from, "the", "The", 1)
			lines = append(lines, fmt.Sprintf("%s %s %s %v. %s.", from, verb, to, e.Amount, e.Note))
		}
	}
	return describe.Some(lines)
}

func accountName(a money.Account) string {
	switch a {
	case money.Track, money.Stakes:
		return "the Track"
	case money.Window:
		return "the bearer"
	}
	return string(a)
}

func balance(due game.Due) string { return fmt.Sprintf("%s now has %v.", due.Tag, due.Before+due.Net) }

// ChipTasks lists what the Marshall must do by hand for a receipt's players.
func ChipTasks(r game.Receipt) (tasks []string) {
	for _, due := range r.Dues {
		if due.Chips {
			tasks = append(tasks, chipLine(due))
		}
	}
	return tasks
}

func chipLine(due game.Due) string { return "CHIPS: " + chipTask(due) + "." }

// chipTask tells the Marshall what to do with a player's play money.
func chipTask(due game.Due) string {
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
