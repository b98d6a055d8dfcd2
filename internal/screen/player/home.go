package player

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/game/riding"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/entries"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

// The parts of the home screen.
var (
	raceBox  = crt.Rows(2, 5)
	menuBox  = crt.Area(0, 7, 30, 12)
	sideArea = crt.Area(30, 7, 50, 12) // the stable, and the card in the rows that it leaves
	newsArea = crt.Area(1, 19, crt.Width-2, 4)
)

func (p *player) drawHome() {
	c, v := p.C, p.View()
	mine := p.holdings(v)
	p.Begin(v.Course.Name, p.homeKeys(v, "Space "+p.goWord(v), "Enter Choose", "Q Quit")...)
	c.Status(p.attendance())
	entries.DrawOwner(c, 1, p.Me(), mine.owner)

	if v.League != nil {
		p.drawCalendar(v, mine)
	} else {
		p.drawRace(v)
	}

	c.Box(menuBox, widgets.Frame, "WHAT NOW?")
	labels := p.labels(v, mine)
	for i, item := range p.menu.Items {
		p.menu.Items[i].Label = cmp.Or(labels[item.Key], item.Label)
	}
	c.DrawMenu(&p.menu)
	stableBox, cardBox := sideArea, sideArea
	stableBox.H = max(len(mine.plans), 1) + 2
	cardBox.Y, cardBox.H = sideArea.Y+stableBox.H, sideArea.H-stableBox.H
	p.drawStable(stableBox, v, mine)
	p.drawCard(cardBox, v)
	p.drawNews(v, mine)
}

// homeKeys adds the chat and the mail to some keys. Where time passes, K is the farm's.
func (p *player) homeKeys(v *game.View, keys ...string) []string {
	if v.Time != nil && p.Chat != nil {
		return p.WithMail(append(keys, session.TalkKey.String()+" Talk")...)
	}
	return p.WithMail(p.WithTalk(keys...)...)
}

func (p *player) drawRace(v *game.View) {
	c := p.C
	in := c.DoubleBox(raceBox, widgets.Frame, "").Inset(1, 0)
	terms := crt.Wrap(describe.Terms(v.Conditions()), in.W)
	terms = terms[:min(len(terms), 2)]
	if v.Night != nil {
		terms = []string{"A race night: the horses are lent, and the fields are drawn."}
	}
	top := in.Y + 1 - len(terms) // long terms push the headline up into the frame
	c.Center(top, widgets.Head, " "+describe.Headline(v)+" ")
	for i, line := range terms {
		c.Center(top+1+i, widgets.Plain, line)
	}
	c.Center(in.Y+2, widgets.Bright, p.nextStep(v))
}

func (p *player) drawStable(box crt.Rect, v *game.View, mine *holdings) {
	c, horses := p.C, mine.owner.Stable
	title := "MY STABLE"
	stable := mine.guest.stable
	if stable != "" && stable != p.Me() {
		title = "MY TEAM'S STABLE, " + string(stable)
	}
	if len(horses) > shownHorses {
		title += fmt.Sprintf(": %d of %d", shownHorses, len(horses))
	}
	in := c.Box(box, widgets.Frame, title).Inset(1, 0)
	c.Hot(in, 'S')
	switch {
	case len(horses) > 0:
	case v.Night != nil:
		c.Print(in.X, in.Y, widgets.Plain, "No horses yet. S shows tonight's stables.")
	case slices.ContainsFunc(mine.lodged, isBid):
		c.Print(in.X, in.Y, widgets.Plain, "No horses yet. U shows your sealed bids.")
	case v.League != nil:
		c.Print(in.X, in.Y, widgets.Plain, "No horses yet. E, then B, bids for one.")
	default:
		c.Print(in.X, in.Y, widgets.Plain, "No horses yet. E, then B, buys one for a race.")
	}
	for i, plan := range mine.plans {
		words, attr := "not entered", widgets.Bright
		switch {
		case plan.Entered != 0:
			words, attr = fmt.Sprint("in race ", plan.Entered), widgets.Good
		case plan.Ran != 0:
			words, attr = fmt.Sprint("ran in race ", plan.Ran), widgets.Plain
		}
		name := crt.Fit(horses[i].Name, 24)
		if orders := mine.orders[i]; orders != riding.NoPlan {
			name = fmt.Sprintf("%s %s", widgets.Abridge(horses[i].Name, 19), orders)
		}
		if v.Time != nil {
			name = fmt.Sprintf("%s %dyo", agedName(horses[i].Name, mine.orders[i]), v.Time.Age(horses[i].ID))
		}
		c.Printf(in.X, in.Y+i, attr, "%s %6d %s", name, horses[i].Class, words)
	}
	if v.Time != nil {
		c.Right(box.X+box.W-2, box.Y+box.H-1, widgets.Note, " "+farmNote(v, p.Me())+" ")
	}
}

// agedName leaves room after a horse's name and orders for its age.
func agedName(name string, orders riding.Plan) string {
	if orders == riding.NoPlan {
		return widgets.Abridge(name, 20)
	}
	return fmt.Sprintf("%s %-4s", widgets.Abridge(name, 15), orders)
}

func (p *player) drawCard(box crt.Rect, v *game.View) {
	c := p.C
	title := "TODAY'S RACES"
	if v.League != nil {
		title = "THE MEET'S RACES"
	}
	in := c.Box(box, widgets.Frame, title).Inset(1, 0)
	c.Hot(in, 'E')
	first := max(1, min(v.Race, len(v.Card)-in.H+1))
	for race := first; race < first+in.H && race <= len(v.Card); race++ {
		r, attr := v.Card[race-1], widgets.Plain
		if race == v.Race {
			attr = widgets.Bright
		}
		band := r.Band()
		switch {
		case race < v.Race:
			band = "run"
		case v.Night != nil: // whose races are open to all
			band = ""
		case v.League != nil && race > v.League.Last:
			band = "a later day"
		case v.TakesLodging(race):
			band = v.League.Zone.Clock(v.League.OffAt(race))
		}
		figures := fmt.Sprintf(" %s %5s", band, "$"+describe.Short(r.Purse))
		name := crt.Abridge(strings.TrimPrefix(r.Name, "The "), in.W-len("10 ")-len(figures))
		c.Printf(in.X, in.Y+race-first, attr, "%2d %s%s", race, name, figures)
	}
}

// chatRows is the most rows at home that go to the chat.
const chatRows = 2

// drawNews fills the rows below the boxes with notices, and then the chat.
func (p *player) drawNews(v *game.View, mine *holdings) {
	area, notices := newsArea, p.notices(v, mine)
	if p.Chat != nil {
		said := min(len(p.Chat.Lines()), chatRows)
		if v.League != nil && len(notices) > area.H-said { // where the talk is mostly days old
			said = min(said, 1)
		}
		area.H -= said
		p.DrawChat(crt.Area(area.X, area.Y+area.H, area.W, said))
	}
	more := len(notices) - area.H
	if more > 0 && (v.League != nil || v.Message != "") {
		words := fmt.Sprintf(" %v %s more ", noticesKey, english.Count(more, "line"))
		p.C.Print(menuBox.X+2, menuBox.Y+menuBox.H-1, widgets.Head, words)
		p.C.Hot(crt.Area(menuBox.X+2, menuBox.Y+menuBox.H-1, len(words), 1), noticesKey)
	}
	for i, n := range notices[:min(len(notices), area.H)] {
		p.C.Print(area.X, area.Y+i, n.attr, crt.Fit(n.text, area.W))
		p.C.Hot(crt.Rows(area.Y+i, 1), n.key)
	}
}
