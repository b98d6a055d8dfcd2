package player

import (
	"fmt"

	"hhr/crt"
	"hhr/internal/bots"
	"hhr/internal/game"
	"hhr/internal/report"
	"hhr/internal/screen/almanac"
	"hhr/internal/screen/desk"
	"hhr/internal/screen/raceview"
)

// watch shows the race. A rider who leaves it hands the reins over, and so holds nobody up.
func (s *stand) watch() error {
	v := s.View()
	if s.race, s.Hurry = atHand(v), nil; v.Automatic {
		s.Hurry = s.seat.Hurry
	}
	finished, err := s.Race()
	if err != nil || finished {
		return err
	}
	if f := s.View().Field; f != nil {
		for post := range f.Reins.Posts() {
			if f.Starters[post-1].Rider.Tag == s.Me() {
				_, _ = s.Office.Do(game.Reins{Post: post}) // refused only if the race is over
			}
		}
	}
	return nil
}

// official shows the result, until the player goes on or the next race's betting opens.
func (s *stand) official(v *game.View) error {
	s.result = lastRun(v)
	defer s.callWhen(s.windowDue)()
	return s.Official()
}

const meetHelp = `The meet is over, and these are the players by net worth: cash, and horses at their value. The next meet is open, and your horses may all run again.`

func (s *stand) meetOver(v *game.View) error {
	s.meet = v.Meet
	defer s.callWhen(s.windowDue)()
	defer s.C.Save()()
	s.C.Help("The close of a meet", meetHelp)
	s.C.Drain()
	list := s.PlayerList()
	list.Moved = nil
	news := false
	err := s.Pick(&list.List, func() {
		s.Begin("", "Enter The news", "V The results", "Esc Next meet")
		s.C.Title(fmt.Sprintf("MEET %d IS OVER", v.LastMeet.Number), "STANDINGS")
	}, func(key crt.Key) error {
		switch key {
		case 'V':
			return s.Report("results", report.Options{Meet: v.LastMeet.Number})
		case crt.Enter:
			news = true
			return desk.ErrDone
		}
		return nil
	})
	if err != nil {
		return err
	}
	return almanac.AfterMeet(s.Desk, news)
}

// goOn says that the player is ready for the next step, or takes that back.
func (s *stand) goOn() error {
	v, status := s.View(), s.seat.Status()
	switch {
	case v.Phase == game.Running && !status.Passing:
		return s.watch()
	case status.Ready:
		s.seat.Pass(bots.Nothing)
		return nil
	case v.Phase == game.Betting && v.Automatic && !v.Paused && status.Present == 1 && !s.remote():
		if off, err := s.parade(); !off {
			return err
		}
	}
	s.seat.Ready()
	return nil
}

// parade shows the post parade to a lone player, and reports whether they let it end in the off.
func (s *stand) parade() (bool, error) {
	v := s.AwaitLine()
	if v.Field == nil {
		return false, nil
	}
	return raceview.CallToPost(s.C, raceview.Film{Card: desk.FieldCard(v), Pace: v.Mode.Pace})
}

func (s *stand) pass() error {
	key, err := s.Popup("PASS OVER", []crt.Item{
		{Key: 'R', Label: "This race", Note: "It is run without waiting for you."},
		{Key: 'N', Label: "Races until my next runner", Note: "You are called when a race with a horse of yours is drawn."},
		{Key: 'M', Label: "The rest of the meet", Note: "Any horses that you have entered run without you."},
	})
	if err == nil {
		s.seat.Pass(map[crt.Key]bots.Stretch{'R': bots.ThisRace, 'N': bots.ToMyRace, 'M': bots.ToEndOfMeet}[key])
	}
	return err
}

// buy goes to the ring. If computer owners are after horses, it offers those first.
func (s *stand) buy() error {
	defer s.leaveRing()
	v := s.View()
	wanted := s.wanted(v)
	if v.Auction != nil || len(wanted) == 0 {
		return s.Auction()
	}
	items := []crt.Item{{Key: 'A', Label: "Any of the Track's horses", Note: "By name or ID#. Today's races (E) lists those that fit each race."}}
	for i, w := range wanted[:min(len(wanted), 9)] {
		label := fmt.Sprintf("%s %6d %9v  %s", crt.Fit(w.horse.Name, 24), w.horse.Class, w.horse.Value(), w.by)
		items = append(items, crt.Item{Key: crt.Key('1' + i), Label: label, Note: fmt.Sprintf("%s is after this one. Have it put up now, and bid against them.", w.by)})
	}
	key, err := s.Popup("BUY A HORSE", items)
	switch {
	case err != nil:
		return err
	case key == 'A':
		return s.Auction()
	}
	return s.PutUp(wanted[key-'1'].horse)
}

func (s *stand) leaveRing() {
	if s.View().Auction != nil {
		s.seat.Waive()
	}
}
