package marshall

import (
	"fmt"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/screen/desk"
)

const playersHelp = `A player has an ACCOUNT, which the computer keeps and pays by itself, or plays with CHIPS: then it keeps only a tally, and tells you what to collect and hand out. The print shop prints play money.

A tag is the initials on a betting slip. It names the player at every prompt.

Enter shows the player's stable, with the races that each horse can enter. C is the cashier, for all else about one player.`

// players lists the players, and is the way to their stables and to the cashier.
func (m *marshall) players() error {
	defer m.C.Save()()
	m.C.Help("Players", playersHelp)
	list := m.PlayerList()
	list.Empty = "There are no players yet. A adds one."
	draw := func() {
		m.Begin("PLAYERS AND CASHIER", "A Add", "Enter Stable", "C Cashier", "L Loan", "Y Syndicates", "/ Find", "Esc Back")
	}
	behind := func() { draw(); m.C.DrawList(&list.List) }
	if m.View().Players == 0 {
		if err := m.signUp(behind); crt.SkipEsc(err) != nil {
			return err
		}
	}
	return m.Pick(&list.List, draw, func(key crt.Key) error {
		switch s, ok := list.Chosen(); {
		case key == 'A':
			return m.signUp(behind)
		case !ok:
		case key == '/':
			return m.FindPlayer(list)
		default:
			defer m.MoveToPlayer(list, s.Player.Tag) // whose rank may change
			return m.seeTo(s, key)
		}
		return nil
	})
}

func (m *marshall) seeTo(s game.Standing, key crt.Key) error {
	switch key {
	case crt.Enter:
		return m.Stable(s.Player.Tag)
	case 'C':
		return m.cashier(s)
	case 'L':
		return m.Gift()
	case 'Y':
		return m.Syndicates()
	}
	return nil
}

// signUp adds players one after another, until a blank name.
func (m *marshall) signUp(behind func()) error {
	for chips := false; ; {
		behind()
		v := m.View()
		f := m.Form(fmt.Sprint("PLAYER ", v.Players+1), fmt.Sprintf("Each player starts with %v. A blank name ends the list.", v.Rules.Stake), 3)
		p := game.Player{Name: f.Text("Name", crt.Prompt{Limit: game.MaxPlayerName})}
		if p.Name == "" {
			return f.End()
		}
		p.Tag = f.NewTag("Tag", desk.Initials(p.Name))
		p.Chips = f.YesNo("Play with chips, and not an account that the computer keeps?", chips)
		if err := f.End(); err != nil {
			return err
		}
		chips = p.Chips
		receipt, err := m.Office.Do(game.Join{Player: p})
		if err != nil {
			return m.Refuse(err)
		}
		if p.Chips {
			if err := m.ShowPaid("STAKE", receipt); err != nil {
				return err
			}
		}
	}
}

func (m *marshall) cashier(s game.Standing) error {
	p := s.Player
	with := func(screen func(game.Player) error) func(*desk.Desk) error {
		return own(func() error { return screen(p) })
	}
	kind, away := "Switch to chips", "Mark as away"
	if p.Chips {
		kind = "Switch to an account"
	}
	if p.Away {
		away = "Mark as back"
	}
	return m.choose(fmt.Sprintf("%s (%s)", p.Name, p.Tag), []Item{
		{'S', "Statement", "What they have paid and collected.", own(func() error { return m.Statement(p.Tag) })},
		{'N', "Rename", "The tag stays.", with(m.Rename)},
		{'K', "Racing colours", "What their horses wear.", with(m.ChooseSilks)},
		{'C', kind, "The balance stays the same.", own(func() error { return m.switchKind(s) })},
		{'$', "Set their cash", "Stake them anew, or correct a tally.", own(func() error { return m.restake(s) })},
		{'D', "Cannot pay", "With chips: force them to cash in horses for a debt to the Track.", with(m.dun)},
		{'A', away, "A player who is away pays no feed and enters no race.", with(m.toggleAway)},
		{'X', "Retire", "Out of the game for good.", with(m.retire)},
	})
}

func (m *marshall) switchKind(s game.Standing) error {
	p := s.Player
	p.Chips = !p.Chips
	what := fmt.Sprintf("Collect all %s's chips. The account opens with the tally, %v.", p.Tag, s.Cash)
	if p.Chips {
		what = fmt.Sprintf("Hand %s %v in chips. The account becomes a tally.", p.Tag, s.Cash)
	}
	_, err := m.Transact("CASHIER", what, game.Amend{Player: p})
	return err
}

func (m *marshall) restake(s game.Standing) error {
	f := m.Form("SET THE CASH OF "+string(s.Player.Tag), fmt.Sprintf("It is %v now. The difference is the Track's.", s.Cash), 1)
	cash := f.Money("Cash", m.View().Rules.Stake)
	if err := f.End(); err != nil {
		return err
	}
	_, err := m.Transact("CASHIER", fmt.Sprintf("Set %s's cash to %v.", s.Player.Tag, cash), game.Restake{Tag: s.Player.Tag, Cash: cash})
	return err
}

func (m *marshall) dun(p game.Player) error {
	if err := m.Allowed(game.Dun{Tag: p.Tag}); err != nil {
		return m.Refuse(err)
	}
	f := m.Form(string(p.Tag)+" CANNOT PAY", "They must cash in horses until this is raised. 0 calls it off.", 1)
	owed := f.Dollars("Amount short", desk.NoUsual)
	if err := f.End(); err != nil {
		return err
	}
	return m.Dun(p.Tag, owed)
}

func (m *marshall) toggleAway(p game.Player) error {
	if p.Away = !p.Away; !p.Away {
		return m.Try(game.Amend{Player: p})
	}
	_, err := m.Transact("AWAY", fmt.Sprintf("%s pays no feed until marked as back. Any entries are withdrawn.", p.Name), game.Amend{Player: p})
	return err
}

func (m *marshall) retire(p game.Player) error {
	what := fmt.Sprintf("%s leaves the game for good. Their horses are cashed in, and their money goes back to the Track.", p.Name)
	_, err := m.Transact("RETIRE", what, game.Retire{Tag: p.Tag})
	return err
}
