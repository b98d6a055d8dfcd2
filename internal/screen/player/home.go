package player

import (
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/screen/desk"
)

// The parts of the home screen.
var (
	raceBox  = crt.Area(0, 2, crt.Width, 5)
	menuBox  = crt.Area(0, 7, 30, 12)
	sideArea = crt.Area(30, 7, 50, 12) // the stable, and the card in the rows that it leaves
	newsArea = crt.Area(1, 19, crt.Width-2, 4)
)

func (s *stand) drawHome() {
	c, v := s.C, s.View()
	mine := s.holdings(v)
	keys := []string{"Space " + s.goWord(v), "Enter Choose", "Q Quit"}
	if s.Chat != nil {
		keys = append(keys, "K Talk")
	}
	s.Begin(v.Course.Name, keys...)
	s.BesideKeys(s.attendance())

	p := mine.owner.Player
	c.Print(c.Print(1, 1, desk.SilksAttr(p.Silks), " "+string(s.Me())+" ")+1, 1, desk.Bright, p.Name)
	c.Right(crt.Width-1, 1, desk.Plain, fmt.Sprintf("Cash %v   Net worth %v", mine.owner.Cash, mine.owner.Worth))

	in := c.DoubleBox(raceBox, desk.Frame, "").Inset(1, 0)
	terms := crt.Wrap(desk.Terms(v.Conditions()), in.W)
	terms = terms[:min(len(terms), 2)]
	top := in.Y + 1 - len(terms) // long terms push the headline up into the frame
	c.Center(top, desk.Head, " "+desk.Headline(v.Race, v.Conditions())+" ")
	for i, line := range terms {
		c.Center(top+1+i, desk.Plain, line)
	}
	c.Center(in.Y+2, desk.Bright, s.nextStep(v))

	c.Box(menuBox, desk.Frame, "WHAT NOW?")
	s.menu.Items[goItem].Label = s.goWord(v)
	s.menu.Items[betItem].Label = "Bet"
	if v.Phase == game.Running {
		s.menu.Items[betItem].Label = "Watch the race"
	}
	c.DrawMenu(&s.menu)
	stableBox, cardBox := sideArea, sideArea
	stableBox.H = max(len(mine.plans), 1) + 2
	cardBox.Y, cardBox.H = sideArea.Y+stableBox.H, sideArea.H-stableBox.H
	s.drawStable(stableBox, mine)
	s.drawCard(cardBox, v)
	s.drawNews(v, mine)
}

func (s *stand) drawStable(box crt.Rect, mine *holdings) {
	c, horses := s.C, mine.owner.Stable
	title := "MY STABLE"
	if len(horses) > shownHorses {
		title += fmt.Sprintf(": %d of %d", shownHorses, len(horses))
	}
	in := c.Box(box, desk.Frame, title).Inset(1, 0)
	c.Hot(in, 'S')
	if len(horses) == 0 {
		c.Print(in.X, in.Y, desk.Plain, "No horses yet. E, then B, buys one for a race.")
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

func (s *stand) drawCard(box crt.Rect, v *game.View) {
	c := s.C
	in := c.Box(box, desk.Frame, "TODAY'S RACES").Inset(1, 0)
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
		figures := fmt.Sprintf(" %s %5s", band, "$"+desk.Short(r.Purse))
		name := crt.Abridge(strings.TrimPrefix(r.Name, "The "), in.W-len("10 ")-len(figures))
		c.Printf(in.X, in.Y+race-first, attr, "%2d %s%s", race, name, figures)
	}
}

// drawNews fills the rows below the boxes with notices, and leaves up to two to the chat.
func (s *stand) drawNews(v *game.View, mine *holdings) {
	area := newsArea
	if s.Chat != nil {
		said := min(len(s.Chat.Lines()), 2)
		area.H -= said
		s.DrawChat(crt.Area(area.X, area.Y+area.H, area.W, said))
	}
	notices := s.notices(v, mine)
	for i, n := range notices[:min(len(notices), area.H)] {
		s.C.Print(area.X, area.Y+i, n.attr, crt.Fit(n.text, area.W))
		s.C.Hot(crt.Rows(area.Y+i, 1), n.key)
	}
}
