package grandstand

import (
	"fmt"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/screen/desk"
)

// The parts of the home screen.
var (
	raceBox   = crt.Area(0, 2, crt.Width, 5)
	menuBox   = crt.Area(0, 7, 30, 12)
	stableBox = crt.Area(30, 7, 50, shownHorses+2)
	cardBox   = crt.Area(30, 13, 50, 6)
	newsArea  = crt.Area(1, 19, crt.Width-2, 4)
)

func (s *stand) drawHome() {
	c, v := s.C, s.View()
	mine := s.holdings(v)
	keys := []string{"Space " + s.goWord(v), "Enter Choose", "Q Quit"}
	if s.Chat != nil {
		keys = append(keys, "K Talk")
	}
	s.Begin(v.Course.Name, keys...)
	c.Right(crt.Width-1, desk.KeyRow, desk.Plain, s.attendance())

	p := mine.owner.Player
	c.Print(c.Print(1, 1, desk.SilksAttr(p.Silks), " "+string(s.Me())+" ")+1, 1, desk.Bright, p.Name)
	c.Right(crt.Width-1, 1, desk.Plain, fmt.Sprintf("Cash %v   Net worth %v", mine.owner.Cash, mine.owner.Worth))

	in := c.DoubleBox(raceBox, desk.Frame, "").Inset(1, 0)
	c.Center(in.Y, desk.Head, desk.Headline(v.Race, v.Conditions()))
	c.Center(in.Y+1, desk.Plain, crt.Wrap(desk.Terms(v.Conditions()), in.W)[0])
	c.Center(in.Y+2, desk.Bright, s.nextStep(v))

	c.Box(menuBox, desk.Frame, "WHAT NOW?")
	s.menu.Items[goItem].Label = s.goWord(v)
	s.menu.Items[betItem].Label = "Bet"
	if v.Phase == game.Running {
		s.menu.Items[betItem].Label = "Watch the race"
	}
	c.DrawMenu(&s.menu)
	s.drawStable(mine)
	s.drawCard(v)
	s.drawNews(v, mine)
}

func (s *stand) drawStable(mine *holdings) {
	c, horses := s.C, mine.owner.Stable
	title := "MY STABLE"
	if len(horses) > shownHorses {
		title += fmt.Sprintf(": %d of %d", shownHorses, len(horses))
	}
	in := c.Box(stableBox, desk.Frame, title).Inset(1, 0)
	c.Hot(in, 'S')
	if len(horses) == 0 {
		c.Paragraph(crt.Area(in.X, in.Y+1, in.W, 2), desk.Plain, "No horses yet. To find one that fits a race, press E, choose the race, and press B.")
	}
	for i, plan := range mine.plans {
		words, attr := "not entered", desk.Bright
		switch {
		case plan.Entered != 0:
			words, attr = fmt.Sprint("in race ", plan.Entered), desk.Good
		case plan.Ran != 0:
			words, attr = fmt.Sprint("ran in race ", plan.Ran), desk.Plain
		}
		c.Printf(in.X, in.Y+i, attr, "%s %6d %s", crt.Fit(horses[i].Name, 24), horses[i].Class, words)
	}
}

func (s *stand) drawCard(v *game.View) {
	c := s.C
	in := c.Box(cardBox, desk.Frame, "TODAY'S RACES").Inset(1, 0)
	c.Hot(in, 'E')
	first := max(1, min(v.Race, len(v.Card)-in.H+1))
	for race := first; race < first+in.H && race <= len(v.Card); race++ {
		r, attr := v.Card[race-1], desk.Plain
		if race == v.Race {
			attr = desk.Bright
		}
		band := r.Band()
		if race < v.Race {
			band = "run"
		}
		c.Printf(in.X, in.Y+race-first, attr, "%2d %s %11s %5s", race, crt.Fit(r.Name, 25), band, "$"+desk.Short(r.Purse+r.Added))
	}
}

// drawNews fills the rows below the boxes with notices, and leaves the last two to any chat.
func (s *stand) drawNews(v *game.View, mine *holdings) {
	area := newsArea
	if s.Chat != nil {
		area.H -= 2
		s.DrawChat(crt.Area(area.X, area.Y+area.H, area.W, 2))
	}
	notices := s.notices(v, mine)
	for i, n := range notices[:min(len(notices), area.H)] {
		s.C.Print(area.X, area.Y+i, n.attr, crt.Fit(n.text, area.W))
		s.C.Hot(crt.Rows(area.Y+i, 1), n.key)
	}
}
