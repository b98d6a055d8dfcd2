// Package accounts has the screens about players: the standings, statements, names and colours.
package accounts

import (
	"cmp"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/report"
	"hhr/internal/screen/ask"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/entries"
	"hhr/internal/screen/help"
	"hhr/internal/screen/racecard"
	"hhr/internal/screen/session"
	"hhr/internal/screen/trend"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/paper"
)

// Standings lists the players by net worth, with any guests who have left a race night.
func Standings(s *session.Session) error {
	defer s.Open(help.Standings.ThenIf(s.View().Time != nil, help.FarmWorth))()
	list := NewList(s)
	list.PageFrom(s.Office, game.Query.FullStandings)
	moveTo := func(tag engine.Tag) {
		row := office.Ask(s.Office, func(q game.Query) int { return q.RowInFullStandings(tag) })
		if row >= 0 {
			list.At = row
		}
	}
	return s.Pick(&list.List, func() {
		s.Begin("STANDINGS", "Enter Stable", "S Statement", "W Chart of worth", "/ Find", "Esc Back")
	}, func(key crt.Key) error {
		switch chosen, ok := list.Chosen(); {
		case !ok:
		case key == '/':
			return find(s, moveTo)
		case key == 'S':
			return Statement(s, chosen.Player)
		case chosen.Player.Retired && (key == crt.Enter || key == 'W'):
			return s.C.Alert("GONE HOME", about(chosen.Player))
		case key == crt.Enter:
			defer moveTo(chosen.Player.Tag) // whose rank may change
			return entries.Stable(s, chosen.Player.Tag)
		case key == 'W':
			return trend.Worth(s, chosen.Player.Tag)
		}
		return nil
	})
}

// Statement shows the Marshall a player's account. A player sees only their own.
func Statement(s *session.Session, p game.Player) error {
	return s.Report("statement", report.Options{Owners: report.Owners{cmp.Or(s.Me(), p.Tag)}})
}

var standingsTable = paper.Table{
	paper.Figures("RANK", 5), {Head: "TAG", Width: 5}, {Head: "NAME", Width: 20}, paper.Figures("CASH   ", 14),
	paper.Figures("HORSES", 6), paper.Figures("NET WORTH   ", 14), {Whole: true},
}

// NewList returns the players by net worth, on rows 2 to 22, with the bar on the leader.
func NewList(s *session.Session) *session.List[game.Standing] {
	list := session.NewList(crt.Rows(2, 19), standingsTable, func(st game.Standing) crt.Row {
		p, attr := st.Player, widgets.Plain
		if p.Tag == s.Me() {
			attr = widgets.Head
		}
		cash, worth := aligned(st.Cash), aligned(st.Worth)
		horses := report.HorsesKept(s.View().Time, st)
		return describe.Row(standingsTable, attr, st.Rank, p.Tag, p.Name, cash, horses, worth, mark(p))
	})
	list.PageFrom(s.Office, game.Query.Standings)
	list.Empty = "There are no players yet."
	list.About = func(st game.Standing) {
		const y = widgets.KeyRow - 1
		s.C.Line(y, widgets.Note, "")
		x := s.C.Print(1, y, racecard.Silks(st.Player.Silks), " "+string(st.Player.Tag)+" ")
		s.C.Print(x+1, y, widgets.Note, about(st.Player))
	}
	return list
}

// Find asks for a tag, and moves the bar of a NewList to that player.
func Find(s *session.Session, list *session.List[game.Standing]) error {
	return find(s, func(tag engine.Tag) { MoveTo(s, list, tag) })
}

func find(s *session.Session, moveTo func(engine.Tag)) error {
	tag, err := ask.Player(s, "Whom are you looking for?")
	if err == nil {
		moveTo(tag)
	}
	return err
}

// MoveTo puts the bar of a NewList on a player, if they are still there.
func MoveTo(s *session.Session, list *session.List[game.Standing], tag engine.Tag) {
	if rank := s.Rank(tag); rank > 0 {
		list.At = rank - 1
	}
}

// aligned leaves room for the cents that a sum lacks, so that the dollars line up.
func aligned(sum money.Cents) string {
	if sum.Whole() {
		return sum.String() + "   "
	}
	return sum.String()
}

func mark(p game.Player) string {
	switch {
	case p.Retired:
		return "left"
	case p.Away:
		return "away"
	case p.Computer():
		return "computer"
	case p.Chips:
		return "chips"
	}
	return ""
}

func about(p game.Player) string {
	words := "has an account"
	switch {
	case p.Retired:
		return p.Name + " has settled up and left, and stays in the night's results."
	case p.Computer():
		words = "is a computer player"
	case p.Chips:
		words = "plays with chips"
	case p.Remote:
		words = "plays from the grandstand"
	}
	if p.Away {
		words += ", and is away"
	}
	return p.Name + " " + words + "."
}
