package screen

import (
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/internal/clubhouse/baron"
	"hhr/internal/clubhouse/baron/robot"
	"hhr/internal/screen/widgets"
)

// business runs a player's business menu until Esc, which gives crt.ErrEsc, or
// until they have the cash that they need, if that is not zero.
func (u *ui) business(s baron.Seat, need baron.Dollars) error {
	defer widgets.Open(u.c, "Business", help("business"))()
	g, at := u.g, 0
	for phase := g.Phase(); g.Phase() == phase && (need == 0 || g.Players[s].Cash < need); {
		m := &menu{title: "BUSINESS", at: at, hints: savingHints, options: []option{
			{label: g.Name(s)},
			{label: "Buy", do: func() error {
				return u.goodsMenu("BUY", s, u.buyHouses, u.buyLot, u.buyRides, u.buyCard)
			}},
			{label: "Sell", do: func() error {
				return u.goodsMenu("SELL", s, u.sellHouses, u.sellLot, u.sellRides, u.sellCard)
			}},
			{label: "Mortgage", do: func() error { return u.mortgage(s) }},
			{label: "Unmortgage", do: func() error { return u.unmortgage(s) }},
			{label: "Trade", do: func() error { return u.trade(s) }},
			{label: "View board", do: u.viewBoard},
		}}
		m.hidden = map[crt.Key]func() error{crt.F2: u.saveGame}
		others := slices.DeleteFunc(u.people(), func(other baron.Seat) bool { return other == s })
		switch {
		case need > 0:
			m.options[0].label = "Raise " + compact(need-g.Players[s].Cash, 9)
			if phase == baron.Owing && g.Actor() == s && !g.Insolvent() {
				m.options = append(m.options, option{label: "Raise for me", do: u.raiseForMe})
			}
		case len(others) > 0:
			m.options = append(m.options, option{label: "Other player", do: func() error {
				other, err := u.pickSeat("WHOSE BUSINESS?", others)
				if err == nil {
					s = other
				}
				return err
			}})
		}
		view := u.scene()
		view.seat = s
		if err := u.choose(view, m); m.closed || crt.SkipEsc(err) != nil {
			return err
		}
		at = m.at
	}
	return nil
}

// raiseDebt has a person pay what they owe, or go bankrupt after one chance.
func (u *ui) raiseDebt() error {
	g, debt := u.g, u.g.Debts.List[0]
	name := g.Name(debt.From)
	if g.Players[debt.From].Cash >= debt.Amount {
		return u.play(baron.Move{Verb: baron.Pay, Who: debt.From})
	}
	u.dropTypeahead()
	owes := fmt.Sprintf("%s owes %s %v", name, g.Name(debt.To), debt.Amount)
	u.messages = u.messages[:max(len(u.messages)-1, 0)] // The next one says it more fully.
	if g.Insolvent() {
		u.bell()
		most := g.Liquidity(debt.From)
		u.say(fmt.Sprintf("%s, can raise only %v, and is bankrupt! One chance is left: a deal.", owes, most))
	} else {
		u.say(owes + ", and must raise the cash.")
	}
	if err := u.business(debt.From, debt.Amount); !escaped(err) {
		return err
	}
	text, hints := owes+", and can raise it.", []string{"R Raise it for me", "Q Quit", "Esc Back"}
	if g.Insolvent() {
		text, hints = owes+", and cannot raise it. Go bankrupt?", []string{"Y Yes", "N No", "Q Quit"}
	}
	if u.match.CanUndo() {
		hints = slices.Insert(hints, 1, "U Undo")
	}
	u.draw(u.scene())
	key, err := u.c.Dialog("", text, hints...)
	switch key {
	case 'R':
		return u.raiseForMe()
	case 'Y':
		return u.play(baron.Move{Verb: baron.GoBankrupt, Who: debt.From})
	case 'U':
		return u.undo()
	case 'Q':
		return u.leave()
	}
	return err
}

// raiseForMe mortgages and sells as an automatic player would.
func (u *ui) raiseForMe() error {
	for debt := u.g.Debts.List[0]; u.g.Players[debt.From].Cash < debt.Amount; {
		if err := u.play(robot.Move(u.g)); err != nil {
			return err
		}
	}
	return nil
}

// goodsMenu offers the four kinds of thing that a player can buy, or sell.
func (u *ui) goodsMenu(title string, s baron.Seat, houses, lots, rides, cards func(baron.Seat) error) error {
	return u.submenu(title,
		option{label: "Houses", do: func() error { return houses(s) }},
		option{label: "Lots", do: func() error { return lots(s) }},
		option{label: "Free rides", do: func() error { return rides(s) }},
		option{label: "Jail cards", do: func() error { return cards(s) }},
	)
}

func (u *ui) mortgage(s baron.Seat) error {
	square, err := u.pickLot("MORTGAGE", u.g.Allowed(s, u.g.CanMortgage),
		"There is no lot to mortgage. The buildings on a colour must be sold first.")
	if err != nil {
		return err
	}
	return u.do(baron.Move{Verb: baron.Mortgage, Who: s, Square: square})
}

func (u *ui) unmortgage(s baron.Seat) error {
	square, err := u.pickLot("UNMORTGAGE", u.g.Allowed(s, u.g.CanRedeem), u.g.Name(s)+" has no mortgages.")
	if err != nil {
		return err
	}
	return u.do(baron.Move{Verb: baron.Redeem, Who: s, Square: square})
}
