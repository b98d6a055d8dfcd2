package screen

import (
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/internal/clubhouse/baron"
	"hhr/internal/clubhouse/baron/robot"
)

// business runs a player's business menu until Esc, which gives crt.ErrEsc, or
// until they have the cash that they need, if that is not zero.
func (t *table) business(s baron.Seat, need baron.Dollars) error {
	defer t.c.Save()()
	t.c.Help("Business", businessHelp)
	g, at, back := t.g, 0, false
	for phase := g.Phase(); g.Phase() == phase && (need == 0 || g.Players[s].Cash < need); {
		m := &menu{title: "BUSINESS", at: at, hints: savingHints, options: []option{
			{label: g.Name(s)},
			{label: "Buy", do: func() error { return t.buyMenu(s) }},
			{label: "Sell", do: func() error { return t.sellMenu(s) }},
			{label: "Mortgage", do: func() error { return t.mortgage(s) }},
			{label: "Unmortgage", do: func() error { return t.unmortgage(s) }},
			{label: "Trade", do: func() error { return t.trade(s) }},
			{label: "View board", do: t.viewBoard},
		}}
		m.hidden = map[crt.Key]func() error{crt.F2: t.saveGame, crt.Esc: func() error { back = true; return nil }}
		others := slices.DeleteFunc(t.rivals(s), func(s baron.Seat) bool { return g.Players[s].Auto })
		switch {
		case need > 0:
			m.options[0].label = "Raise " + compact(need-g.Players[s].Cash, 9)
			if phase == baron.Owing && g.Actor() == s && !g.Insolvent() {
				m.options = append(m.options, option{label: "Raise for me", do: t.raiseForMe})
			}
		case len(others) > 0:
			m.options = append(m.options, option{label: "Other player", do: func() error {
				other, err := t.pickSeat("WHOSE BUSINESS?", others)
				if err == nil {
					s = other
				}
				return err
			}})
		}
		view := t.scene()
		view.seat = s
		if err := crt.SkipEsc(t.choose(view, m)); err != nil {
			return err
		}
		if at = m.at; back {
			return crt.ErrEsc
		}
	}
	return nil
}

// raiseDebt has a person pay what they owe, or go bankrupt after one chance.
func (t *table) raiseDebt() error {
	g, debt := t.g, t.g.Debts.List[0]
	name := g.Name(debt.From)
	if g.Players[debt.From].Cash >= debt.Amount {
		return t.play(baron.Move{Verb: baron.Pay, Who: debt.From})
	}
	t.drain()
	owes := fmt.Sprintf("%s owes %s %v", name, g.Name(debt.To), debt.Amount)
	if t.news = t.news[:max(len(t.news)-1, 0)]; g.Insolvent() {
		t.bell()
		t.say(fmt.Sprintf("%s, can raise only %v, and is bankrupt! One chance is left: a deal.", owes, g.Liquidity(debt.From)))
	} else {
		t.say(owes + ", and must raise the cash.")
	}
	if err := t.business(debt.From, debt.Amount); !escaped(err) {
		return err
	}
	text, hints := owes+", and can raise it.", []string{"R Raise it for me", "Q Quit", "Esc Back"}
	if g.Insolvent() {
		text, hints = owes+", and cannot raise it. Go bankrupt?", []string{"Y Yes", "N No", "Q Quit"}
	}
	if t.match.CanUndo() {
		hints = slices.Insert(hints, 1, "U Undo")
	}
	t.draw(t.scene())
	key, err := t.c.Dialog("", text, hints...)
	switch key {
	case 'R':
		return t.raiseForMe()
	case 'Y':
		return t.play(baron.Move{Verb: baron.GoBankrupt, Who: debt.From})
	case 'U':
		return t.undo()
	case 'Q':
		return t.leave()
	}
	return err
}

// raiseForMe mortgages and sells as an automatic player would.
func (t *table) raiseForMe() error {
	for debt := t.g.Debts.List[0]; t.g.Players[debt.From].Cash < debt.Amount; {
		if err := t.play(robot.Move(t.g)); err != nil {
			return err
		}
	}
	return nil
}

func (t *table) buyMenu(s baron.Seat) error {
	return t.submenu("BUY",
		option{label: "Houses", do: func() error { return t.buyHouses(s) }},
		option{label: "Lots", do: func() error { return t.buyLot(s) }},
		option{label: "Free rides", do: func() error { return t.buyRides(s) }},
		option{label: "Jail cards", do: func() error { return t.buyCard(s) }},
	)
}

func (t *table) sellMenu(s baron.Seat) error {
	return t.submenu("SELL",
		option{label: "Houses", do: func() error { return t.sellHouses(s) }},
		option{label: "Lots", do: func() error { return t.sellLot(s) }},
		option{label: "Free rides", do: func() error { return t.sellRides(s) }},
		option{label: "Jail cards", do: func() error { return t.sellCard(s) }},
	)
}

// allowed returns the lots that pass one of the game's checks for a player.
func (t *table) allowed(s baron.Seat, check func(baron.Seat, int) error) baron.Set {
	return t.lots(func(square int) bool { return check(s, square) == nil })
}

func (t *table) mortgage(s baron.Seat) error {
	square, err := t.pickLot("MORTGAGE", t.allowed(s, t.g.CanMortgage),
		"There is no lot to mortgage. The buildings on a colour must be sold first.")
	if err != nil {
		return err
	}
	return t.do(baron.Move{Verb: baron.Mortgage, Who: s, Square: square})
}

func (t *table) unmortgage(s baron.Seat) error {
	square, err := t.pickLot("UNMORTGAGE", t.allowed(s, t.g.CanRedeem), t.g.Name(s)+" has no mortgages.")
	if err != nil {
		return err
	}
	return t.do(baron.Move{Verb: baron.Redeem, Who: s, Square: square})
}

func (t *table) buyHouses(s baron.Seat) error {
	g := t.g
	sites := t.allowed(s, g.CanBuild)
	if sites == 0 {
		t.say(t.whyNoSites(s))
		t.draw(t.scene())
		if _, err := t.askNumber("Houses (0 auctions one among the others)?", none, 0, 0); err != nil {
			return err
		}
		return t.auctionBuilding(s)
	}
	square, err := t.pickLot("BUILD ON", sites, "")
	if err != nil {
		return err
	}
	lots, room := t.spreadOver(square), 0
	for lot := range lots.All() {
		room += baron.Hotel - g.Lots[lot].Houses
	}
	n, err := t.askNumber(fmt.Sprintf("How many at %v each, from this lot on (0 auctions one)?", g.Board.HouseCost(square)), 1, 0, room)
	switch {
	case err != nil:
		return err
	case n == 0:
		return t.auctionBuilding(s)
	}
	return t.spread(baron.Move{Verb: baron.Build, Who: s, Square: square}, n, g.CanBuild)
}

func (t *table) whyNoSites(s baron.Seat) string {
	for square := range t.g.Owned(s).All() {
		if _, whole := t.g.Holding(square); whole && t.g.Board.Squares[square].Kind.IsColour() && t.g.Lots[square].Houses < baron.Hotel {
			return t.g.CanBuild(s, square).Error()
		}
	}
	return t.g.Name(s) + " has nowhere to build: that takes a whole colour."
}

func (t *table) sellHouses(s baron.Seat) error {
	square, err := t.pickLot("SELL FROM", t.allowed(s, t.g.CanDemolish), t.g.Name(s)+" has no buildings.")
	if err != nil {
		return err
	}
	n, err := t.askNumber(fmt.Sprintf("How many at %v each, from this lot on?", t.g.Board.HouseCost(square)/2), 1, 1, t.housesOn(t.spreadOver(square)))
	if err != nil {
		return err
	}
	return t.spread(baron.Move{Verb: baron.Demolish, Who: s, Square: square}, n, t.g.CanDemolish)
}

// spreadOver returns the lots that share an order for houses.
func (t *table) spreadOver(square int) baron.Set {
	if !t.g.Options.On(baron.EvenBuilding) {
		return baron.Only(square)
	}
	lots, _ := t.g.Holding(square)
	return lots
}

func (t *table) housesOn(lots baron.Set) int {
	n := 0
	for square := range lots.All() {
		n += t.g.Lots[square].Houses
	}
	return n
}

// spread builds or sells n houses, going round the colour from the move's lot
// to wherever the rules allow the next.
func (t *table) spread(m baron.Move, n int, check func(baron.Seat, int) error) error {
	lots := t.spreadOver(m.Square)
	for start := t.housesOn(lots); max(t.housesOn(lots)-start, start-t.housesOn(lots)) < n; {
		if done, err := t.try(m); !done {
			return err
		}
		for step := 1; step <= baron.Squares; step++ {
			if next := (m.Square + baron.Squares - step) % baron.Squares; lots.Has(next) && check(m.Who, next) == nil {
				m.Square = next
				break
			}
		}
	}
	return nil
}
