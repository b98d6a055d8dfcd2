// Package nightsetup is the way into a race night: one screen that asks who is playing, for how
// long and with what money, and the offer of a track of its own where a season is in progress.
package nightsetup

import (
	"errors"
	"fmt"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/game/night"
	"hhr/internal/office"
	"hhr/internal/report"
	"hhr/internal/screen/help"
	"hhr/internal/screen/session"
	"hhr/internal/text/english"
)

// A step is one of the screen's questions.
type step int

const (
	who step = iota
	howLong
	whatMoney
	answered
)

// A form is the screen, with its answers so far.
type form struct {
	*session.Session
	header func(*crt.Console)

	step    step
	list    guestList
	marked  int     // the name under the bar, or noMark while names are being typed
	mending bool    // the marked name is being edited
	news    crt.Row // about the last names that were entered
	races   int
	chips   bool
}

// Show asks the questions, starts the night, and says what chips to hand out. If header
// is not nil, it draws rows 1 to 3. Show returns crt.ErrEsc if no night was started.
func Show(s *session.Session, header func(*crt.Console)) error {
	defer s.Open(help.NightSetUp)()
	f := &form{Session: s, header: header, marked: noMark, races: night.UsualRaces}
	f.fillIn()
	for {
		if err := f.ask(); err != nil {
			return err
		}
		started, err := s.Do(game.StartNight{Names: f.list.names, Races: f.races, Chips: f.chips})
		switch {
		case err != nil:
			return err
		case started && f.chips && len(f.list.names) > 0:
			return handOutChips(s, len(f.list.names))
		case started:
			return nil
		}
	}
}

// fillIn lists the players who are at the table already.
func (f *form) fillIn() {
	players := office.Ask(f.Office, func(q game.Query) []game.Player { return q.Players(0, game.MaxPlayers).Items })
	var names []string
	for _, p := range players {
		if p.AtTable() {
			names = append(names, p.Name)
			f.chips = p.Chips
		}
	}
	f.news = f.list.add(names)
	f.list.signedUp = names
}

// ask puts the questions in turn. Esc goes back to the one before.
func (f *form) ask() error {
	defer f.C.Live(f.draw)()
	questions := [...]func() error{who: f.askNames, howLong: f.askLength, whatMoney: f.askMoney}
	for f.step = who; f.step < answered; {
		switch err := questions[f.step](); {
		case err == nil:
			f.step++
		case errors.Is(err, crt.ErrEsc) && f.step > who:
			f.step--
		default:
			return err
		}
	}
	f.step = whatMoney // as it is to be seen behind a refusal
	return nil
}

func handOutChips(s *session.Session, guests int) error {
	var notes []string
	for _, b := range game.Notes(night.Stake) {
		notes = append(notes, fmt.Sprintf("%d x %v", b.Count, b.Value))
	}
	words := fmt.Sprintf("Hand each guest at the table %v.\n\nIn the game's own play money, that is %s.",
		night.Stake, english.List(notes))
	keys := []string{"Enter Go on"}
	if s.Printing != nil {
		keys = append(keys, "P Print "+english.Count(guests, "set"))
	}
	for {
		key, err := s.C.Dialog("CHIPS", words, keys...)
		if key != 'P' {
			return err
		}
		if err := s.Print("money", report.Options{Copies: guests}); err != nil {
			return err
		}
	}
}
