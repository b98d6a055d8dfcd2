package marshall

import (
	"fmt"

	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/desk"
	"hhr/internal/text/english"
)

// choose runs one item of a pop-up menu.
func (m *marshall) choose(title string, items []Item) error {
	key, err := m.Popup(title, menuItems(items))
	for _, item := range items {
		if err == nil && item.Key == key {
			return item.Run(m.Desk)
		}
	}
	return err
}

// office is the Marshall's rarer business.
func (m *marshall) office() error {
	return m.choose("THE MARSHALL'S OFFICE", append([]Item{
		{'B', "The Track's books", "Its profit by source, for this meet and for all time.", showReport("books")},
		{'W', "Who pays whom", "The checklist of the last race or close of entries, again.", own(m.lastReckoning)},
		{'O', "Own up to a mistake", "The Track pays every player $100.", own(m.ownUp)},
		{'F', "Offers", "Answer for the table to deals that remote and computer players offer.", (*desk.Desk).Offers},
		{'X', "Close the meet early", "What is held for the races not run goes back.", own(m.closeMeet)},
	}, m.OfficeItems...))
}

func (m *marshall) lastReckoning() error {
	if len(office.Ask(m.Office, game.Sight.Reckoning).Dues) == 0 {
		return m.C.Alert("WHO PAYS WHOM", "No player paid or collected anything at the last step.")
	}
	return m.Reckoning()
}

func (m *marshall) closeMeet() error {
	v := m.View()
	what := fmt.Sprintf("Close meet %d now, with %s not run, and open the next.", v.Meet, english.Count(len(v.Card)-v.Race+1, "race"))
	if v.Race == 2 {
		what += " With no race 2, a Daily Double pays on its first leg alone."
	}
	if done, err := m.Transact("CLOSE THE MEET", what, game.CloseMeet{}); !done || err != nil {
		return err
	}
	return m.meetOver()
}
