package career

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/game/licence"
	"hhr/internal/report"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

// The lower parts of the licence's screen.
var (
	storyBox = crt.Area(0, 12, 51, 11)
	worthBox = crt.Area(51, 12, 29, 11)
)

var errNoLicence = errors.New("only a career has licences. To start one, quit and type: races --career")

// Licence shows the grades, and how far a player's career has got. It returns once the
// career has been given up, and gives ErrAnother if one that is over is to be followed by another.
func Licence(s *session.Session, tag engine.Tag) error {
	if _, ok := s.View().Time.Licence(tag); !ok {
		return s.Refuse(errNoLicence)
	}
	defer widgets.Open(s.C, "Your licence", help("licence", "rules"))()
	actions, keys := papers(s), s.Printable("S Story", "B Best careers")
	c := s.View().Career()
	switch {
	case c.Tag != tag:
	case c.Over():
		actions['N'], keys = func() error { return ErrAnother }, append(keys, "N New career")
	default:
		actions['G'], keys = func() error { return giveUp(s, tag) }, append(keys, "G Give up")
	}
	defer s.C.Live(func() { drawLicence(s, tag, append(keys, "Esc Back")) })()
	if err := s.Offer(actions, crt.Enter); !errors.Is(err, widgets.ErrDone) {
		return err
	}
	return nil
}

// papers are the keys that show and print a career's story, and the table of the best.
func papers(s *session.Session) session.Actions {
	return session.Actions{
		'S': func() error { return s.Report("career", report.Options{}) },
		'B': func() error { return s.Report("careers", report.Options{}) },
		'P': func() error { return s.Print("career", report.Options{}) },
	}
}

// giveUp returns widgets.ErrDone if the player does.
func giveUp(s *session.Session, tag engine.Tag) error {
	const warning = "Hand in your licence? This career ends for good, and takes its place among the best. " +
		"You can then play on with no goal, or begin another."
	key, err := s.C.Dialog("GIVE UP", warning, "Y Give up", "N Keep going")
	if key != 'Y' {
		return err
	}
	if done, err := s.Do(game.EndCareer{Tag: tag}); !done {
		return err
	}
	return widgets.ErrDone
}

func drawLicence(s *session.Session, tag engine.Tag, keys []string) {
	c, v := s.C, s.View()
	career := v.Career()
	held, _ := v.Time.Licence(tag)
	s.BeginWithNote("THE LICENCE OF "+s.Player(tag).Name, when(career, v.Meet), keys...)
	drawLadder(c, 1, held)
	if career.Tag == tag && career.Over() {
		drawLabelled(c, 9, " OVER ", crt.White.On(crt.Red), "This career has ended. "+placeInTable(v.Time))
	} else {
		means := fmt.Sprintf("Your farm has %s. Your bills come to %v a meet.",
			english.Count(held.Grade.Terms().Paddocks, "paddock"), billOf(s, tag))
		drawLabelled(c, 9, " GOAL ", crt.Black.On(crt.Green), progress(held)+"\n"+means)
	}
	if career.Tag == tag {
		drawStory(c, c.Box(storyBox, widgets.Frame, "THE STORY SO FAR"), career.Story)
		drawWorth(c, c.Box(worthBox, widgets.Frame, "WORTH"), worthBySeason(career, s.Owner(tag).Worth, v.Meet))
	}
}

func progress(held licence.Licence) string {
	goal := held.Grade.Terms().Goal
	if held.Met() || goal.Wins == 1 {
		return goal.String() + "."
	}
	return fmt.Sprintf("%v: %d won, %d to go.", goal, held.Wins, goal.Wins-held.Wins)
}

// drawStory shows as many of the latest milestones as fit whole.
func drawStory(c *crt.Console, area crt.Rect, story []game.Milestone) {
	const indent = len(" 1989 ")
	wrap := func(m game.Milestone) []string { return crt.Wrap(m.Words, area.W-indent) }
	first := len(story)
	for room := area.H; first > 0 && len(wrap(story[first-1])) <= room; first-- {
		room -= len(wrap(story[first-1]))
	}
	y := area.Y
	for _, m := range story[first:] {
		c.Print(area.X+1, y, widgets.Head, fmt.Sprint(game.YearOf(m.Meet)))
		for _, line := range wrap(m) {
			c.Print(area.X+indent, y, widgets.Plain, line)
			y++
		}
	}
}

// A bar is a net worth at one time.
type bar struct {
	label string
	worth money.Cents
}

// worthBySeason counts back from the latest, since a long career forgets its first seasons.
func worthBySeason(c *game.Career, now money.Cents, meet int) []bar {
	noted, last := c.Worth, bar{"Now", now}
	if c.Over() {
		noted, last, meet = noted[:len(noted)-1], bar{"End", c.FinalWorth()}, c.Ended
	}
	bars := make([]bar, len(noted))
	for i, worth := range noted {
		year := game.YearOf(meet) - len(noted) + i
		bars[i] = bar{fmt.Sprint(year), worth}
		if year < game.YearOf(c.Began) {
			bars[i].label = "Start"
		}
	}
	return append(bars, last)
}

func drawWorth(c *crt.Console, area crt.Rect, bars []bar) {
	const labelWidth, barWidth = 7, 8
	bars = bars[max(len(bars)-area.H, 0):]
	most := money.Dollar
	for _, b := range bars {
		most = max(most, b.worth)
	}
	for i, b := range bars {
		y, cells := area.Y+i, int(max(b.worth, 0)*barWidth/most)
		c.Print(area.X+1, y, widgets.Head, b.label)
		c.Print(area.X+labelWidth, y, widgets.Good, cmp.Or(strings.Repeat("■", cells), "·"))
		c.Right(area.X+area.W-1, y, widgets.Bright, b.worth.Floor(money.Dollar).String())
	}
}
