package desk

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office"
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
	handed, err := d.liquidate()
	if errors.Is(err, errDebtMet) {
		err = nil
	}
	if err == nil && len(handed) > 0 {
		err = d.C.Alert("CHIPS", someOf(handed)+"\n\nThen collect what was owed.")
	}
	if _, owing := d.Debt(); err != nil || owing {
		return err
	}
	return d.ForcedSales()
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
		h := horses[list.At]
		if sure, err := d.C.Confirm(fmt.Sprintf("The Track pays %s %v for %s. Cash it in?", debt.Tag, h.CashIn(), h.Name)); !sure {
			return err
		}
		done, err := d.Do(game.CashIn{Horse: h.ID})
		if done && debt.Chips {
			handed = append(handed, fmt.Sprintf("Hand %s %v for %s.", debt.Tag, h.CashIn(), h.Name))
		}
		return err
	})
	return handed, err
}
