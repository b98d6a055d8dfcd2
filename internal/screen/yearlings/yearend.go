package yearlings

import (
	"cmp"
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/report/recap"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/poster"
	"hhr/internal/screen/racing"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

// The parts of the year's end.
var (
	classicBox = crt.Rows(1, 10)
	ownYearBox = crt.Rows(11, 12)
)

// YearEnd shows who won last year's Classic, and how that year went for a player.
// It shows nothing where time does not pass.
func YearEnd(s *session.Session, tag engine.Tag) error {
	v := s.View()
	if v.Time == nil {
		return nil
	}
	defer widgets.Open(s.C, "The year's end", help("year-end"))()
	year, owner := v.Time.Year()-1, s.Owner(tag)
	win := office.Ask(s.Office, game.Query.Almanac).Classic
	wasRun := win.Meet != 0 && game.YearOf(win.Meet) == year
	keys, actions := []string{"Enter Go on"}, session.Actions{}
	if wasRun {
		keys = append(keys, "R Watch the Classic")
		actions['R'] = func() error { return racing.Replay(s, game.RaceID{Meet: win.Meet, Race: win.Race}) }
	}
	defer s.C.Live(func() {
		s.BeginWithNote(fmt.Sprint("THE END OF ", year), v.Course.Name, keys...)
		in := s.C.DoubleBox(classicBox, widgets.Head, "THE CLASSIC").Inset(1, 0)
		if wasRun {
			drawClassic(s, in, win, tag)
		} else {
			s.C.Center(in.Y+in.H/2, widgets.Plain, "It was not run.")
		}
		in = s.C.Box(ownYearBox, widgets.Frame, "YOUR YEAR")
		drawOwnYear(s.C, in, owner, worthAYearAgo(v, owner))
	})()
	return s.Offer(actions, crt.Enter)
}

func drawClassic(s *session.Session, in crt.Rect, win game.ClassicWin, tag engine.Tag) {
	poster.Write(s.C, crt.Area(in.X, in.Y+1, in.W, poster.LineRows), widgets.Head, win.Horse)
	whose, attr := cmp.Or(s.Player(win.Owner).Name, describe.Owner(win.Owner)), widgets.Bright
	if win.Owner == tag {
		whose, attr = "you", widgets.Good
	}
	words := fmt.Sprintf("%s won it for %s", win.Horse, whose)
	if win.HomeBred {
		words += ", who bred it"
	}
	s.C.Center(in.Y+in.H-3, attr, words+".")
	breeding := "Its sire and dam are unknown."
	if win.Sire != "" {
		breeding = fmt.Sprintf("By %s out of %s.", win.Sire, cmp.Or(win.Dam, "an unknown mare"))
	}
	s.C.Center(in.Y+in.H-2, widgets.Note, breeding)
}

// worthAYearAgo returns what an owner was worth as last year began, or zero if that is not known.
func worthAYearAgo(v *game.View, owner game.Owner) money.Cents {
	c := v.Career()
	if c != nil && c.Tag == owner.Player.Tag && !c.Over() && len(c.Worth) > 1 {
		return c.Worth[len(c.Worth)-2]
	}
	_, place := game.SeasonOf(v.Meet)
	at := len(owner.History) - place - game.SeasonMeets
	if at < 0 {
		return 0
	}
	return owner.History[at]
}

func drawOwnYear(c *crt.Console, in crt.Rect, owner game.Owner, was money.Cents) {
	const left, right = 20, 60
	year, y := owner.LastYear, in.Y+1
	runs := english.Count(year.Starts, "run") + " and " + english.Count(year.Wins, "win")
	c.Center(in.Y, widgets.Head, strings.ToUpper(runs))
	line := func(label, figure string, gain money.Cents) {
		attr := widgets.Bright
		switch {
		case gain > 0:
			attr = widgets.Good
		case gain < 0:
			attr = widgets.Bad
		}
		c.Print(left, y, widgets.Note, label)
		c.Right(right, y, attr, figure)
		y++
	}
	change := func(label string, gain money.Cents) {
		gain = gain / money.Dollar * money.Dollar
		line(label, cmp.Or(recap.Signed(gain), "-"), gain)
	}
	change("Purses", year.Purses)
	change("Entry fees", year.Fees)
	change("Bills", year.Feed)
	change("Bets", year.Wagering)
	change("Buying, selling and sires", year.Sales)
	c.Fill(crt.Area(left, y, right-left, 1), widgets.Frame, '─')
	y++
	now := owner.Worth.Floor(money.Dollar)
	line("Worth now", now.String(), 0)
	if was > 0 {
		was = was.Floor(money.Dollar)
		line("A year ago", was.String(), 0)
		change("Change", now-was)
	}
}
