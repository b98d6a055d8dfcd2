package screen

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"hhr/crt"
	"hhr/internal/clubhouse/bookie"
	"hhr/internal/clubhouse/punter"
	"hhr/internal/text/paper"
)

var jockeyTable = paper.Table{
	{Head: "Name", Width: 12}, {Head: "Rides", Width: 6, Right: true}, {Head: "Wins", Width: 5, Right: true}, {Head: "Rate", Width: 5, Right: true},
	{Head: "Race", Width: 7, Right: true}, {Head: "Season", Width: 8, Right: true}, {Head: "  Status", Width: 27},
}

func strikeRate(j punter.Jockey) int { return 100 * j.Wins / max(j.Rides, 1) }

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
func (s *set) showJockeys() error {
	g := s.game
	order := make([]int, len(g.Jockeys))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(strikeRate(g.Jockeys[b]), strikeRate(g.Jockeys[a])) })
	list := &crt.List{Area: crt.Rows(5, 17), Header: heads(jockeyTable), Attr: crt.White}
	for {
		var rows []string
		for _, i := range order {
			j := g.Jockeys[i]
			rows = append(rows, jockeyTable.Format(j.Name, strconv.Itoa(j.Rides), strconv.Itoa(j.Wins), fmt.Sprint(strikeRate(j), "%"),
				bookie.Pounds(j.Fee()), bookie.Pounds(g.Retainer(i)), "  "+jockeyStatus(g, i)))
		}
		list.Fetch = crt.Lines(rows)
		s.page(670, "Jocks", s.purse(), jockeyHelp)
		s.foot("R Hire for this race", "S Retain for the season", "F1 Help", "Esc Exit")
		key, err := s.Pick(list)
		if err != nil || key == crt.Esc {
			return err
		}
		jockey := order[list.At]
		if key == crt.Enter {
			key, err = s.Dialog(g.Jockeys[jockey].Name, "For how long?", "R This race", "S The season", "Esc Neither")
		}
		switch key.Upper() {
		case 'R':
			err = s.hire(jockey)
		case 'S':
			err = s.retain(jockey)
		}
		if err != nil {
			return err
		}
	}
}

// hire offers the jockey each of the player's runners that lacks one.
func (s *set) hire(jockey int) error {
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
			return s.commit(g.Hire(jockey, stall))
		}
	}
	return nil
}

func (s *set) retain(jockey int) error {
	g := s.game
	if err := g.CanRetain(jockey); err != nil {
		return s.refuse(err)
	}
	question := fmt.Sprintf("Pay %s %s to ride your horses until the season ends?", g.Jockeys[jockey].Name, bookie.Pounds(g.Retainer(jockey)))
	if len(g.Owned(g.Turn)) == 0 {
		question += " You own none just now."
	}
	if yes, err := s.Confirm(question); err != nil || !yes {
		return err
	}
	return s.commit(g.Retain(jockey))
}
