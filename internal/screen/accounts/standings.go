// Package accounts has the screens about players: the standings, statements, names and colours.
package accounts

import (
	"cmp"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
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

// Standings lists the players by net worth.
func Standings(s *session.Session) error {
	defer s.Open(help.Standings)()
	list := NewList(s)
	return s.Pick(&list.List, func() {
		s.Begin("STANDINGS", "Enter Stable", "S Statement", "W Chart of worth", "/ Find", "Esc Back")
	}, func(key crt.Key) error {
		switch chosen, ok := list.Chosen(); {
		case !ok:
		case key == crt.Enter:
			defer list.MoveTo(chosen.Player.Tag) // whose rank may change
			return entries.Stable(s, chosen.Player.Tag)
		case key == 'S':
			return Statement(s, cmp.Or(s.Me(), chosen.Player.Tag)) // a player sees only their own
		case key == 'W':
			return trend.Worth(s, chosen.Player.Tag)
		case key == '/':
			return list.Find()
		}
		return nil
	})
}

// Statement shows a player's account.
func Statement(s *session.Session, tag engine.Tag) error {
	return s.Report("statement", report.Options{Owners: report.Owners{tag}})
}

var standingsTable = paper.Table{
	{Head: "RANK", Width: 5, Right: true}, {Head: "TAG", Width: 5}, {Head: "NAME", Width: 20},
	{Head: "CASH   ", Width: 14, Right: true}, {Head: "HORSES", Width: 6, Right: true},
	{Head: "NET WORTH   ", Width: 14, Right: true}, {Whole: true},
}

// A List is the players by net worth, on rows 2 to 22.
type List struct {
	*session.Paged[game.Standing]
	s *session.Session
}

// NewList returns the list, with the bar on the leader.
func NewList(s *session.Session) List {
	list := session.NewPaged(s, crt.List{
		Area:   crt.Area(0, 2, crt.Width, 19),
		Header: standingsTable.FormatHead(),
		Empty:  "There are no players yet.",
	}, game.Query.Standings, func(st game.Standing) crt.Row {
		p, attr := st.Player, widgets.Plain
		if p.Tag == s.Me() {
			attr = widgets.Head
		}
		cash, worth := aligned(st.Cash), aligned(st.Worth)
		return describe.Row(standingsTable, attr, st.Rank, p.Tag, p.Name, cash, st.Horses, worth, mark(p))
	})
	list.Moved = func(int) {
		if chosen, ok := list.Chosen(); ok {
			const y = widgets.KeyRow - 1
			s.C.Line(y, widgets.Note, "")
			x := s.C.Print(1, y, racecard.Silks(chosen.Player.Silks), " "+string(chosen.Player.Tag)+" ")
			s.C.Print(x+1, y, widgets.Note, about(chosen.Player))
		}
	}
	return List{list, s}
}

// Find asks for a tag, and moves the bar to that player.
func (l List) Find() error {
	tag, err := ask.Player(l.s, "Whom are you looking for?")
	if err == nil {
		l.MoveTo(tag)
	}
	return err
}

// MoveTo puts the bar on a player, if they are still on the list.
func (l List) MoveTo(tag engine.Tag) {
	if rank := l.s.Rank(tag); rank > 0 {
		l.At = rank - 1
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
