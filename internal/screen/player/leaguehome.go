package player

import (
	"fmt"
	"slices"
	"strings"

	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

// drawCalendar fills the box at the top of a league's home screen.
func (p *player) drawCalendar(v *game.View, mine *holdings) {
	c, l := p.C, v.League
	in := c.DoubleBox(raceBox, widgets.Frame, "").Inset(1, 0)
	c.Center(raceBox.Y, widgets.Head, " "+dayTitle(v)+" ")
	line := func(row int, label, words string) {
		c.Print(in.X+6, in.Y+row, widgets.Note, label)
		c.Print(in.X+22, in.Y+row, widgets.Bright, words)
	}
	if l.Day.Drawn {
		line(0, "Entries closed", l.Zone.When(l.Day.Closes))
	} else {
		line(0, "Entries close", p.WhenAndIn(l, l.Day.Closes))
	}
	next := "Next race day"
	if l.NextRace != 0 {
		next = fmt.Sprintf("Race %d is off", l.NextRace)
	}
	line(1, next, p.WhenAndIn(l, l.NextPost))
	c.Center(in.Y+2, widgets.Head, p.leagueStep(v, mine))
}

func dayTitle(v *game.View) string {
	l := v.League
	races := fmt.Sprintf("RACES %d TO %d", l.Day.First, l.Last)
	if l.Day.First >= l.Last {
		races = fmt.Sprint("RACE ", l.Last)
	}
	return "RACE DAY: " + races + " OF " + strings.ToUpper(v.MeetName(v.Meet))
}

// leagueStep says in one line what a league's player can do now.
func (p *player) leagueStep(v *game.View, mine *holdings) string {
	holdup := p.Office.Holdup()
	switch {
	case holdup != nil:
		return office.DescribeHoldup(holdup)
	case v.Paused:
		return "The track is PAUSED: nothing closes or runs until the Marshall resumes."
	case v.Phase == game.Running:
		return "They are off! Space watches the race."
	case v.Field != nil && v.Field.OffAt.IsZero():
		return "The windows are open."
	case v.Field != nil:
		return fmt.Sprintf("The windows are open for race %d, and close in %s.", v.Race, p.Countdown(v.Field.OffAt))
	case v.League.Day.Drawn:
		return "The fields are drawn. Space shows them, and lodges your bets."
	case slices.ContainsFunc(mine.plans, game.Prospects.CanEnter):
		return "Entries are open, and you have a horse to enter. S shows where it fits."
	case len(mine.plans) == 0 && !slices.ContainsFunc(mine.lodged, isBid):
		return "Entries are open. Space, then B, bids for a horse to run in a race."
	}
	return "Entries are open. Come back once they have closed, to bet on the fields."
}

func isBid(l game.Lodged) bool { return l.Kind == game.LodgedBid }

// leagueNotices lists what a league's player must not miss.
func (p *player) leagueNotices(v *game.View, mine *holdings) (list []notice) {
	l := v.League
	if debt := mine.arrears; debt.Owed > 0 {
		const format = "You owe %v for feed. Cash in ($), or a horse goes %s."
		list = append(list, notice{'$', widgets.Bad, fmt.Sprintf(format, debt.Owed, l.Zone.When(debt.Deadline))})
	}
	list = append(list, wrapped(widgets.Head, moveNotice(v))...)
	if n := mine.offers.Waiting; n > 0 {
		lapses := l.Zone.When(mine.offers.Oldest.Add(v.OfferLife))
		text := fmt.Sprintf("%s for you to answer, by %s. Press F.", english.Count(n, "offer"), lapses)
		list = append(list, notice{'F', widgets.Head, text})
	}
	return list
}

// zoneNotice tells a league's remote player that they can choose a time zone, unless they have.
func (p *player) zoneNotice(v *game.View) []notice {
	_, chosen := v.OwnZone(p.Office.Actor())
	if v.League == nil || chosen || !p.Remote {
		return nil
	}
	const format = "Times are in %s. To see them in your own time zone, press the colon (%v)."
	return []notice{{zoneKey, widgets.Note, fmt.Sprintf(format, v.League.Zone.In(p.C.Now()).Format("MST"), zoneKey)}}
}

// moveNotice says that a league's race day has been moved, until the windows open. Otherwise it is empty.
func moveNotice(v *game.View) string {
	if v.League == nil || v.Field != nil {
		return ""
	}
	return v.League.Notice()
}

// withoutMove leaves out of some news the item that moveNotice repeats.
func withoutMove(v *game.View, news []game.Item) []game.Item {
	moved := moveNotice(v)
	return slices.DeleteFunc(slices.Clone(news), func(item game.Item) bool { return item.Words == moved })
}
