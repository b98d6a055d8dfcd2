package marshall

import (
	"fmt"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/screen/leaders"
	"hhr/internal/screen/poster"
	"hhr/internal/screen/session"
	"hhr/internal/screen/stables"
	"hhr/internal/screen/widgets"
)

// night goes on with a race night from wherever it stands, until it ends or the Marshall leaves for the TRACK MENU.
func (m *marshall) night() error { return m.nightFrom(m.View()) }

// nightFrom is night from an earlier view, so that a race which has ended since still shows its result.
func (m *marshall) nightFrom(v *game.View) error {
	err := m.awaitGuests()
	switch {
	case err != nil:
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
	m.C.Drain() // an Enter too many must not skip the leader board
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
			key, err = leaders.Board(m.Session, m.boardKeys(v)...)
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

func (m *marshall) boardKeys(v *game.View) []string {
	keys := []string{fmt.Sprint("Enter Race ", v.Race), "S Stables", "G Guests"}
	if m.offersPhones() {
		keys = append(keys, session.PhonesHint)
	}
	return append(keys, "P Print", "X End", "M Menu", "Q Quit")
}

func (m *marshall) boardKey(key crt.Key, v *game.View) error {
	switch key {
	case crt.Enter:
		if v.Night.Sharing != game.Shared {
			return m.showStables()
		}
		return m.nextRace(v)
	case 'S', 'E':
		return m.showStables()
	case 'G':
		return m.underHeadline("THE GUESTS", func() error { return m.guestMenu().Popup(m.Session, "GUESTS") })
	case 'A', 'L':
		return m.guestMenu().Run(m.Session, key)
	case session.PhonesKey:
		return crt.SkipEsc(m.phones())
	case 'P':
		return crt.SkipEsc(printMenu(m.Session))
	case 'X':
		return m.underHeadline("CLOSING TIME", m.endNight)
	case 'Q':
		return session.Quit(m.Session)
	case 'M', crt.Esc:
		return crt.ErrEsc
	}
	return nil
}

// underHeadline runs some pop-ups, which Esc cancels, below a headline in big letters.
func (m *marshall) underHeadline(headline string, popUps func() error) error {
	defer m.C.Save()()
	m.Begin(m.View().Course.Name)
	poster.Write(m.C, crt.Rows(1, poster.LineRows), widgets.Head, headline)
	return crt.SkipEsc(popUps())
}
