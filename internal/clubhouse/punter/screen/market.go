package screen

import (
	"fmt"

	"hhr/crt"
	"hhr/engine/money"
	"hhr/internal/clubhouse/bookie"
	"hhr/internal/clubhouse/punter"
	"hhr/internal/screen/sound"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/paper"
)

var marketTable = paper.Table{
	{Head: "Form", Width: 6}, {Head: "Horse", Width: 15}, {Head: "Trainer", Width: 11},
	{Head: "Age-Wt", Width: 7, Right: true}, {Head: "Wins/Runs", Width: 9, Right: true},
	{Head: "Prize money", Width: 12, Right: true}, {Head: "Value", Width: 10, Right: true},
}

// A market is a list of horses that the player may deal in.
type market struct {
	verb, heading, empty string
	horses               func() []int
	note                 func(horse int) string
	can, deal            func(horse int) error
}

func (s *session) buyHorse() error {
	g := s.game
	return s.trade(market{
		verb: "Buy", heading: "Horses for sale", empty: "Nothing more is for sale until the next meeting.",
		horses: func() []int { return g.ForSale }, can: g.CanBuy, deal: g.Buy,
		note: func(int) string { return "A horse runs about once in two meetings, and its prize money is yours." },
	})
}

func (s *session) sellHorse() error {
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

func (s *session) trade(m market) error {
	g := s.game
	list := &crt.List{
		Area: crt.Rows(5, punter.MaxHorses+2), Header: marketTable.FormatHead(), Empty: m.empty, Attr: crt.White,
		Fetch: widgets.Rows(m.horses, s.marketRow),
		Moved: func(at int) { s.Line(20, crt.LightMagenta, m.note(m.horses()[at])) },
	}
	draw := func() {
		s.page(650, m.heading, s.cashNote(), help("market"))
		if len(m.horses()) == 0 {
			s.showKeys("F1 Help", "Esc Exit")
			return
		}
		s.showKeys("Enter "+m.verb, "F Form", "F1 Help", "Esc Exit")
	}
	return widgets.Pick(s.Console, list, draw, func(key crt.Key) (err error) {
		if list.Total == 0 {
			return nil
		}
		horse := m.horses()[list.At]
		h, value := &g.Horses[horse], bookie.Pounds(g.Value(horse))
		switch key.Upper() {
		case crt.Enter:
			question := fmt.Sprintf("%s %s for %s?", m.verb, h.Name, value)
			err = s.confirmMove(m.can(horse), question, sound.Gavel, func() error { return m.deal(horse) })
		case 'F':
			defer s.Save()()
			s.drawForm(h, "Value "+value, nil)
			s.showKeys("F1 Help", "Esc Back")
			_, err = s.Key()
		}
		return err
	})
}

func (s *session) marketRow(horse int) crt.Row {
	h := &s.game.Horses[horse]
	return crt.Row{Text: marketTable.Format(h.Figures(), h.Name, h.Trainer, fmt.Sprint(h.Age, "-", h.Weight),
		fmt.Sprint(h.Wins, "/", h.Runs), bookie.Pounds(h.PrizeMoney), bookie.Pounds(s.game.Value(horse)))}
}

var loanTable = paper.Table{
	{Width: 1, Gap: 1}, {Head: "Borrow", Width: 10, Right: true}, {Head: "Repay", Width: 14, Right: true},
	{Head: "After each race", Width: 18, Right: true},
}

func (s *session) takeLoan() error {
	g, sums := s.game, punter.Loans()
	if err := g.CanBorrow(); err != nil {
		loan := g.Player().Loan
		due := bookie.Pounds(loan.Instalment())
		return s.refuse(bookie.Refusef("%v The bank takes %s after each of the next %d races.", err, due, loan.Races))
	}
	s.page(660, "Loan", s.cashNote(), help("loan terms")+"\n\n"+help("loan"))
	s.Print(12, 6, crt.LightGreen, loanTable.FormatHead())
	s.Paragraph(crt.Area(12, 14, 56, 5), crt.LightCyan, help("loan terms"))
	s.showKeys("Enter Choose", "F1 Help", "Esc Cancel")
	picker := widgets.Numbered{
		Rows:  len(sums),
		Place: func(i int) crt.Rect { return crt.Rows(8+2*i, 1) },
		Wrong: func(message string) { s.Print(12, 20, crt.LightRed, message) },
		Draw: func(at int) {
			for i, sum := range sums {
				a, loan := crt.White, punter.NewLoan(sum)
				if i == at {
					a = bar
				}
				owed, due := bookie.Pounds(loan.Owed), bookie.Pounds(loan.Instalment())
				s.Print(12, 8+2*i, a, loanTable.Format(fmt.Sprint(i+1), bookie.Pounds(sum), owed, due)+" ")
			}
		},
	}
	if _, err := picker.Pick(s.Console); err != nil {
		return err
	}
	sum := sums[picker.At]
	return s.confirmMove(nil, "Borrow "+bookie.Pounds(sum)+"?", sound.Cash, func() error { return g.Borrow(sum) })
}
