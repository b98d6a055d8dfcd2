package screen

import (
	"fmt"

	"hhr/crt"
	"hhr/engine/money"
	"hhr/internal/clubhouse/bookie"
	"hhr/internal/clubhouse/bookie/betscreen"
	"hhr/internal/clubhouse/punter"
	"hhr/internal/text/paper"
)

var marketTable = paper.Table{
	{Head: "Form", Width: 6}, {Head: "Horse", Width: 15}, {Head: "Trainer", Width: 11}, {Head: "Age-Wt", Width: 7, Right: true},
	{Head: "Wins/Runs", Width: 9, Right: true}, {Head: "Prize money", Width: 12, Right: true}, {Head: "Value", Width: 10, Right: true},
}

func (s *set) purse() string {
	return s.game.Player().Name + " has " + bookie.Pounds(s.game.Player().Cash)
}

// A market is a list of horses that the player may deal in.
type market struct {
	verb, heading, empty string
	horses               func() []int
	note                 func(horse int) string
	can, deal            func(horse int) error
}

func (s *set) buyHorse() error {
	g := s.game
	return s.trade(market{
		verb: "Buy", heading: "Horses for sale", empty: "Nothing more is for sale until the next meeting.",
		horses: func() []int { return g.ForSale }, can: g.CanBuy, deal: g.Buy,
		note: func(int) string { return "A horse runs about once in two meetings, and its prize money is yours." },
	})
}

func (s *set) sellHorse() error {
	g := s.game
	return s.trade(market{
		verb: "Sell", heading: "Your horses", empty: "You own no horses.",
		horses: func() []int { return g.Owned(g.Turn) }, can: g.CanSell, deal: g.Sell,
		note: func(horse int) string {
			paid := g.Horses[horse].Paid
			note := fmt.Sprintf("You paid %s. Selling now would %s.", bookie.Pounds(paid), outcome(g.Value(horse)-paid))
			if n := g.Engagement(horse); n > 0 {
				note += fmt.Sprintf(" Runs in race %d.", n)
			}
			return note
		},
	})
}

// outcome says what a sale would do for its seller.
func outcome(gain money.Cents) string {
	switch {
	case gain > 0:
		return "make " + bookie.Pounds(gain) + " profit"
	case gain < 0:
		return "lose " + bookie.Pounds(-gain)
	}
	return "break even"
}

func (s *set) trade(m market) error {
	g := s.game
	list := &crt.List{Area: crt.Area(0, 5, crt.Width, punter.MaxHorses+2), Header: heads(marketTable), Empty: m.empty}
	for {
		horses := m.horses()
		rows := make([]string, len(horses))
		for i, horse := range horses {
			h := &g.Horses[horse]
			rows[i] = marketTable.Format(h.Figures(), h.Name, h.Trainer, fmt.Sprint(h.Age, "-", h.Weight),
				fmt.Sprint(h.Wins, "/", h.Runs), bookie.Pounds(h.PrizeMoney), bookie.Pounds(g.Value(horse)))
		}
		list.Fetch, list.Attr = crt.Lines(rows), crt.White
		list.Moved = func(at int) { s.Line(20, crt.LightMagenta, m.note(horses[at])) }
		s.page(650, m.heading, s.purse(), marketHelp)
		s.foot("Enter "+m.verb, "F Form", "F1 Help", "Esc Exit")
		key, err := s.Pick(list)
		switch {
		case err != nil || key == crt.Esc:
			return err
		case key == crt.Enter:
			err = s.deal(m, horses[list.At])
		case key.Upper() == 'F' && len(horses) > 0:
			s.drawForm(&g.Horses[horses[list.At]], "Value "+bookie.Pounds(g.Value(horses[list.At])), nil)
			s.foot("F1 Help", "Esc Back")
			_, err = s.Key()
		}
		if err != nil {
			return err
		}
	}
}

func (s *set) deal(m market, horse int) error {
	if err := m.can(horse); err != nil {
		return s.refuse(err)
	}
	yes, err := s.Confirm(fmt.Sprintf("%s %s for %s?", m.verb, s.game.Horses[horse].Name, bookie.Pounds(s.game.Value(horse))))
	if err != nil || !yes {
		return err
	}
	return s.commit(m.deal(horse))
}

func (s *set) takeLoan() error {
	g, sums := s.game, punter.Loans()
	if err := g.CanBorrow(); err != nil {
		loan := g.Player().Loan
		return s.Alert("SORRY", fmt.Sprintf("%v The bank takes %s after each of the next %d races.", err, bookie.Pounds(loan.Instalment()), loan.Races))
	}
	s.page(660, "Loan", s.purse(), loanHelp)
	const row = " %s %10s %14s %18s "
	s.Printf(12, 6, crt.LightGreen, row, " ", "Borrow", "Repay", "After each race")
	s.Paragraph(crt.Area(12, 14, 56, 5), crt.LightCyan, loanTerms)
	s.foot("Enter Choose", "F1 Help", "Esc Cancel")
	picker := betscreen.Picker{
		Rows:  len(sums),
		Place: func(i int) crt.Rect { return crt.Rows(8+2*i, 1) },
		Wrong: func(message string) { s.Print(12, 20, crt.LightRed, message) },
		Draw: func(at int) {
			for i, sum := range sums {
				a, loan := crt.White, punter.NewLoan(sum)
				if i == at {
					a = bar
				}
				s.Printf(12, 8+2*i, a, row, fmt.Sprint(i+1), bookie.Pounds(sum), bookie.Pounds(loan.Owed), bookie.Pounds(loan.Instalment()))
			}
		},
	}
	if _, err := picker.Pick(s.Console); err != nil {
		return err
	}
	if yes, err := s.Confirm("Borrow " + bookie.Pounds(sums[picker.At]) + "?"); err != nil || !yes {
		return err
	}
	return s.commit(g.Borrow(sums[picker.At]))
}
