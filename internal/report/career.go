package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/report/art"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

// A story is a career, as far as it has got.
type story struct {
	game.Career
	last int // the meet at which it ended, or the one at hand
}

// findStory returns the career at a place in the table, or the latest for place 0.
// The Worth of one that is going on ends with today's.
func findStory(q game.Query, place int) (story, error) {
	t := q.View().Time
	switch {
	case t.Career == nil:
		return story{}, errNoCareer
	case place > len(t.Careers):
		kept := english.Count(len(t.Careers), "career")
		return story{}, fmt.Errorf("there is no place %d: the table has %s", place, kept)
	case place > 0:
		return story{t.Careers[place-1], t.Careers[place-1].Ended}, nil
	case t.Career.Over():
		return story{*t.Career, t.Career.Ended}, nil
	}
	s := story{*t.Career, t.Meet}
	owner, _ := q.Owner(s.Tag)
	s.Worth = append(slices.Clip(s.Worth), owner.Worth)
	return s, nil
}

func career(src Source, opt Options) (*paper.Doc, error) {
	s, _, err := lookInTime(src, func(q game.Query) (story, error) { return findStory(q, opt.Place) })
	if err != nil {
		return nil, err
	}
	return s.doc(opt), nil
}

// doc keeps to one page, but for a screen, which scrolls.
func (s story) doc(opt Options) *paper.Doc {
	d := &paper.Doc{Title: "A CAREER", Note: years(s.Began, s.last), File: "Career " + s.Name}
	page, room := wholePage(s), opt.Printer.Form.PageLines()
	if !opt.Screen {
		page = page.within(room)
	}
	if page.masthead {
		masthead(d, art.Italic, s.Name, "A career on the turf, "+d.Note, nil)
	}
	for _, part := range page.parts() {
		d.Gap()
		d.Keep(part...)
	}
	return d
}

// opening says how the career ended, and what it came to.
func (s story) opening() []paper.Line {
	seasons := english.Count(s.Season(s.last), "season")
	headline, how := "The story so far", fmt.Sprintf("holds the %v licence, in the career's %s season",
		s.Grade, english.Ordinal(s.Season(s.last)))
	switch s.Ending {
	case game.WonClassic:
		headline, how = "Winner of the Classic", "won the Classic with a home-bred horse, after "+seasons
	case game.WentBroke:
		headline, how = "Gone broke", fmt.Sprintf("went broke after %s, holding the %v licence", seasons, s.Grade)
	case game.GaveUp:
		headline, how = "Retired from the turf", fmt.Sprintf("handed in the %v licence after %s", s.Grade, seasons)
	}
	text := fmt.Sprintf("%s (%s) %s. In all: %s from %s, %s in purses, and %s bred.", s.Name, s.Tag, how,
		english.Count(s.Wins, "win"), english.Count(s.Starts, "start"),
		dollars(s.Purses), english.Count(s.Foals, "foal"))
	if !s.Over() {
		text += fmt.Sprintf(" The goal now: %v.", s.Grade.Terms().Goal)
	}
	width := paper.Pica.Columns()
	title := paper.Styled(paper.Wide|paper.Bold, paper.Center(strings.ToUpper(headline), width/2))
	return append([]paper.Line{title, {}}, paper.Paragraph(text, width)...)
}

// datedList sets out some milestones, each year being given once, and counts those that are left out.
func datedList(milestones []game.Milestone, leftOut int) []paper.Line {
	table := paper.Table{{Head: "YEAR", Width: 4}, paper.Figures("MEET", 4), {Head: "MILESTONES", Width: 69, Gap: 1}}
	if leftOut > 0 {
		table[2].Head += fmt.Sprintf(" (with %d more left out)", leftOut)
	}
	lines, lastYear := []paper.Line{table.Head()}, 0
	for _, m := range milestones {
		_, place := game.SeasonOf(m.Meet)
		year, meet := "", strconv.Itoa(place)
		if game.YearOf(m.Meet) != lastYear {
			lastYear = game.YearOf(m.Meet)
			year = strconv.Itoa(lastYear)
		}
		for _, words := range paper.Wrap(m.Words, table[2].Width) {
			lines = append(lines, table.Row(year, meet, words))
			year, meet = "", ""
		}
	}
	return lines
}

func bestHorses(stars []game.Star) []paper.Line {
	table := paper.Table{
		{Head: "BEST HORSES", Width: 26}, {Width: 9}, paper.Figures("STARTS", 6), paper.Figures("WINS", 5),
		paper.Figures("BEST RACE WON", 15), paper.Figures("EARNED", 14),
	}
	lines := []paper.Line{table.Head()}
	for _, s := range stars {
		bred, richest := "", "-"
		if s.HomeBred {
			bred = "home-bred"
		}
		if s.Richest > 0 {
			richest = dollars(s.Richest)
		}
		starts, wins := strconv.Itoa(s.Starts), strconv.Itoa(s.Wins)
		lines = append(lines, table.Row(s.Name, bred, starts, wins, richest, dollars(s.Purses)))
	}
	return lines
}

// worthBySeason sums up the worth, and charts it unless height is zero.
func (s story) worthBySeason(height int) []paper.Line {
	chart, last := dollarChart(0), "now"
	if s.Over() {
		last = "end"
	}
	for i, worth := range s.Worth {
		name := strconv.Itoa(game.YearOf(s.last) - (len(s.Worth) - 1 - i))
		if len(s.Worth)-i > s.Season(s.last) {
			name = "start"
		}
		chart.Add(name, int64(worth/money.Dollar))
	}
	chart.Names[len(s.Worth)-1] = last
	width := paper.Pica.Columns()
	words := fmt.Sprintf("WORTH BY SEASON: from %s to %s. The best was %s.",
		dollars(s.Worth[0]), dollars(s.FinalWorth()), dollars(slices.Max(s.Worth)))
	lines := []paper.Line{paper.Styled(paper.Underline, paper.Left(words, width))}
	if height == 0 {
		return lines
	}
	return append(lines, plotted(chart, width-1, height)...)
}

// dollars leaves the cents off a sum.
func dollars(sum money.Cents) string { return sum.Floor(money.Dollar).String() }
