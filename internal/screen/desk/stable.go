package desk

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/text/english"
)

const stableHelp = `Each column is one of today's races. A figure is what it costs to enter the horse there (K is a thousand dollars), and a + means that this includes a supplemental fee, because the horse is below the race's class. A dot is a race that it cannot enter. IN marks its entry.

A horse runs once a meet. A scratch gives half the fees back, until the first bet on that race is down. Every horse costs $50 in feed before each race, whether it runs or not.`

// gridRaces is how many races the stable has room for.
const gridRaces = 10

type stabled struct {
	engine.Horse
	game.Prospects
}

// Stable shows a player's horses, with the races that each can enter and the cost.
// From there they are entered, scratched and cashed in.
func (d *Desk) Stable(tag engine.Tag) error {
	defer d.C.Save()()
	d.C.Help("The stable", stableHelp)
	var owner game.Owner
	var first int // the race in the first column
	list := NewPaged(d, crt.List{Area: crt.Area(0, 4, crt.Width, 17), Empty: "No horses yet. A buys one at auction."},
		func(s game.Sight, from, n int) game.Page[stabled] {
			page := game.Page[stabled]{Total: len(owner.Stable)}
			for _, h := range owner.Stable[min(from, page.Total):min(from+n, page.Total)] {
				page.Items = append(page.Items, stabled{h, s.Prospects(h.ID)})
			}
			return page
		},
		func(h stabled) crt.Row { return h.row(first) })
	list.Moved = func(int) {
		if h, ok := list.Chosen(); ok {
			d.C.Fill(crt.Rows(KeyRow-2, 2), Plain, ' ')
			d.C.Paragraph(crt.Area(1, KeyRow-2, crt.Width-2, 2), Note, fmt.Sprintf("#%d %s (%s). %s", h.ID, h.Name, h.Owner, prospectWords(h.Prospects)))
		}
	}
	return d.Pick(&list.List, func() {
		v := d.View()
		owner, _ = d.Owner(tag)
		first = max(1, min(v.Race, len(v.Card)-gridRaces+1))
		list.Header = fmt.Sprintf("%-20s %6s", "HORSE", "CLASS")
		for race := first; race < first+gridRaces && race <= len(v.Card); race++ {
			list.Header += fmt.Sprintf("%4s ", fmt.Sprint("R", race))
		}
		d.Begin("THE STABLE", "E Enter a race", "S Scratch", "A Buy", "$ Cash in", "1 Its card", "Esc Back")
		x := d.C.Print(1, 2, SilksAttr(owner.Player.Silks), " "+string(tag)+" ")
		d.C.Print(x+1, 2, Bright, owner.Player.Name)
		d.C.Right(crt.Width-1, 2, Plain, fmt.Sprintf("Cash %v   Net worth %v", owner.Cash, owner.Worth))
	}, func(key crt.Key) error {
		switch h, ok := list.Chosen(); {
		case key == 'A':
			return d.Auction()
		case !ok:
		case key == 'E', key == crt.Enter:
			return d.chooseRace(h)
		case key == 'S':
			return d.Scratch(h.Horse)
		case key == '$':
			return d.cashIn(h.Horse)
		case key == '1':
			return d.HorseCard(h.ID)
		}
		return nil
	})
}

func (h stabled) row(first int) crt.Row {
	var cells strings.Builder
	for race := first; race < first+gridRaces && race <= len(h.Options); race++ {
		cell, more := "·", " "
		switch o := h.Options[race-1]; {
		case race == h.Entered:
			cell = "IN"
		case race == h.Ran:
			cell = "ran"
		case o.Refusal == "" && h.Entered == 0:
			if cell = Short(o.Entry.Cost()); o.Entry.Supplement > 0 {
				more = "+"
			}
		}
		fmt.Fprintf(&cells, "%4s%s", cell, more)
	}
	row := crt.Row{Text: fmt.Sprintf("%s %6d%s", crt.Abridge(h.Name, 20), h.Class, &cells), Attr: Bright}
	if h.Entered != 0 {
		row.Attr = Good
	} else if h.Ran != 0 {
		row.Attr = Plain
	}
	return row
}

// chooseRace offers a horse the races that are still open, the one that fits it best first.
func (d *Desk) chooseRace(h stabled) error {
	if h.Entered != 0 || h.Ran != 0 {
		return d.C.Alert(strings.ToUpper(h.Name), prospectWords(h.Prospects))
	}
	defer d.C.Save()()
	v := d.View()
	in := d.C.Window(crt.Centered(74, min(len(v.Card), 16)+3), Bright.On(crt.Blue), "A RACE FOR "+strings.ToUpper(h.Name))
	const layout = "%2v %-30.30s %2v %11s %10v %s"
	list := &crt.List{Area: in, Header: fmt.Sprintf(layout, "", "RACE", "F", "CLASS", "PURSE", " COST"), At: -1}
	var rows []crt.Row
	for i, o := range h.Options[:min(len(h.Options), len(v.Card))] {
		r, cost, attr := v.Card[i], " -", crt.DarkGray
		if o.Refusal == "" {
			cost, attr = " "+o.Entry.Cost().String(), Bright
			if list.At < 0 || o.Entry.Supplement == 0 && h.Options[list.At].Entry.Supplement > 0 {
				list.At = i
			}
		}
		rows = append(rows, crt.Row{Text: fmt.Sprintf(layout, i+1, r.Name, r.Furlongs, r.Band(), r.Purse, cost), Attr: attr})
	}
	list.Fetch = Rows(func() []crt.Row { return rows }, func(r crt.Row) crt.Row { return r })
	list.Moved = func(at int) {
		words, attr := Terms(v.Card[at].Conditions), Note
		if why := h.Options[at].Refusal; why != "" {
			words, attr = english.Sentence(errors.New(why)), Bad
		}
		d.C.Fill(crt.Rows(KeyRow-2, 2), Plain, ' ')
		d.C.Paragraph(crt.Area(1, KeyRow-2, crt.Width-2, 2), attr, words)
	}
	return d.Pick(list, func() { d.Keys("Enter Enter it", "Esc Back") }, func(key crt.Key) error {
		if key != crt.Enter {
			return nil
		}
		done, err := d.Enter(list.At+1, h.Horse)
		if done && err == nil {
			err = ErrDone
		}
		return err
	})
}

// Enter enters a horse in a race, once the user has seen the fees.
func (d *Desk) Enter(race int, h engine.Horse) (bool, error) {
	what := fmt.Sprintf("Enter %s in race %d.", h.Name, race)
	if card := d.View().Card; race <= len(card) && card[race-1].Claiming > 0 {
		what += fmt.Sprintf(" It is a claiming race: unless it wins, anyone may take it for %v. It is worth %v.", card[race-1].Claiming, h.Value())
	}
	if card := d.View().Card; race <= len(card) && len(card[race-1].Entries) >= engine.MaxField {
		what += fmt.Sprintf(" It has %d entries already, and only %d can run. Those shut out get their fees back.", len(card[race-1].Entries), engine.MaxField)
	}
	return d.Transact("ENTRY", what, game.Enter{Race: race, Horse: h.ID})
}

// Scratch takes a horse out of its race, once the user has seen what comes back.
func (d *Desk) Scratch(h engine.Horse) error {
	what := "Scratch " + h.Name + ". Half of any fees go back."
	if v := d.View(); v.Field != nil && v.Field.Posts.Size() == 2 && slices.ContainsFunc(v.Field.Starters, func(s game.Starter) bool { return s.Horse.ID == h.ID && !s.Scratched }) {
		what += " That leaves one runner, so THE RACE WILL BE VOID."
	}
	_, err := d.Transact("SCRATCH", what, game.Scratch{Horse: h.ID})
	return err
}

// CashIn asks for a horse, and sells it back to the Track.
func (d *Desk) CashIn() error {
	owned := d.Owned()
	if len(owned) == 0 {
		return d.C.Alert("CASH-IN", "There is no horse to cash in. Horses are bought at auction.")
	}
	f := d.Form("CASH-IN", "The Track buys any horse for 95% of its value.", 1)
	h := f.Horse("Horse", owned)
	if err := f.End(); err != nil {
		return crt.SkipEsc(err)
	}
	return d.cashIn(h)
}

func (d *Desk) cashIn(h engine.Horse) error {
	what := fmt.Sprintf("Sell %s back to the Track, for 95%% of its value of %v.", h.Name, h.Value())
	if race := office.Ask(d.Office, func(s game.Sight) int { return s.Prospects(h.ID).Entered }); race != 0 {
		what += fmt.Sprintf(" That scratches it from race %d.", race)
	}
	_, err := d.Transact("CASH-IN", what, game.CashIn{Horse: h.ID})
	return err
}
