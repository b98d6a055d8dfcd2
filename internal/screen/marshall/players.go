package marshall

import (
	"fmt"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/screen/accounts"
	"hhr/internal/screen/ask"
	"hhr/internal/screen/entries"
	"hhr/internal/screen/help"
	"hhr/internal/screen/market"
	"hhr/internal/screen/payments"
	"hhr/internal/screen/session"
	"hhr/internal/screen/signup"
	"hhr/internal/screen/widgets"
)

// players lists the players, and is the way to their stables and to the cashier.
func (m *marshall) players() error {
	s := m.Session
	defer s.Open(help.Players)()
	list := accounts.NewList(s)
	list.Empty = "There are no players yet. A adds one."
	draw := func() {
		s.Begin("PLAYERS AND CASHIER",
			"A Add", "Enter Stable", "C Cashier", "L Loan", "Y Syndicates", "/ Find", "Esc Back")
	}
	drawAll := func() {
		draw()
		s.C.DrawList(&list.List)
		s.C.Line(widgets.KeyRow-1, widgets.Plain, "") // the list's note would seem to be about the newcomer
	}
	if s.View().Players == 0 {
		if err := crt.SkipEsc(signup.Several(s, drawAll)); err != nil {
			return err
		}
	}
	return s.Pick(&list.List, draw, func(key crt.Key) error {
		chosen, ok := list.Chosen()
		switch {
		case key == 'A':
			return signup.Several(s, drawAll)
		case !ok:
			return nil
		case key == '/':
			return accounts.Find(s, list)
		}
		defer accounts.MoveTo(s, list, chosen.Player.Tag) // whose rank may change
		switch key {
		case crt.Enter:
			return entries.Stable(s, chosen.Player.Tag)
		case 'C':
			return m.cashier(chosen.Player)
		case 'L':
			return market.Gift(s)
		case 'Y':
			return market.Syndicates(s)
		}
		return nil
	})
}

// cashier is the menu of all that can be done about one player.
func (m *marshall) cashier(p game.Player) error {
	kind, away := "Switch to chips", "Mark as away"
	if p.Chips {
		kind = "Switch to an account"
	}
	if p.Away {
		away = "Mark as back"
	}
	var menu session.Menu
	add := func(key crt.Key, label string, act func(*session.Session, game.Player) error, note string) {
		menu.Add(key, label, func(s *session.Session) error { return act(s, p) }, note)
	}
	add('S', "Statement", accounts.Statement, "What they have paid and collected.")
	add('N', "Rename", accounts.Rename, "The tag stays.")
	add('K', "Racing colours", accounts.ChooseSilks, "What their horses wear.")
	add('C', kind, toggleChips, "The balance stays the same.")
	add('$', "Set their cash", setCash, "Stake them anew, or correct a tally.")
	add('D', "Cannot pay", m.demandDebt, "With chips: force them to cash in horses for a debt to the Track.")
	add('A', away, toggleAway, "A player who is away pays no feed and enters no race.")
	add('X', "Retire", retire, "Out of the game for good.")
	return menu.Popup(m.Session, fmt.Sprintf("%s (%s)", p.Name, p.Tag))
}

func retire(s *session.Session, p game.Player) error {
	const what = " leaves the game for good. Their horses are cashed in, and their money goes back to the Track."
	return payments.Confirm(s, "RETIRE", p.Name+what, game.Retire{Tag: p.Tag})
}

func toggleChips(s *session.Session, p game.Player) error {
	cash := s.Owner(p.Tag).Cash
	p.Chips = !p.Chips
	what := fmt.Sprintf("Collect all %s's chips. The account opens with the tally, %v.", p.Tag, cash)
	if p.Chips {
		what = fmt.Sprintf("Hand %s %v in chips. The account becomes a tally.", p.Tag, cash)
	}
	return payments.Confirm(s, "CASHIER", what, game.Amend{Player: p})
}

func setCash(s *session.Session, p game.Player) error {
	intro := fmt.Sprintf("It is %v now. The difference is the Track's.", s.Owner(p.Tag).Cash)
	f := ask.NewForm(s, "SET THE CASH OF "+string(p.Tag), intro, 1)
	cash := f.Money("Cash", s.View().Stake())
	if err := f.End(); err != nil {
		return err
	}
	what := fmt.Sprintf("Set %s's cash to %v.", p.Tag, cash)
	return payments.Confirm(s, "CASHIER", what, game.Restake{Tag: p.Tag, Cash: cash})
}

func toggleAway(s *session.Session, p game.Player) error {
	p.Away = !p.Away
	if !p.Away {
		return s.Try(game.Amend{Player: p})
	}
	what := p.Name + " pays no feed until marked as back. Any entries are withdrawn."
	if s.View().Night != nil {
		what = p.Name + " is not topped up until marked as back. Their horses still run."
	}
	return payments.Confirm(s, "AWAY", what, game.Amend{Player: p})
}
