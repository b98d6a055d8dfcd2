package desk

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/text/english"
)

const liquidationHelp = `Nobody may owe the Track money. An owner who cannot pay cashes in horses until the debt is met, and keeps what is left over. No entries close until then.

If the owner has not chosen in 60 seconds, the cheapest horse goes first. A loan from another player will do as well as a sale.`

// Debt returns the first debt that is this desk's business, if there is one.
func (d *Desk) Debt() (game.DebtDue, bool) {
	debts := d.View().Debts
	if i := slices.IndexFunc(debts, func(debt game.DebtDue) bool { return d.Marshall() || debt.Tag == d.Me() }); i >= 0 {
		return debts[i], true
	}
	return game.DebtDue{}, false
}

var errDebtMet = errors.New("the debt is met")

// Liquidate has horses chosen to be cashed in, until no debt is left or Esc.
func (d *Desk) Liquidate() error {
	v := d.View()
	return d.raise(v.Debts, v.Register)
}

// Dun says that a player with chips is short of a bill, and has them raise it.
func (d *Desk) Dun(tag engine.Tag, owed money.Cents) error {
	horses := d.View().Register
	if done, err := d.Do(game.Dun{Tag: tag, Owed: owed}); !done || owed == 0 {
		return err
	}
	// A debtor with only shares has met the debt already.
	return d.raise([]game.DebtDue{{Debt: game.Debt{Tag: tag, Owed: owed, Chips: true}}}, horses)
}

// raise sees some debts met. The Register is as it was before.
func (d *Desk) raise(debts []game.DebtDue, before engine.Register) error {
	handed, err := d.liquidate()
	if errors.Is(err, errDebtMet) {
		err = nil
	}
	if _, owing := d.Debt(); err == nil && !owing {
		err = d.ForcedSales()
	}
	if tasks := paragraphs(someOf(handed), someOf(d.chipDebtsMet(debts, before))); err == nil && tasks != "" {
		err = d.C.Alert("CHIPS", tasks)
	}
	return err
}

// chipDebtsMet reminds the Marshall of those debts in chips that have now been raised.
func (d *Desk) chipDebtsMet(debts []game.DebtDue, before engine.Register) (reminders []string) {
	now := d.View()
	for _, debt := range debts {
		if !debt.Chips || !d.Marshall() || slices.ContainsFunc(now.Debts, func(still game.DebtDue) bool { return still.Tag == debt.Tag }) {
			continue
		}
		var sold []string
		for _, h := range before {
			if h.Owner != debt.Tag {
				continue
			}
			if h, _ = now.Register.Horse(h.ID); h.Owner == engine.Track {
				sold = append(sold, h.Name)
			}
		}
		words := fmt.Sprintf("%s was %v short of a bill", debt.Tag, debt.Owed)
		if len(sold) > 0 {
			words += ", and has sold " + english.List(sold)
		}
		reminders = append(reminders, words+". See that the bill is paid; the rest is theirs.")
	}
	return reminders
}

// ForcedSales shows the Marshall, once, what was sold unasked to meet a debt in chips.
func (d *Desk) ForcedSales() error {
	if !d.Marshall() || office.Ask(d.Office, game.Sight.Reckoning).Title != game.ForcedSales {
		return nil
	}
	return d.NewReckoning()
}

// liquidate returns what the Marshall must hand over to players with chips.
func (d *Desk) liquidate() (handed []string, err error) {
	defer d.C.Save()()
	d.C.Help("Forced liquidation", liquidationHelp)
	var debt game.DebtDue
	var horses []engine.Horse
	defer d.C.Guard(func() error {
		if _, owing := d.Debt(); !owing {
			return errDebtMet
		}
		return nil
	})()
	const layout = "%5v %-24s %6v %12v"
	list := &crt.List{Area: crt.Area(12, 7, 56, 14), Header: fmt.Sprintf(layout, "ID#", "HORSE", "CLASS", "CASH-IN"),
		Fetch: Rows(func() []engine.Horse { return horses }, func(h engine.Horse) crt.Row {
			return crt.Row{Text: fmt.Sprintf(layout, h.ID, h.Name, h.Class, h.CashIn()), Attr: Bright}
		})}
	err = d.Pick(list, func() {
		debt, _ = d.Debt()
		owner, _ := d.Owner(debt.Tag)
		horses = slices.SortedStableFunc(slices.Values(owner.Stable[:owner.Horses]), func(a, b engine.Horse) int { return cmp.Compare(a.Class, b.Class) })
		d.Begin("FORCED LIQUIDATION", "Enter Cash it in", "L Loan or gift", "Esc Back")
		in := d.C.DoubleBox(crt.Rows(2, 4), Bad, "")
		d.C.Center(in.Y, Bright, fmt.Sprintf("%s (%s) is %v short, and must choose a horse to sell.", owner.Player.Name, debt.Tag, debt.Owed))
		d.C.Center(in.Y+1, Head, "The cheapest goes by itself in "+d.Countdown(debt.Deadline))
	}, func(key crt.Key) error {
		if key == 'L' {
			return d.Gift()
		}
		if key != crt.Enter && key != '$' || len(horses) == 0 {
			return nil
		}
		h, debtor := horses[list.At], debt // news may bring the next debt up meanwhile
		if sure, err := d.C.Confirm(fmt.Sprintf("The Track pays %s %v for %s. Cash it in?", debtor.Tag, h.CashIn(), h.Name)); !sure {
			return err
		}
		done, err := d.Do(game.CashIn{Horse: h.ID})
		if done && debtor.Chips {
			handed = append(handed, fmt.Sprintf("Hand %s %v for %s.", debtor.Tag, h.CashIn(), h.Name))
		}
		return err
	})
	return handed, err
}
