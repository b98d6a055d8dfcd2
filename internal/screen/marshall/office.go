package marshall

import (
	"fmt"

	"hhr/internal/game"
	"hhr/internal/screen/market"
	"hhr/internal/screen/payments"
	"hhr/internal/screen/session"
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
	menu.Add('G', "Prize-giving", session.Bound(m.prizesAgain), "That of the last race night or meet, again.")
	if m.View().Night == nil {
		menu.Add('X', "Close the meet early", session.Bound(m.closeMeet),
			"What is held for the races not run goes back.")
	} else {
		menu.Add('X', "End the night early", session.Bound(m.endNight), "The prizes go by the races run so far.")
	}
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
