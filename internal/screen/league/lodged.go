package league

import (
	"fmt"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/betting"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/help"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

const whatWidth = 60

var lodgedTable = paper.Table{paper.Figures("NO", 4), {Head: "WHAT", Width: whatWidth}, paper.Figures("HELD", 11)}

// A lodgedRow is something lodged, or something final that once could have been.
type lodgedRow struct {
	game.Lodged
	final string // why it cannot be withdrawn, if that is so
}

func lodgedRows(q game.Query) (rows []lodgedRow) {
	for _, f := range q.Finals() {
		rows = append(rows, lodgedRow{f.Lodged, f.Why()})
	}
	for _, l := range q.Lodged() {
		rows = append(rows, lodgedRow{Lodged: l})
	}
	return rows
}

func (l lodgedRow) row() crt.Row {
	what := betting.Shorten(l.String(), l.Bet, whatWidth)
	if l.final != "" {
		return describe.Row(lodgedTable, widgets.Plain, "-", what, "final")
	}
	return describe.Row(lodgedTable, widgets.Bright, l.No, what, l.Held)
}

// Lodged lists the player's bets, claims and sealed bids, and withdraws any of them that is not final.
func Lodged(s *session.Session) error {
	defer s.Open(help.Lodged)()
	list := session.NewList(crt.Rows(2, 18), lodgedTable, lodgedRow.row)
	list.Empty = "You have nothing lodged."
	list.About = func(l lodgedRow) {
		when := l.final
		if when == "" {
			when = whenTaken(s, l.Lodged)
		}
		s.Explain(20, 3, widgets.Note, fmt.Sprintf("%v.\n%s", l.Lodged, when))
	}
	return s.Pick(&list.List, func() {
		list.Items = office.Ask(s.Office, lodgedRows)
		s.Begin("WHAT YOU HAVE LODGED", "W Withdraw it", "T Tickets", "Esc Back")
		held, free := office.Ask(s.Office, game.Query.Held), office.Ask(s.Office, game.Query.Available)
		s.C.Printf(1, 1, widgets.Plain, "%v is held, and you have %v to spare.", held, free)
	}, func(key crt.Key) error {
		l, ok := list.Chosen()
		switch {
		case key == 'T':
			return betting.Tickets(s)
		case !ok, key != 'W' && key != crt.Delete:
			return nil
		case l.final != "":
			return s.C.Alert("TOO LATE", fmt.Sprintf("%v.\n\n%s", l.Lodged, l.final))
		}
		return withdraw(s, l.Lodged)
	})
}

func withdraw(s *session.Session, l game.Lodged) error {
	sure, err := s.C.Confirm(fmt.Sprintf("%v.\n\nWithdraw it, and free %v?", l, l.Held))
	if !sure {
		return err
	}
	return s.Try(game.Withdraw{For: s.Me(), No: l.No})
}

// whenTaken says when something can no longer be withdrawn.
func whenTaken(s *session.Session, l game.Lodged) string {
	league := s.View().League
	switch {
	case league == nil:
		return ""
	case l.Kind == game.LodgedBet:
		return "It joins the pool at the off: " + s.WhenAndIn(league, league.OffAt(l.Race)) + "."
	case l.Kind == game.LodgedClaim:
		return "It is final once the windows open. The off is " + s.WhenAndIn(league, league.OffAt(l.Race)) + "."
	case league.Day.Drawn:
		return "The bids are opened when the next race day's entries close."
	}
	return "The bids are opened " + s.WhenAndIn(league, league.Day.Closes) + "."
}

// OnRace says in a sentence what is lodged on one race. It is empty if nothing is.
func OnRace(lodged []game.Lodged, race int) string {
	var bets []game.Lodged
	var claims []string
	for _, l := range lodged {
		switch {
		case l.Race != race:
		case l.Kind == game.LodgedBet:
			bets = append(bets, l)
		case l.Kind == game.LodgedClaim:
			claims = append(claims, fmt.Sprint("a claim on post ", l.Post))
		}
	}
	var parts []string
	if len(bets) > 0 {
		parts = append(parts, fmt.Sprintf("%s for %v", english.Count(len(bets), "bet"), game.HeldBy(bets)))
	}
	parts = append(parts, claims...)
	if len(parts) == 0 {
		return ""
	}
	return "Lodged: " + english.List(parts) + "."
}
