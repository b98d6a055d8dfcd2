// Package player is a player's own screen. It serves both a remote player
// and the lone player at the track's own computer.
//
// It has a home and a betting window, and follows the race day by itself: to the
// window when the betting opens, to the race at the off, and then to the result.
// Everything else is one of the desk's screens.
package player

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/office/presence"
	"hhr/internal/screen/desk"
	"hhr/internal/screen/glossary"
	"hhr/internal/screen/marshall"
)

// Options are the parts of the game that the grandstand leads to, but does not know.
type Options struct {
	// Clubhouse shows the Clubhouse to a player of this name; optional.
	Clubhouse func(name string) error
	// Extras go on the menu of further things. One that returns marshall.ErrQuit ends Show.
	Extras []marshall.Item
}

// errCalled ends whatever screen is on show, because the race day has moved on.
var errCalled = errors.New("called away")

// A raceID names a race. The zero one is none.
type raceID struct{ meet, race int }

func atHand(v *game.View) raceID { return raceID{v.Meet, v.Race} }

func lastRun(v *game.View) raceID {
	if v.Last == nil {
		return raceID{}
	}
	return raceID{v.Last.Meet, v.Last.Race}
}

// A stand is one player's place in the grandstand.
type stand struct {
	*desk.Desk
	Options
	seat *presence.Seat
	menu crt.Menu
	mine holdings

	// What the player has been called to already.
	rang, window, race, result raceID
	meet                       int
	debt                       time.Time

	elsewhere bool // in the Clubhouse or at a practice track; only a ride or a debt calls them from there
}

// Show runs the screen of the player who has the seat and the desk, until they
// quit. It returns only the console's errors.
func Show(d *desk.Desk, seat *presence.Seat, options Options) error {
	defer d.C.Save()()
	glossary.Offer(d.C)
	news, cancel := d.Office.Subscribe()
	defer cancel()
	defer d.C.Listen(news)()
	v := d.View()
	s := &stand{Desk: d, Options: options, seat: seat, meet: v.Meet, result: lastRun(v)}
	if key := seat.SwapPlace(0); key != 0 && v.Phase != game.Running {
		if v.Phase == game.Betting {
			s.window = atHand(v)
		}
		d.C.Unread(crt.Event{Key: crt.Key(key)})
	}
	for {
		switch err := crt.SkipEsc(s.next()); {
		case errors.Is(err, marshall.ErrQuit):
			return nil
		case errors.Is(err, errCalled):
			d.C.Drain() // what was being typed was meant for another screen
		case err != nil:
			return err
		}
	}
}

// next shows whichever screen the race day calls for.
func (s *stand) next() error {
	v := s.View()
	if s.raceDue(v) {
		return s.watch()
	}
	if s.mine.forget(); s.retired(v) {
		return cmp.Or(s.C.Alert("GOODBYE", "The Marshall has retired you from this track."), marshall.ErrQuit)
	}
	if s.debtDue() {
		debt, _ := s.Debt()
		s.debt = debt.Since
		s.C.Bell()
		return s.Liquidate()
	}
	defer s.C.Guard(s.urgent)()
	switch {
	case s.resultDue(v):
		return s.official(v)
	case s.meetDue(v):
		return s.meetOver(v)
	case s.windowDue(v):
		return s.bet()
	}
	return s.home()
}

// urgent calls the player from any screen, to the race or to a debt, and tells them of the betting.
func (s *stand) urgent() error {
	v := s.View()
	if s.windowDue(v) && s.rang != atHand(v) {
		if s.rang = atHand(v); s.remote() {
			s.C.Bell()
		}
	}
	if words := s.banner(v); words != "" && !s.elsewhere {
		// It covers whole words, lest a purse of $10,000 be read as $10.
		for len(words) < crt.Width && s.C.Cell(crt.Width-len(words)-1, 0).Rune() != ' ' {
			words = " " + words
		}
		s.C.Right(crt.Width, 0, crt.Black.On(crt.Yellow), words)
	}
	if s.raceDue(v) && (!s.elsewhere || s.riding(v)) || s.debtDue() {
		return errCalled
	}
	return nil
}

// lastCallFrom is how long before the off its countdown shows on every screen.
const lastCallFrom = 30 * time.Second

// banner returns what goes over the title of whatever keeps the player from the window.
func (s *stand) banner(v *game.View) string {
	if v.Phase == game.Betting && !v.Field.OffAt.IsZero() && !s.passing() {
		early := v.Field.OffAt.Sub(s.C.Now()) - lastCallFrom
		if early <= 0 {
			return fmt.Sprintf("%34s", "LAST CALL: they are off in "+s.Countdown(v.Field.OffAt)+" ")
		}
		s.C.WakeIn(early)
	}
	if s.windowDue(v) {
		return " BETTING IS OPEN: Esc leads to it "
	}
	return ""
}

// callWhen returns a guard that calls the player away once the view is as moved says.
func (s *stand) callWhen(moved func(*game.View) bool) (stop func()) {
	return s.C.Guard(func() error {
		if moved(s.View()) {
			return errCalled
		}
		return nil
	})
}

func (s *stand) remote() bool { return s.Pictures != nil }

func (s *stand) retired(v *game.View) bool { return s.holdings(v).owner.Player.Tag == "" }

func (s *stand) passing() bool { return s.seat.Status().Passing }

func (s *stand) raceDue(v *game.View) bool {
	return v.Phase == game.Running && s.race != atHand(v) && !s.passing()
}

func (s *stand) windowDue(v *game.View) bool {
	return v.Phase == game.Betting && s.window != atHand(v) && !s.passing()
}

// resultDue is for a race that the player followed. Others are only mentioned at home.
func (s *stand) resultDue(v *game.View) bool {
	last := lastRun(v)
	return s.result != last && (s.race == last || s.window == last) && !s.passing()
}

func (s *stand) meetDue(v *game.View) bool { return s.meet != v.Meet && v.LastMeet != nil }

func (s *stand) debtDue() bool {
	debt, owing := s.Debt()
	return owing && !debt.Since.Equal(s.debt)
}

// riding reports whether the race will wait for the player's choices.
func (s *stand) riding(v *game.View) bool {
	for post := range v.Field.Reins.Posts() {
		if v.Field.Starters[post-1].Rider.Tag == s.Me() {
			return true
		}
	}
	return false
}
