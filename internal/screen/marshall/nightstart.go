package marshall

import (
	"errors"

	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/nightsetup"
	"hhr/internal/screen/session"
)

// ErrOtherTrack is what Run returns when the Marshall has chosen to go to Options.OtherTrack.
var ErrOtherTrack = errors.New("to the race night's own track")

// raceNight sets up a night and runs it, here or on a track of its own.
func (m *marshall) raceNight() error {
	if m.View().League != nil {
		return m.Refuse(errNoNight)
	}
	if m.OtherTrack != nil {
		other := m.OtherTrack()
		if office.Ask(m.Office, other.IsWanted) {
			return m.moveTo(other)
		}
	}
	if m.inSeason() {
		return nightsetup.TellOfOtherTrack(m.C)
	}
	err := nightsetup.Show(m.Session, m.network())
	m.OfferChat() // which there is, if the set-up has turned the phones on
	if err == nil {
		err = m.ShowPhones()
	}
	if err != nil {
		return err
	}
	return m.night()
}

func (m *marshall) inSeason() bool { return office.Ask(m.Office, game.Query.InSeason) }

func (m *marshall) moveTo(other nightsetup.OtherTrack) error {
	going, err := other.Offer(m.C)
	if !going {
		return err
	}
	return session.Leave(m.Session, ErrOtherTrack)
}

var errLent = errors.New("a race night's horses are lent for the night, and are not bought or sold. " +
	"S shows the stables, and has a draft and a sale before race 1")

// unlessLent refuses a screen of the market during a race night, before it asks anything.
func unlessLent(screen session.Screen) session.Screen {
	return func(s *session.Session) error {
		if s.View().Night != nil {
			return s.Refuse(errLent)
		}
		return screen(s)
	}
}
