package market

import (
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/ask"
	"hhr/internal/screen/help"
	"hhr/internal/screen/payments"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/paper"
)

var syndicateTable = paper.Table{
	{Head: "TAG", Width: 5}, {Head: "NAME", Width: 20}, {Head: "MEMBERS AND SHARES, THE MANAGER FIRST", Whole: true},
}

// Syndicates lists the syndicates, forms and dissolves them, and sells their shares.
func Syndicates(s *session.Session) error {
	defer s.Open(help.Syndicates.OrIf(s.View().League != nil, help.LeagueSyndicates))()
	list := session.NewList(crt.Rows(2, 15), syndicateTable, func(y game.Syndicate) crt.Row {
		return crt.Row{Text: syndicateTable.Format(string(y.Tag), y.Name, listMembers(y))}
	})
	list.Empty = "There are no syndicates. A forms one."
	list.About = func(y game.Syndicate) { s.Explain(18, 5, widgets.Note, listMembers(y)) }
	return s.Pick(&list.List, func() {
		list.Items = office.Ask(s.Office, game.Query.Syndicates)
		s.Begin("SYNDICATES", "A Form one", "S Sell shares", "D Dissolve", "Esc Back")
	}, func(key crt.Key) error {
		switch y, ok := list.Chosen(); {
		case key == 'A':
			return formSyndicate(s)
		case !ok:
		case key == 'S':
			return sellShares(s, y)
		case key == 'D':
			return payments.Confirm(s, "SYNDICATE", "Dissolve "+y.Name+".", game.Dissolve{Tag: y.Tag})
		}
		return nil
	})
}

func listMembers(y game.Syndicate) string {
	words := make([]string, len(y.Members))
	for i, m := range y.Members {
		words[i] = fmt.Sprintf("%s %d", m.Tag, m.Shares)
	}
	return strings.Join(words, ", ")
}

func formSyndicate(s *session.Session) error {
	const intro = "Name its members one by one, with their shares. A blank tag ends the list."
	f := ask.NewForm(s, "A NEW SYNDICATE", intro, 12)
	y := game.Syndicate{Name: f.Name("Its name", "")}
	y.Tag = f.NewTag("Its tag", y.Name)
	tag := f.OwnTag("Manager")
	for tag != "" && len(y.Members) < game.MaxMembers {
		shares := f.Number(fmt.Sprintf("  %s's shares", tag), 1, game.MaxShares, 1)
		y.Members = append(y.Members, game.Member{Tag: tag, Shares: shares})
		tag = f.Tag("Member", ask.Optional)
	}
	what := fmt.Sprintf("Form %s (%s), with shares: %s.", y.Name, y.Tag, listMembers(y))
	return propose(s, f, "SYNDICATE", what, game.Deal{Form: &y})
}

func sellShares(s *session.Session, y game.Syndicate) error {
	const intro = "The seller pays the Track 5% of the price or of the shares' value, whichever is more."
	f := ask.NewForm(s, "SHARES OF "+string(y.Tag), intro, 5)
	f.Say("Members and shares: " + crt.Abridge(listMembers(y), 40))
	sale := game.ShareSale{Syndicate: y.Tag, Seller: f.Tag("Seller", ask.Players), Buyer: f.Tag("Buyer", ask.Players)}
	own, all := y.Shares(sale.Seller)
	sale.Shares = f.Number("Shares", 1, all, max(own, 1))
	value := office.Ask(s.Office, func(q game.Query) money.Cents { return q.ShareValue(y, sale.Shares) })
	sale.Price = f.Dollars("Price", value.Floor(money.Dollar))
	what := fmt.Sprintf("%s sells %s %d of the %d shares of %s.", sale.Seller, sale.Buyer, sale.Shares, all, y.Name)
	return propose(s, f, "RE-SALE", what, game.Deal{Share: &sale})
}
