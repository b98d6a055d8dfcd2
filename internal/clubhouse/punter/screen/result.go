package screen

import (
	"fmt"
	"slices"
	"strconv"

	"hhr/crt"
	"hhr/internal/clubhouse/bookie"
	"hhr/internal/clubhouse/bookie/betscreen"
	"hhr/internal/clubhouse/punter"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

var resultTable = paper.Table{
	{Head: "", Width: 3}, {Head: "No", Width: 3, Right: true}, {Head: "Horse", Width: 16}, {Head: "Jockey", Width: 12},
	{Head: "Odds", Width: 6, Right: true}, {Head: "Prize", Width: 10, Right: true}, {Head: "  Owner", Width: 12},
}

func (s *set) showResult() error {
	g := s.game
	s.racePage(680, "The result", resultHelp)
	s.Print(2, 4, crt.LightGreen, heads(resultTable))
	prizes := g.Race().Prizes()
	for i, stall := range g.Finish {
		h, a, prize, owner := g.Horse(stall), crt.LightCyan, "", ""
		if i < len(prizes) {
			a, prize = []crt.Attr{crt.Yellow, crt.White, crt.White}[i], bookie.Pounds(prizes[i])
		}
		if h.Owner != punter.Nobody {
			owner = "  " + g.Players[h.Owner].Name
		}
		s.Print(2, 5+i, a, resultTable.Format(english.Ordinal(i+1), strconv.Itoa(stall+1), h.Name, g.Jockey(stall).Name, g.Card[stall].Odds.String(), prize, owner))
	}
	forecast := punter.Forecast(g.Card[g.Finish[0]].Odds, g.Card[g.Finish[1]].Odds)
	s.Print(2, 5+len(g.Finish), crt.LightMagenta, "The forecast returns "+bookie.Pounds(forecast.Returns(bookie.Pound))+" for £1.")
	if slices.ContainsFunc(g.Account, func(item punter.Item) bool { return item.Sum > 0 }) {
		s.Bell()
	}
	if _, err := s.showAccount(7+len(g.Finish), "Enter Go on"); err != nil {
		return err
	}
	g.Continue()
	if err := s.save(); err != nil {
		return err
	}
	return s.record()
}

// accountRows lists what has just happened to each player's money.
func accountRows(g *punter.Game) (rows []crt.Row) {
	for player, p := range g.Players {
		name := p.Name
		add := func(a crt.Attr, text, sum string) {
			rows = append(rows, crt.Row{Text: fmt.Sprintf("%-11s%-51s%14s", name, text, sum), Attr: a})
			name = ""
		}
		for _, item := range g.Account {
			switch {
			case item.Player != player:
			case item.Sum == 0:
				add(crt.LightCyan, item.Text, "")
			default:
				add(betscreen.Tint(item.Sum), item.Text, bookie.Signed(item.Sum))
			}
		}
		if !p.Out && (g.Phase == punter.WeighedIn || name == "") {
			add(crt.White, "Cash in hand", bookie.Pounds(p.Cash))
		}
	}
	return rows
}

// showAccount shows the account from row y down, a screenful at a time, and
// returns the key that dismissed the last. Esc gives crt.ErrEsc.
func (s *set) showAccount(y int, hints ...string) (crt.Key, error) {
	area := crt.Rows(y, 23-y)
	for rows := accountRows(s.game); ; rows = rows[area.H:] {
		s.wipe(area)
		for i, row := range rows[:min(len(rows), area.H)] {
			s.Print(2, y+i, row.Attr, row.Text)
		}
		more := len(rows) > area.H
		if s.foot(slices.Concat(hints, []string{"F1 Help", "Esc Title page"})...); more {
			s.foot("Enter More", "F1 Help", "Esc Title page")
		}
		keys := []crt.Key{crt.Enter, crt.Space, crt.Click}
		if !more && slices.Contains(hints, retireHint) {
			keys = append(keys, 'Q')
		}
		key, err := s.Choose(keys...)
		if key == crt.Esc {
			err = crt.ErrEsc
		}
		if err != nil || !more {
			return key, err
		}
	}
}
