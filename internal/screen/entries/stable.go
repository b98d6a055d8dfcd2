package entries

import (
	"cmp"
	"fmt"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/riding"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/help"
	"hhr/internal/screen/market"
	"hhr/internal/screen/racecard"
	"hhr/internal/screen/register"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
)

// gridRaces is how many races the stable has columns for.
const gridRaces = 10

// A stableRow is a horse, with the races that it can enter.
type stableRow struct {
	engine.Horse
	game.Prospects
	orders riding.Plan
}

// Stable shows a player's horses, with the races that each can enter and the cost.
// From there they are entered, scratched and cashed in.
func Stable(s *session.Session, tag engine.Tag) error {
	if s.View().Time != nil {
		return showTraining(s, tag)
	}
	league := s.PlaysLeague()
	defer s.Open(help.Stable.OrIf(league, help.LeagueStable))()
	var owner game.Owner
	var first int // the race in the first column
	lookUp := func(q game.Query, from, n int) game.Page[stableRow] {
		page := game.Page[stableRow]{Total: len(owner.Stable)}
		for _, h := range owner.Stable[min(from, page.Total):min(from+n, page.Total)] {
			page.Items = append(page.Items, stableRow{h, q.Prospects(h.ID), q.Orders(h.ID)})
		}
		return page
	}
	list := session.NewList(crt.Rows(4, 17), nil, func(h stableRow) crt.Row { return h.row(first, league) })
	list.PageFrom(s.Office, lookUp)
	list.Empty = "No horses yet. A buys one at auction."
	keys := []string{"E Enter a race", "S Scratch", "A Buy", "$ Cash in", "1 Its card", "Esc Back"}
	if league {
		list.Empty = "No horses yet. A lodges a sealed bid for one."
		keys = []string{"E Enter", "J Orders", "S Scratch", "A Buy", "$ Cash in", "1 Card", "Esc Back"}
	}
	list.About = func(h stableRow) {
		about := fmt.Sprintf("#%d %s (%s). %s", h.ID, h.Name, h.Owner, describe.Prospects(h.Prospects))
		if h.orders != riding.NoPlan {
			about += " Its jockey will " + h.orders.Words() + "."
		}
		s.Explain(widgets.KeyRow-2, 2, widgets.Note, about)
	}
	return s.Pick(&list.List, func() {
		v := s.View()
		owner = s.Owner(tag)
		first = max(1, min(v.Race, len(v.Card)-gridRaces+1))
		list.Header = fmt.Sprintf("%s %6s", nameCell("HORSE", "RIDE", league), "CLASS")
		for race := first; race < first+gridRaces && race <= len(v.Card); race++ {
			list.Header += fmt.Sprintf("%4s ", fmt.Sprint("R", race))
		}
		s.Begin("THE STABLE", keys...)
		DrawOwner(s.C, 2, tag, owner)
	}, func(key crt.Key) error {
		switch h, ok := list.Chosen(); {
		case key == 'A':
			return market.Auction(s)
		case !ok:
		case key == 'E', key == crt.Enter:
			return chooseRace(s, h, 0)
		case key == 'S':
			return Scratch(s, h.Horse)
		case key == 'J' && league:
			return Orders(s, h.Horse)
		case key == '$':
			return market.SellBack(s, h.Horse)
		case key == '1':
			return register.Card(s, h.ID)
		}
		return nil
	})
}

// DrawOwner draws an owner's colours, name and money on row y.
func DrawOwner(c *crt.Console, y int, tag engine.Tag, owner game.Owner) {
	x := c.Print(1, y, racecard.Silks(owner.Player.Silks), " "+string(tag)+" ")
	c.Print(x+1, y, widgets.Bright, owner.Player.Name)
	c.Right(crt.Width-1, y, widgets.Plain, fmt.Sprintf("Cash %v   Net worth %v", owner.Cash, owner.Worth))
}

// nameCell is the first column, in which a league makes room for the jockey's orders.
func nameCell(name, orders string, league bool) string {
	if league {
		return fmt.Sprintf("%s %-4s", widgets.Abridge(name, 15), orders)
	}
	return widgets.Abridge(name, 20)
}

func (h stableRow) row(first int, league bool) crt.Row {
	name := nameCell(h.Name, cmp.Or(string(h.orders), "-"), league)
	row := crt.Row{Text: fmt.Sprintf("%s %6d", name, h.Class), Attr: widgets.Bright}
	for race := first; race < first+gridRaces && race <= len(h.Options); race++ {
		cell, more := "·", " "
		switch o := h.Options[race-1]; {
		case race == h.Entered:
			cell = "IN"
		case race == h.Ran:
			cell = "ran"
		case o.Refusal == "" && h.Entered == 0:
			cell = describe.Short(o.Entry.Cost())
			if o.Entry.Supplement > 0 {
				more = "+"
			}
		}
		row.Text += fmt.Sprintf("%4s%s", cell, more)
	}
	if h.Entered != 0 {
		row.Attr = widgets.Good
	} else if h.Ran != 0 {
		row.Attr = widgets.Plain
	}
	return row
}
