package marshall

import (
	"errors"
	"fmt"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/report"
	"hhr/internal/screen/almanac"
	"hhr/internal/screen/desk"
	"hhr/internal/text/english"
)

// errMovedOn ends a screen whose phase of the race is over.
var errMovedOn = errors.New("the race has moved on")

// raceDay takes the race that the caller saw at hand to its result, from wherever it
// stands by now. A screen on the way returns crt.ErrEsc to go back to the TRACK MENU.
func (m *marshall) raceDay(start *game.View) error {
	for v := m.View(); v.Meet == start.Meet && v.Race == start.Race; v = m.View() {
		var err error
		switch v.Phase {
		case game.Drawn:
			err = m.during(v, m.jockeyQuestion)
		case game.Betting:
			err = m.during(v, m.pariMutual)
		case game.Running:
			err = m.runRace()
		case game.Slips:
			err = m.during(v, func() error { return m.claimingSlips(v.Field.Leader().Post) })
		default:
			if err = m.Liquidate(); err == nil && len(m.View().Debts) > 0 || v.Phase == game.Entering {
				err = errors.Join(err, crt.ErrEsc)
			}
		}
		if err != nil {
			return crt.SkipEsc(err)
		}
	}
	return m.afterRace()
}

// during runs a screen until it returns, or the race leaves the phase that it is in.
func (m *marshall) during(start *game.View, screen func() error) error {
	defer m.C.Save()()
	defer m.C.Guard(func() error {
		if v := m.View(); v.Phase != start.Phase || v.Race != start.Race || v.Meet != start.Meet {
			return errMovedOn
		}
		return nil
	})()
	if err := screen(); !errors.Is(err, errMovedOn) {
		return err
	}
	return nil
}

const jockeyHelp = `With jockeys, the race stops whenever a player's horse has a real choice, about three times a race, and shows the alternatives on the track. Enter leaves any choice to the horse. During the race, T lets the Marshall ride the Track's horses too.

It is all or none: either every owner rides, or nobody does.

` + desk.ToteHelp

func (m *marshall) jockeyQuestion() error {
	if err := m.NewReckoning(); err != nil {
		return err
	}
	m.C.Help("Jockeys", jockeyHelp)
	defer m.C.Live(func() {
		m.Begin("", "Y Yes", "N No", "Esc Track Menu")
		m.DrawTote()
		words := "The posts are drawn. No player has a runner, but the Marshall may ride."
		if f := m.View().Field; f != nil {
			for _, s := range f.Starters {
				if s.Horse.Owner != engine.Track {
					words = "The posts are drawn. With yes, the owners ride their own horses."
				}
			}
		}
		m.C.Print(1, desk.NewsRow, desk.Note, words)
	})()
	jockeys, err := m.C.YesNo(1, desk.PromptRow, "Do you want to be the Jockey?", false)
	if err != nil {
		return err
	}
	return m.Try(game.OpenBetting{Jockeys: jockeys})
}

func (m *marshall) runRace() error {
	if err := m.Try(game.Pause{}); err != nil {
		return err
	}
	finished, err := m.Race()
	if err != nil || finished {
		return err
	}
	return errors.Join(m.Try(game.Pause{On: true}), crt.ErrEsc)
}

const slipsHelp = `A claiming slip that was handed in on paper before the off is keyed in now. It goes into the same lot as the claims already lodged. The winner cannot be claimed.

When there are no more, Enter makes the result official, and the bets are paid.`

func (m *marshall) claimingSlips(winner int) error {
	m.C.Help("Claiming slips", slipsHelp)
	news := fmt.Sprintf("Number %d is first past the wire. Are there any claiming slips on paper?", winner)
	draw := func() {
		m.Begin("", "Enter No more: make it official", "C Key in a claim")
		m.DrawTote()
		m.C.Print(1, desk.NewsRow, desk.Head, news)
	}
	defer m.C.Live(draw)()
	for ; ; draw() {
		key, err := m.C.Choose(crt.Enter, 'C', 'Y', 'N')
		switch {
		case err != nil:
			return err
		case key == crt.Esc:
			return crt.ErrEsc
		case key == crt.Enter || key == 'N':
			return m.Try(game.MakeOfficial{})
		}
		lodged, err := m.Claim()
		if err != nil {
			return err
		}
		if lodged != "" {
			news = "That slip is in. Any more?"
		}
	}
}

// afterRace shows the result, who pays whom, and the close of the meet if that was its last race.
func (m *marshall) afterRace() error {
	v := m.View()
	if err := m.Official(); err != nil {
		return err
	}
	if err := m.Reckoning(); err != nil || v.Last == nil || v.Last.Meet == v.Meet {
		return err
	}
	return m.meetOver()
}

const meetHelp = `The meet is over, and the next one is open on the same program. Horses keep their owners, and their new classes decide what they can enter.

P prints the charts of all its races. Each is also saved in a file of its own, ending in .RCE; those are safe to erase once they are printed.`

// meetOver shows the standings and the Track's books at the close of a meet, and offers the results and the news.
func (m *marshall) meetOver() error {
	c, last := m.C, m.View().LastMeet
	defer c.Save()()
	c.Help("The close of a meet", meetHelp)
	list := m.PlayerList()
	list.Area, list.Moved, list.Empty = crt.Area(0, 11, crt.Width, 10), nil, "This meet had no players."
	c.Drain()
	news := false
	err := m.Pick(&list.List, func() {
		m.Begin("THE MEET IS OVER", "P Print the results", "V View them", "Enter The news", "Esc Next meet")
		c.Title(fmt.Sprintf("MEET %d IS OVER", last.Number), english.Count(len(last.Results), "race"))
		drawBooks(c, c.DoubleBox(crt.Rows(2, 7), desk.Frame, "THE TRACK'S BOOKS FOR THE MEET").Inset(3, 0), last.Books)
		c.Print(1, 10, desk.Head, "STANDINGS")
		c.Print(1, desk.NoteRow, desk.Note, fmt.Sprintf("Everything is saved. Meet %d is open, today or another day.", last.Number+1))
	}, func(key crt.Key) error {
		switch key {
		case 'P':
			return m.print("results", report.Options{Meet: last.Number})
		case 'V':
			return m.Results()
		case crt.Enter, 'Q':
			news = key == crt.Enter
			return desk.ErrDone
		}
		return nil
	})
	if err != nil {
		return err
	}
	return almanac.AfterMeet(m.Desk, news)
}

func drawBooks(c *crt.Console, in crt.Rect, b game.Books) {
	for i, line := range []string{
		fmt.Sprintf("Wagering %18v", b.Wagering), fmt.Sprintf("Fees     %18v", b.Fees), fmt.Sprintf("Feed     %18v", b.Feed),
		fmt.Sprintf("Sales    %18v", b.Sales), fmt.Sprintf("Purses   %18v", b.Purses), fmt.Sprintf("Mistakes %18v", b.Mistakes),
	} {
		c.Print(in.X+i/3*42, in.Y+i%3, desk.Bright, line)
	}
	if profit := b.Profit(); profit < 0 {
		c.Center(in.Y+4, desk.Bad, fmt.Sprintf("The Track lost %v.", -profit))
	} else {
		c.Center(in.Y+4, desk.Good, fmt.Sprintf("The Track made %v.", profit))
	}
}
