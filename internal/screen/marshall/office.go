package marshall

import (
	"fmt"

	"hhr/internal/game"
	"hhr/internal/screen/market"
	"hhr/internal/screen/payments"
	"hhr/internal/screen/session"
	"hhr/internal/text/english"
)

// office is the menu of the Marshall's rarer business.
func (m *marshall) office() error {
	var menu session.Menu
	menu.Add('B', "The Track's books", session.ShowReport("books"),
		"Its profit by source, for this meet and for all time.")
	menu.Add('W', "Who pays whom", session.Bound(m.lastReckoning),
		"The checklist of the last race or close of entries, again.")
	menu.Add('O', "Own up to a mistake", ownUp, "The Track pays every player $100.")
	menu.Add('F', "Offers", market.Offers, "Answer for the table to deals that remote and computer players offer.")
	menu.Add('X', "Close the meet early", closeMeet, "What is held for the races not run goes back.")
	return append(menu, m.OfficeItems...).Popup(m.Session, "THE MARSHALL'S OFFICE")
}

func (m *marshall) lastReckoning() error {
	r := m.reckoning()
	if len(r.Dues) == 0 {
		return m.C.Alert("WHO PAYS WHOM", "No player paid or collected anything at the last step.")
	}
	return m.showReckoning(r)
}

func ownUp(s *session.Session) error {
	what := fmt.Sprintf("For a mistake of the Marshall's, the Track pays every player %v.", game.Amends)
	return payments.Confirm(s, "A MISTAKE", what, game.OwnUp{})
}

func closeMeet(s *session.Session) error {
	v := s.View()
	left := english.Count(len(v.Card)-v.Race+1, "race")
	what := fmt.Sprintf("Close meet %d now, with %s not run, and open the next.", v.Meet, left)
	if v.Race == 2 {
		what += " With no race 2, a Daily Double pays on its first leg alone."
	}
	if done, err := payments.Transact(s, "CLOSE THE MEET", what, game.CloseMeet{}); !done || err != nil {
		return err
	}
	return meetOver(s)
}
