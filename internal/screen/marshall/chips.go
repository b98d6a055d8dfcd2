package marshall

import (
	"fmt"
	"slices"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/ask"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/market"
	"hhr/internal/screen/payments"
	"hhr/internal/screen/session"
	"hhr/internal/text/english"
)

// reckoning returns what everyone paid and collected at the last close of entries, or the last race.
func (m *marshall) reckoning() payments.Reckoning { return office.Ask(m.Office, payments.Reckon) }

// showReckoning shows who pays whom, if a player's money moved or a bearer won.
func (m *marshall) showReckoning(r payments.Reckoning) error {
	if len(r.Dues) == 0 {
		return nil
	}
	m.reckoned = r.OfPlayers()
	return payments.Checklist(m.Session, r)
}

// showOnce is showReckoning, unless it has been shown already: chips that are asked for twice get paid twice.
func (m *marshall) showOnce(r payments.Reckoning) error {
	if r.Title == m.reckoned.Title && slices.Equal(r.OfPlayers().Dues, m.reckoned.Dues) {
		return nil
	}
	return m.showReckoning(r)
}

// showForcedSales shows, once, what was sold unasked to meet a debt in chips.
func (m *marshall) showForcedSales() error {
	if r := m.reckoning(); r.Title == game.ForcedSales {
		return m.showOnce(r)
	}
	return nil
}

// demandDebt asks how far a player with chips is short of a bill, and has them raise it.
func (m *marshall) demandDebt(s *session.Session, p game.Player) error {
	if err := s.Allowed(game.DemandDebt{Tag: p.Tag}); err != nil {
		return s.Refuse(err)
	}
	const intro = "They must cash in horses until this is raised. 0 calls it off."
	f := ask.NewForm(s, string(p.Tag)+" CANNOT PAY", intro, 1)
	owed := f.Dollars("Amount short", ask.NoUsual)
	if err := f.End(); err != nil {
		return err
	}
	horses := s.View().Register
	if done, err := s.Do(game.DemandDebt{Tag: p.Tag, Owed: owed}); !done || owed == 0 {
		return err
	}
	// The view may not list it: a debtor with only shares has met the debt already.
	debt := game.DebtDue{Debt: game.Debt{Tag: p.Tag, Owed: owed, Chips: true}}
	return m.collect([]game.DebtDue{debt}, horses)
}

// collect has some debts met, and then says what to do about chips. Before is the Register as it was.
func (m *marshall) collect(debts []game.DebtDue, before engine.Register) error {
	handOver, err := market.Liquidate(m.Session)
	if err == nil && len(m.View().Debts) == 0 {
		err = m.showForcedSales()
	}
	tasks := describe.Paragraphs(describe.Some(handOver), describe.Some(chipDebtsMet(m.View(), debts, before)))
	if err != nil || tasks == "" {
		return err
	}
	return m.C.Alert("CHIPS", tasks)
}

// chipDebtsMet reminds the Marshall of those debts in chips that have been raised.
func chipDebtsMet(now *game.View, debts []game.DebtDue, before engine.Register) (reminders []string) {
	for _, debt := range debts {
		same := func(other game.DebtDue) bool { return other.Tag == debt.Tag }
		if !debt.Chips || slices.ContainsFunc(now.Debts, same) {
			continue
		}
		var sold []string
		for _, was := range before.Select(func(h engine.Horse) bool { return h.Owner == debt.Tag }) {
			if h, _ := now.Register.Horse(was.ID); h.Owner == engine.Track {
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

// toHandOver returns r if the Marshall has chips or a bearer to pay, and otherwise nothing.
func toHandOver(r payments.Reckoning) payments.Reckoning {
	if r.ByHand() {
		return r
	}
	return payments.Reckoning{}
}
