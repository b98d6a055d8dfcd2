package desk

import (
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/report"
)

const standingsHelp = `Players are ranked by net worth: their cash, their horses and shares at ten dollars a point of class, and any bets and entry fees on races not yet run.

For a player with chips, cash is the computer's tally of what they should be holding.`

// PlayerList returns the players by net worth, as a list for rows 2 to 21.
func (d *Desk) PlayerList() *Paged[game.Standing] {
	const layout = "%5v %-5s %-20s%15v %6v%15v %s"
	list := NewPaged(d, crt.List{
		Area:   crt.Area(0, 2, crt.Width, 19),
		Header: fmt.Sprintf(layout, "RANK", "TAG", "NAME", "CASH   ", "HORSES", "NET WORTH   ", ""),
		Empty:  "There are no players yet.",
	}, game.Sight.Standings, func(s game.Standing) crt.Row {
		row := crt.Row{Text: fmt.Sprintf(layout, s.Rank, s.Player.Tag, s.Player.Name, inColumn(s.Cash), s.Horses, inColumn(s.Worth), mark(s.Player))}
		if s.Player.Tag == d.Me() {
			row.Attr = Head
		}
		return row
	})
	list.Moved = func(int) {
		if s, ok := list.Chosen(); ok {
			d.C.Line(KeyRow-1, Note, "")
			x := d.C.Print(1, KeyRow-1, SilksAttr(s.Player.Silks), " "+string(s.Player.Tag)+" ")
			d.C.Print(x+1, KeyRow-1, Note, playerWords(s.Player))
		}
	}
	return list
}

// inColumn leaves room for the cents that a sum lacks, so that the dollars line up.
func inColumn(sum money.Cents) string {
	if sum.Whole() {
		return sum.String() + "   "
	}
	return sum.String()
}

func mark(p game.Player) string {
	switch {
	case p.Away:
		return "away"
	case p.Computer():
		return "computer"
	case p.Chips:
		return "chips"
	}
	return ""
}

func playerWords(p game.Player) string {
	words := []string{p.Name + " has an account"}
	switch {
	case p.Computer():
		words[0] = p.Name + " is a computer player"
	case p.Chips:
		words[0] = p.Name + " plays with chips"
	case p.Remote:
		words[0] = p.Name + " plays from the grandstand"
	}
	if p.Away {
		words = append(words, "is away")
	}
	return strings.Join(words, ", and ") + "."
}

// FindPlayer asks for a tag, and moves a PlayerList to that player.
func (d *Desk) FindPlayer(list *Paged[game.Standing]) error {
	f := d.Form("FIND A PLAYER", "Whom are you looking for?", 1)
	tag := f.Tag("Tag", Players)
	if err := f.End(); err != nil {
		return err
	}
	d.MoveToPlayer(list, tag)
	return nil
}

// MoveToPlayer puts a PlayerList's bar on a player, if they are still on it.
func (d *Desk) MoveToPlayer(list *Paged[game.Standing], tag engine.Tag) {
	if rank := office.Ask(d.Office, func(s game.Sight) int { return s.Rank(tag) }); rank > 0 {
		list.At = rank - 1
	}
}

// Standings lists the players by net worth.
func (d *Desk) Standings() error {
	defer d.C.Save()()
	d.C.Help("The standings", standingsHelp)
	list := d.PlayerList()
	return d.Pick(&list.List, func() {
		d.Begin("STANDINGS", "Enter Stable", "S Statement", "W Chart of worth", "/ Find", "Esc Back")
	}, func(key crt.Key) error {
		switch s, ok := list.Chosen(); {
		case !ok:
		case key == crt.Enter:
			defer d.MoveToPlayer(list, s.Player.Tag) // whose rank may change
			return d.Stable(s.Player.Tag)
		case key == 'S' && d.Marshall():
			return d.Statement(s.Player.Tag)
		case key == 'S':
			return d.Statement(d.Me())
		case key == 'W':
			return d.WorthChart(s.Player.Tag)
		case key == '/':
			return d.FindPlayer(list)
		}
		return nil
	})
}

// Statement shows a player's account.
func (d *Desk) Statement(tag engine.Tag) error {
	return d.Report("statement", report.Options{Owners: report.Owners{tag}})
}
