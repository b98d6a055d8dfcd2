package marshall

import (
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/leaders"
	"hhr/internal/screen/payments"
	"hhr/internal/screen/poster"
	"hhr/internal/screen/signup"
	"hhr/internal/screen/stables"
	"hhr/internal/screen/widgets"
)

// night goes on with a race night from wherever it stands, until it ends or the Marshall leaves for the TRACK MENU.
func (m *marshall) night() error { return m.nightFrom(m.View()) }

// nightFrom is night from an earlier view, so that a race which has ended since still shows its result.
func (m *marshall) nightFrom(v *game.View) error {
	var err error
	switch {
	case v.Phase != game.Entering:
		err = m.nextRace(v)
	case v.Race == 1:
		err = m.showStables()
	}
	if err != nil {
		return err
	}
	return m.leaderBoard()
}

// showStables shows the stables, from which Enter leads to the race, and Esc back.
func (m *marshall) showStables() error {
	if err := stables.Show(m.Session); err != nil {
		return crt.SkipEsc(err)
	}
	return m.nextRace(m.View())
}

// stablesFromMenu is showStables that goes on with the night only if a race was run.
func (m *marshall) stablesFromMenu() error {
	race := m.View().Race
	if err := m.showStables(); err != nil || m.View().Race == race {
		return err
	}
	return m.leaderBoard()
}

// nextRace closes the entries if they are open, and runs the view's race.
// It returns crt.ErrEsc if that is left unfinished.
func (m *marshall) nextRace(v *game.View) error {
	if v.Night == nil {
		return nil // another Marshall has ended it
	}
	if v.Phase == game.Entering {
		if done, err := m.Do(game.CloseEntries{}); !done {
			return err
		}
	}
	if err := m.raceDay(v); err != nil {
		return err
	}
	if m.View().Field != nil {
		return crt.ErrEsc
	}
	m.C.Drain() // an Enter too many must not carry the room past the leader board
	return nil
}

// leaderBoard is the screen between races. It returns crt.ErrEsc if the Marshall leaves for the TRACK MENU.
func (m *marshall) leaderBoard() error {
	for v := m.View(); v.Night != nil; v = m.View() {
		if m.Printing != nil {
			if err := m.Printing.HandleFaults(m.C); err != nil {
				return err
			}
		}
		var key crt.Key
		err := m.during(v, func() (err error) {
			key, err = leaders.Board(m.Session, fmt.Sprint("Enter Race ", v.Race),
				"S Stables", "A Add guest", "L Leaves", "P Print", "X End", "M Menu")
			return err
		})
		if err == nil {
			err = m.boardKey(key.Upper(), v)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (m *marshall) boardKey(key crt.Key, v *game.View) error {
	switch key {
	case crt.Enter:
		if v.Night.Sharing != game.Shared {
			return m.showStables()
		}
		return m.nextRace(v)
	case 'S', 'E': // E is its key on the TRACK MENU
		return m.showStables()
	case 'A':
		return m.under("WELCOME", m.lateGuest)
	case 'L':
		return m.under("GOOD NIGHT", m.guestLeaves)
	case 'P':
		return crt.SkipEsc(printMenu(m.Session))
	case 'X':
		return m.under("CLOSING TIME", m.endNight)
	case 'M', crt.Esc:
		return crt.ErrEsc
	}
	return nil
}

// under runs some pop-ups, which Esc cancels, below a headline for the room.
func (m *marshall) under(headline string, popUps func() error) error {
	defer m.C.Save()()
	m.Begin(m.View().Course.Name)
	poster.Write(m.C, crt.Rows(1, 3), widgets.Head, headline)
	return crt.SkipEsc(popUps())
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

func (m *marshall) endNight() error {
	v := m.View()
	what := fmt.Sprintf("End the night now, after %d of its %d races, and give out the prizes.", v.Race-1, len(v.Card))
	if v.Race == 1 {
		what = "Call the night off before its first race. The guests stay signed up."
	}
	return m.closeEarly("END THE NIGHT", what)
}

// toHandOver returns r if the Marshall has chips or a bearer to pay, and otherwise nothing.
func toHandOver(r payments.Reckoning) payments.Reckoning {
	if slices.ContainsFunc(r.Dues, func(due payments.Due) bool { return due.Chips && due.Notes() != 0 }) {
		return r
	}
	return payments.Reckoning{}
}
