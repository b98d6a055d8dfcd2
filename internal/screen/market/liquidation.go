package market

import (
	"cmp"
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/help"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/paper"
	"hhr/internal/text/phrase"
)

// Debt returns the first debt that is this session's business, if there is one.
func Debt(s *session.Session) (game.DebtDue, bool) {
	for _, debt := range s.View().Debts {
		if s.IsMarshall() || debt.Tag == s.Me() {
			return debt, true
		}
	}
	return game.DebtDue{}, false
}

var careerDebt = help.Topic{Title: help.Liquidation.Title, Text: phrase.Help("market")("career-debt")}

var cashInTable = paper.Table{
	paper.Figures("ID#", 5), {Head: "HORSE", Width: 24}, paper.Figures("CLASS", 6), paper.Figures("CASH-IN", 12),
}

// Liquidate has horses chosen to be cashed in, until no debt is left or Esc.
// It returns a line for each sum that the Marshall must hand to a player with chips.
func Liquidate(s *session.Session) (handOver []string, err error) {
	defer s.Open(help.Liquidation.OrIf(inCareer(s), careerDebt))()
	defer s.Until(crt.ErrEsc, func(*game.View) bool {
		_, owing := Debt(s)
		return !owing
	})()
	var debt game.DebtDue
	list := session.NewList(crt.Area(12, 7, 56, 14), cashInTable, func(h engine.Horse) crt.Row {
		return describe.Row(cashInTable, widgets.Bright, h.ID, h.Name, h.Class, h.CashIn())
	})
	err = s.Pick(&list.List, func() {
		debt, _ = Debt(s)
		debtor := s.Owner(debt.Tag)
		list.Items = slices.Clone(debtor.Stable[:debtor.Horses])
		slices.SortStableFunc(list.Items, func(a, b engine.Horse) int { return cmp.Compare(a.Class, b.Class) })
		drawDebt(s, debtor.Player.Name, debt)
	}, func(key crt.Key) error {
		if key == 'L' && !inCareer(s) {
			return Gift(s)
		}
		h, ok := list.Chosen()
		if !ok || key != crt.Enter && key != '$' {
			return nil
		}
		debt := debt // news may bring the next debt up meanwhile
		sale := fmt.Sprintf("%s %v for %s%s", debt.Tag, h.CashIn(), h.Name, phrase.After(h.Name, "."))
		if sure, err := s.C.Confirm("The Track pays " + sale + " Cash it in?"); !sure {
			return err
		}
		done, err := s.Do(game.CashIn{Horse: h.ID})
		if done && debt.Chips {
			handOver = append(handOver, "Hand "+sale)
		}
		return err
	})
	return handOver, err
}

func drawDebt(s *session.Session, name string, debt game.DebtDue) {
	keys := []string{"Enter Cash it in", "L Loan or gift", "Esc Back"}
	if inCareer(s) {
		keys = []string{"Enter Cash it in", "Esc Back"}
	}
	s.Begin("FORCED LIQUIDATION", keys...)
	in := s.C.DoubleBox(crt.Rows(2, 4), widgets.Bad, "")
	short := fmt.Sprintf("%s (%s) is %v short, and must choose a horse to sell.", name, debt.Tag, debt.Owed)
	s.C.Center(in.Y, widgets.Bright, short)
	s.C.Center(in.Y+1, widgets.Head, "The cheapest goes by itself in "+s.Countdown(debt.Deadline))
}
