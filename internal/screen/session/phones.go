package session

import (
	"time"

	"hhr/crt"
	"hhr/internal/game"
)

// PhonesKey leads to the phones screen. It is no character, so it cannot begin a slip.
const PhonesKey = crt.F6

// PhonesHint shows PhonesKey.
const PhonesHint = "F6 Phones"

// Phones is the Marshall's side of the phone page.
type Phones interface {
	// PhoneAddress returns the HOST:PORT that is listened on, or nothing if phones are not served.
	PhoneAddress() string
	// SeatsWanted counts the phones that wait to be let in as somebody on the list.
	SeatsWanted() int
	// ShowPhones is the screen with the QR code, where those are answered.
	ShowPhones(*Session) error
}

// HasPhones reports whether there is a phones screen to show.
func (s *Session) HasPhones() bool { return s.Phones != nil && s.Phones.PhoneAddress() != "" }

// ShowPhones shows the phones screen, if there is one. It returns nil for Enter, and crt.ErrEsc for Esc.
func (s *Session) ShowPhones() error {
	if !s.HasPhones() {
		return nil
	}
	s.atPhones = true
	defer func() { s.atPhones = false }()
	return s.Phones.ShowPhones(s)
}

// DrawPhonesKey shows PhonesKey at the end of a row, if it leads anywhere.
func (s *Session) DrawPhonesKey(y int) {
	if s.HasPhones() {
		s.C.Keys(crt.Width-1-len(PhonesHint), y, PhonesHint)
	}
}

// AttendPhones tells of requests for seats, and has PhonesKey lead to them from every screen, until stop is called.
func (s *Session) AttendPhones() (stop func()) {
	stopTelling := s.tellOfSeats()
	elsewhere := func() bool { return s.HasPhones() && !s.atPhones }
	stopKey := s.C.Intercept(elsewhere, func(crt.Key) error { return s.visitPhones() }, PhonesKey)
	return func() {
		stopKey()
		stopTelling()
	}
}

// visitPhones shows the phones screen over another. A race that it would hide waits meanwhile, unless it is a league's.
func (s *Session) visitPhones() error {
	v := s.View()
	if v.Phase != game.Running || v.Paused || v.League != nil {
		return crt.SkipEsc(s.ShowPhones())
	}
	if done, err := s.Do(game.Pause{On: true}); !done {
		return err
	}
	if err := crt.SkipEsc(s.ShowPhones()); err != nil {
		return err
	}
	return s.Try(game.Pause{})
}

// tellOfSeats rings when a phone asks for a seat, and puts a banner on every screen while any is waiting.
func (s *Session) tellOfSeats() (stop func()) {
	told := 0
	return s.C.Guard(func() error {
		if s.Phones == nil {
			return nil
		}
		wanted := s.Phones.SeatsWanted()
		if wanted > told {
			s.C.Bell()
		}
		told = wanted
		if wanted > 0 {
			s.C.WakeIn(time.Minute) // a request lapses with no news
		}
		if wanted > 0 && !s.atPhones {
			s.Banner(" SEAT WANTED: press F6 ")
		}
		return nil
	})
}
