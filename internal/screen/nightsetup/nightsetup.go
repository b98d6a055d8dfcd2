// Package nightsetup is the way into a race night: one screen that asks who is playing, whether by
// phone, for how long and with what money, and the offer of a track of its own where a season is in progress.
package nightsetup

import (
	"errors"
	"fmt"
	"slices"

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
	byPhone
	howLong
	whatMoney
)

// A form is the screen, with its answers so far.
type form struct {
	*session.Session
	network Network

	steps   []step // those that are asked
	step    step
	list    guestList
	marked  int     // the name under the bar, or noMark while names are being typed
	mending bool    // the marked name is being edited
	news    crt.Row // about the last names that were entered
	phones  bool    // the answer so far
	races   int
	chips   bool
}

// Show asks the questions, starts the night, and says what chips to hand out.
// It returns crt.ErrEsc if no night was started.
func Show(s *session.Session, network Network) error {
	defer s.Open(help.NightSetUp)()
	f := &form{Session: s, network: network, marked: noMark, races: night.UsualRaces}
	f.steps = []step{who, howLong, whatMoney}
	if network.Phones == "" && network.ServePhones != nil {
		f.steps = slices.Insert(f.steps, 1, byPhone)
	}
	f.fillIn()
	for {
		if err := f.ask(); err != nil {
			return err
		}
		started, err := s.Do(game.StartNight{
			Names: f.list.names, Listed: f.list.remote, Races: f.races, Chips: f.chips, Phones: f.network.Phones,
		})
		switch {
		case err != nil:
			return err
		case started && f.chips:
			return handOutChips(s)
		case started:
			return nil
		}
	}
}

func players(s *session.Session) []game.Player {
	return office.Ask(s.Office, func(q game.Query) []game.Player { return q.Players(0, game.MaxPlayers).Items })
}

// fillIn lists the people who have signed up already, whether at the table or from elsewhere.
func (f *form) fillIn() {
	var names []string
	for _, p := range players(f.Session) {
		switch {
		case p.AtTable():
			names = append(names, p.Name)
			f.chips = p.Chips
		case p.Remote && !isFaulty(p.Name) && len(names) < night.MaxGuests:
			names = append(names, p.Name)
			f.list.remote = append(f.list.remote, p.Tag)
		}
	}
	f.news = f.list.add(names)
	f.list.signedUp = names
}

// ask puts the questions in turn. Esc goes back to the one before.
func (f *form) ask() error {
	defer f.C.Live(func() {
		f.followNetwork()
		f.draw()
	})()
	questions := [...]func() error{who: f.askNames, byPhone: f.askPhones, howLong: f.askLength, whatMoney: f.askMoney}
	for at := 0; at < len(f.steps); {
		f.step = f.steps[at]
		switch err := questions[f.step](); {
		case err == nil:
			at++
		case errors.Is(err, crt.ErrEsc) && at > 0:
			at--
		default:
			return err
		}
	}
	return nil
}

func handOutChips(s *session.Session) error {
	guests := len(slices.DeleteFunc(players(s), func(p game.Player) bool { return !p.Chips }))
	if guests == 0 {
		return nil
	}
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
