package marshall

import (
	"cmp"
	"errors"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/office/presence"
	"hhr/internal/screen/betting"
	"hhr/internal/screen/help"
	"hhr/internal/screen/leaders"
	"hhr/internal/screen/raceview"
	"hhr/internal/screen/racing"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
)

// errMovedOn ends a screen whose phase of the race is over.
var errMovedOn = errors.New("the race has moved on")

// raceDay takes the race that was current in start to its result, from wherever it
// stands by now. A screen on the way returns crt.ErrEsc to go back to the TRACK MENU.
func (m *marshall) raceDay(start *game.View) error {
	defer m.Room.LeadUpTo(presence.Outcome{Meet: start.Meet})() // in case it is the last
	for v := m.View(); v.Meet == start.Meet && v.Race == start.Race; v = m.View() {
		var err error
		switch v.Phase {
		case game.Drawn:
			err = m.during(v, m.jockeyQuestion)
		case game.Betting:
			err = m.takeBets(v)
		case game.Running:
			err = m.runRace()
		case game.Slips:
			err = m.during(v, func() error { return m.claimingSlips(v) })
		default:
			err = m.collect(v.Debts, v.Register)
			if err == nil && (len(m.View().Debts) > 0 || v.Phase == game.Entering) {
				return nil
			}
		}
		if err != nil {
			return crt.SkipEsc(err)
		}
	}
	return m.afterRace(start.Night != nil)
}

// during runs a screen until it returns, or the race leaves the phase that it is in.
func (m *marshall) during(start *game.View, screen func() error) error {
	defer m.C.Save()()
	defer m.Until(errMovedOn, func(v *game.View) bool {
		return v.Phase != start.Phase || v.Race != start.Race || v.Meet != start.Meet
	})()
	if err := screen(); !errors.Is(err, errMovedOn) {
		return err
	}
	return nil
}

// runRace shows the race, which waits while the Marshall looks away. A league's does not.
func (m *marshall) runRace() error {
	if m.View().League != nil {
		finished, err := racing.Watch(m.Session, racing.Options{})
		if finished {
			return err
		}
		return cmp.Or(err, crt.ErrEsc)
	}
	if err := m.Try(game.Pause{}); err != nil {
		return err
	}
	finished, err := racing.Watch(m.Session, racing.Options{})
	if err != nil || finished {
		return err
	}
	return errors.Join(m.Try(game.Pause{On: true}), crt.ErrEsc)
}

// claimingSlips asks for paper claims, with the finish still on show.
func (m *marshall) claimingSlips(v *game.View) error {
	m.Help(help.ClaimingSlips)
	m.C.Clear(widgets.Plain)
	question := "Are there any claiming slips on paper? One on the winner does not count."
	draw := func() {
		racing.ShowWinner(m.Session, v)
		m.C.Center(raceview.AskRow, widgets.Bright, question)
		m.Keys("Enter No more: make it official", "C Key in a claim", "Esc Track Menu")
	}
	draw()
	for {
		switch key, err := m.C.Choose(crt.Enter, 'C', 'Y', 'N'); {
		case err != nil || key == crt.Esc:
			return cmp.Or(err, crt.ErrEsc)
		case key == crt.Enter || key == 'N':
			return m.Try(game.MakeOfficial{})
		}
		lodged, err := betting.ClaimUnder(m.Session, func() {})
		if err != nil {
			return err
		}
		if lodged.Text != "" {
			question = "That slip is in. Any more?"
		}
		draw()
	}
}

// afterRace shows the result, who pays whom, and the close of the meet if that was its last race.
func (m *marshall) afterRace(atNight bool) error {
	defer m.LookBack()()
	v := m.View()
	if err := m.withRoomOn(presence.OfficialPage, racing.Official); err != nil {
		return err
	}
	r := m.reckoning()
	if atNight {
		r = toHandOver(r)
		if err := crt.SkipEsc(m.withRoomOn(presence.CirclePage, leaders.Circle)); err != nil {
			return err
		}
	}
	closed := v.Last != nil && v.Last.Meet != v.Meet
	if closed {
		if err := m.showSale(); err != nil {
			return err
		}
	}
	if err := m.showReckoning(r); err != nil || !closed {
		return err
	}
	return m.afterMeet()
}

// withRoomOn shows a page of the result, with which the watchers keep step.
func (m *marshall) withRoomOn(page presence.Page, show session.Screen) error {
	m.Room.ShowPage(page)
	defer m.Room.ShowPage(presence.NoPage)
	return show(m.Session)
}
