package desk

import (
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/text/cp437"
)

const syndicatesHelp = `A syndicate is an owner made of 2 to 100 players; a partnership is a small one. It has a tag of its own, under which it bids at auction and buys at a re-sale.

It holds no money. Every cost and every purse is split among its members by their shares, with the odd cents to its manager, who enters, rides and sells for it.

Shares sell like horses, with 5% to the Track. A syndicate with no horses can be dissolved.`

// Syndicates lists the syndicates, forms and dissolves them, and sells their shares.
func (d *Desk) Syndicates() error {
	defer d.C.Save()()
	d.C.Help("Syndicates", syndicatesHelp)
	var all []game.Syndicate
	list := &crt.List{Area: crt.Area(0, 2, crt.Width, 15), Empty: "There are no syndicates. A forms one.",
		Header: fmt.Sprintf("%-5s %-20s %s", "TAG", "NAME", "MEMBERS AND SHARES, THE MANAGER FIRST"),
		Fetch: Rows(func() []game.Syndicate { return all }, func(y game.Syndicate) crt.Row {
			return crt.Row{Text: fmt.Sprintf("%-5s %-20s %s", y.Tag, y.Name, memberWords(y))}
		}),
		Moved: func(at int) {
			d.C.Fill(crt.Rows(18, 5), Plain, ' ')
			d.C.Paragraph(crt.Area(1, 18, crt.Width-2, 5), Note, memberWords(all[at]))
		},
	}
	return d.Pick(list, func() {
		all = office.Ask(d.Office, game.Sight.Syndicates)
		d.Begin("SYNDICATES", "A Form one", "S Sell shares", "D Dissolve", "Esc Back")
	}, func(key crt.Key) error {
		switch {
		case key == 'A':
			return d.formSyndicate()
		case len(all) == 0:
		case key == 'S':
			return d.sellShares(all[list.At])
		case key == 'D':
			_, err := d.Transact("SYNDICATE", "Dissolve "+all[list.At].Name+".", game.Dissolve{Tag: all[list.At].Tag})
			return err
		}
		return nil
	})
}

func memberWords(y game.Syndicate) string {
	words := make([]string, len(y.Members))
	for i, m := range y.Members {
		words[i] = fmt.Sprintf("%s %d", m.Tag, m.Shares)
	}
	return strings.Join(words, ", ")
}

func (d *Desk) formSyndicate() error {
	f := d.Form("A NEW SYNDICATE", "Name its members one by one, with their shares. A blank tag ends the list.", 12)
	y := game.Syndicate{Name: f.Name("Its name", "")}
	y.Tag = f.NewTag("Its tag", Initials(y.Name))
	for tag := f.Own("Manager"); tag != "" && len(y.Members) < game.MaxMembers; tag = f.Tag("Member", Players|Nobody) {
		y.Members = append(y.Members, game.Member{Tag: tag, Shares: f.Number(fmt.Sprintf("  %s's shares", tag), 1, game.MaxShares, 1)})
	}
	return d.propose(f, "SYNDICATE", fmt.Sprintf("Form %s (%s), with shares: %s.", y.Name, y.Tag, memberWords(y)), game.Deal{Form: &y})
}

func (d *Desk) sellShares(y game.Syndicate) error {
	f := d.Form("SHARES OF "+string(y.Tag), "The seller pays the Track 5% of the price or of the shares' value, whichever is more.", 5)
	f.Say("Members and shares: " + crt.Abridge(memberWords(y), 40))
	sale := game.ShareSale{Syndicate: y.Tag, Seller: f.Tag("Seller", Players), Buyer: f.Tag("Buyer", Players)}
	own, all := y.Shares(sale.Seller)
	sale.Shares = f.Number("Shares", 1, all, max(own, 1))
	sale.Price = f.Dollars("Price", office.Ask(d.Office, func(s game.Sight) money.Cents { return s.ShareValue(y, sale.Shares) }).Floor(money.Dollar))
	what := fmt.Sprintf("%s sells %s %d of the %d shares of %s.", sale.Seller, sale.Buyer, sale.Shares, all, y.Name)
	return d.propose(f, "RE-SALE", what, game.Deal{Share: &sale})
}

// Initials suggests a tag for a name: JH for Jo Hill, and AMY for Amy.
func Initials(name string) string {
	words := strings.FieldsFunc(strings.ToUpper(cp437.ASCII(name)), func(r rune) bool { return r < 'A' || r > 'Z' })
	if len(words) == 1 {
		return words[0][:min(len(words[0]), 3)]
	}
	var initials string
	for _, word := range words[:min(len(words), 5)] {
		initials += word[:1]
	}
	return initials
}
