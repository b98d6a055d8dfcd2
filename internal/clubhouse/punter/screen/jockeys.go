package screen

import (
	"fmt"
	"strconv"

	"hhr/crt"
	"hhr/internal/clubhouse/bookie"
	"hhr/internal/clubhouse/punter"
	"hhr/internal/screen/sound"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/paper"
)

var jockeyTable = paper.Table{
	{Head: "Name", Width: 12}, {Head: "Rides", Width: 6, Right: true}, {Head: "Wins", Width: 5, Right: true},
	{Head: "Rate", Width: 5, Right: true}, {Head: "Race", Width: 7, Right: true},
	{Head: "Season", Width: 8, Right: true}, {Head: "Status", Width: 25, Gap: 2},
}

func jockeyStatus(g *punter.Game, jockey int) string {
	if by := g.Jockeys[jockey].RetainedBy; by != punter.Nobody {
		return "Retained by " + g.Players[by].Name
	}
	if stall := g.Mount(jockey); stall != punter.Nobody {
		return "Rides " + g.Horse(stall).Name
	}
	return "Available"
}

// showJockeys lists the jockeys, the best strike rate first.
func (s *session) showJockeys() error {
	g := s.game
	order := g.JockeysByRate()
	list := &crt.List{Area: crt.Rows(5, 17), Header: jockeyTable.FormatHead(), Attr: crt.White}
	list.Fetch = widgets.Rows(func() []int { return order }, s.jockeyRow)
	draw := func() {
		s.page(670, "Jocks", s.cashNote(), help("jockey"))
		s.showKeys("R Hire for this race", "S Retain for the season", "F1 Help", "Esc Exit")
	}
	return widgets.Pick(s.Console, list, draw, func(key crt.Key) (err error) {
		jockey := order[list.At]
		if key == crt.Enter {
			key, err = s.Dialog(g.Jockeys[jockey].Name, "For how long?", "R This race", "S The season", "Esc Neither")
		}
		switch key.Upper() {
		case 'R':
			return s.hire(jockey)
		case 'S':
			return s.retain(jockey)
		}
		return err
	})
}

func (s *session) jockeyRow(jockey int) crt.Row {
	g, j := s.game, s.game.Jockeys[jockey]
	return crt.Row{Text: jockeyTable.Format(j.Name, strconv.Itoa(j.Rides), strconv.Itoa(j.Wins),
		fmt.Sprint(j.Rate(), "%"), bookie.Pounds(j.Fee()), bookie.Pounds(g.Retainer(jockey)), jockeyStatus(g, jockey))}
}

// hire offers the jockey each of the player's runners that lacks one.
func (s *session) hire(jockey int) error {
	g := s.game
	if err := g.CanHire(jockey); err != nil {
		return s.refuse(err)
	}
	for _, stall := range g.Unbooked(g.Turn) {
		j := g.Jockeys[jockey]
		yes, err := s.Confirm(fmt.Sprintf("Pay %s %s to ride %s?", j.Name, bookie.Pounds(j.Fee()), g.Horse(stall).Name))
		if err != nil {
			return err
		}
		if yes {
			return s.commit(g.Hire(jockey, stall), sound.Cash)
		}
	}
	return nil
}

func (s *session) retain(jockey int) error {
	g := s.game
	fee := bookie.Pounds(g.Retainer(jockey))
	question := fmt.Sprintf("Pay %s %s to ride your horses until the season ends?", g.Jockeys[jockey].Name, fee)
	if len(g.Owned(g.Turn)) == 0 {
		question += " You own none just now."
	}
	return s.confirmMove(g.CanRetain(jockey), question, sound.Cash, func() error { return g.Retain(jockey) })
}
