package marshall

import (
	"fmt"

	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/screen/accounts"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/leaders"
	"hhr/internal/screen/session"
	"hhr/internal/screen/signup"
)

// guestMenu is what can be done about the guests between races.
func (m *marshall) guestMenu() (menu session.Menu) {
	under := func(headline string, popUps func() error) session.Screen {
		return func(*session.Session) error { return m.underHeadline(headline, popUps) }
	}
	menu.Add('A', "Add a late guest", under("WELCOME", m.lateGuest),
		"They get a stake, and a horse in each race to come.")
	menu.Add('R', "Rename a guest", session.Bound(m.renameGuest),
		"Their tag, money and horses stay as they are.")
	menu.Add('L', "A guest leaves", under("GOOD NIGHT", m.guestLeaves),
		"They settle up, and keep a place in the results.")
	return menu
}

func (m *marshall) renameGuest() error {
	tag, err := leaders.Guest(m.Session, "RENAME WHOM?")
	if err != nil {
		return err
	}
	return accounts.Rename(m.Session, m.Owner(tag).Player)
}

func (m *marshall) lateGuest() error {
	_, err := signup.One(m.Session)
	return err
}

func (m *marshall) guestLeaves() error {
	const title = "A GUEST LEAVES"
	if v := m.View(); v.Field != nil {
		return m.Refuse(fmt.Errorf("a guest is settled up between races: run race %d first", v.Race))
	}
	tag, err := leaders.Guest(m.Session, title)
	if err != nil {
		return err
	}
	command := game.Retire{Tag: tag}
	quote, err := m.Office.Quote(command)
	if err != nil {
		return m.Refuse(err)
	}
	key, err := m.C.Dialog(title, farewell(m.Owner(tag), quote), "Y Yes", "N No")
	if key != 'Y' {
		return err
	}
	return m.Try(command)
}

// farewell says what a guest's leaving would do.
func farewell(o game.Owner, quote game.Receipt) string {
	var doubles money.Cents
	for _, due := range quote.Dues {
		doubles += due.Books.Wagering
	}
	words := fmt.Sprintf("%s leaves with %v, and stays in the night's results with that.",
		o.Player.Name, o.Cash+doubles)
	if doubles > 0 {
		words += fmt.Sprintf(" It includes %v back on the Daily Double.", doubles)
	}
	horses := "Their horses run for the Track."
	if len(o.Syndicates) > 0 && len(o.Syndicates[0].Members) > 1 {
		horses = o.Syndicates[0].Name + " keeps its horses."
	}
	var chips string
	if o.Player.Chips && o.Cash > 0 {
		chips = fmt.Sprintf("CHIPS: collect %v from %s.", o.Cash.Floor(money.Dollar), o.Player.Tag)
	}
	return describe.Paragraphs(words+" "+horses, chips, "This cannot be undone. Go ahead?")
}
