package marshall

import (
	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/ask"
	"hhr/internal/screen/farm"
	"hhr/internal/screen/session"
	"hhr/internal/screen/yearlings"
)

// farmsKey opens the farms, where time passes. It is the key of a player's own yearling sale.
const farmsKey = '&'

func farmsItem() session.Item {
	var menu session.Menu
	menu.Add('F', "A player's farm", forChosenPlayer("THE FARM", farm.Show), "Retire, mate, name and cash in horses.")
	menu.Add('Y', "Yearling sale", yearlingSale, "The catalogue and the bids, or the last prices.")
	menu.Add('S', "Stud book", farm.StudBook, "The sires, and their fees.")
	return session.Item{
		Key: farmsKey, Label: "Farms and breeding", Note: "The players' farms, the yearling sale and the stud book.",
		Run: func(s *session.Session) error { return menu.Popup(s, "FARMS AND BREEDING") },
	}
}

// forChosenPlayer asks whose business a screen is for. A blank shows it for nobody in particular.
func forChosenPlayer(title string, show func(*session.Session, engine.Tag) error) session.Screen {
	return func(s *session.Session) error {
		f := ask.NewForm(s, title, "For which player at the table? Leave it blank just to look.", 1)
		tag := f.Tag("Tag", ask.Optional)
		if err := f.End(); err != nil {
			return err
		}
		return show(s, tag)
	}
}

func yearlingSale(s *session.Session) error {
	if !saleIsOpen(s.View()) {
		return yearlings.Sale(s, "")
	}
	return forChosenPlayer("THE YEARLING SALE", yearlings.Sale)(s)
}

func saleIsOpen(v *game.View) bool { return v.Time != nil && v.Time.Sale.Open }

// roomSeesTime is false of a league, which has no room. Its players are told on their own screens.
func roomSeesTime(v *game.View) bool { return v.Time != nil && v.League == nil }

// showSale calls the lots, if they were sold as the last meet closed. It comes before the payments, which tell who won.
func (m *marshall) showSale() error {
	v := m.View()
	_, place := game.SeasonOf(v.Meet)
	if !roomSeesTime(v) || place != game.SaleMeet+1 || v.Time.Sale.Year != v.Time.Year() {
		return nil
	}
	err := crt.SkipEsc(yearlings.Hammer(m.Session, ""))
	m.Begin(v.Course.Name) // for a receipt to pop up on
	return err
}

// showTimePassing shows the room what the meet that has just opened brings.
func (m *marshall) showTimePassing() error {
	v := m.View()
	if !roomSeesTime(v) {
		return nil
	}
	_, place := game.SeasonOf(v.Meet)
	switch place {
	case 1:
		return yearlings.NewYear(m.Session, "")
	case game.FoalingMeet:
		return m.showFoals()
	}
	return nil
}

func (m *marshall) showFoals() error {
	players := office.Ask(m.Office, func(q game.Query) []game.Player { return q.Players(0, game.MaxPlayers).Items })
	for _, p := range players {
		if p.Remote || p.Computer() {
			continue
		}
		if err := crt.SkipEsc(farm.Foals(m.Session, p.Tag)); err != nil {
			return err
		}
	}
	return nil
}
