package report

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/report/plot"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

// maxCharts is the most in one print-out: ten pages of them.
const maxCharts = 30

// A Trend is a chart with its words, for paper or a screen.
type Trend struct {
	plot.Chart
	Title, Summary, Legend string
}

// dollarChart returns an empty chart of whole dollars.
func dollarChart(base money.Cents) plot.Chart {
	label := func(dollars int64) string { return (money.Cents(dollars) * money.Dollar).String() }
	return plot.Chart{Base: int64(base / money.Dollar), Label: label}
}

// plotted draws a chart for paper, with the row of names below it.
func plotted(c plot.Chart, width, height int) (lines []paper.Line) {
	rows, names := c.Draw(width, height, plot.Plain)
	for _, row := range rows {
		lines = append(lines, paper.Plain(row.Scale+row.Cells))
	}
	return append(lines, paper.Plain(names))
}

// WorthTrend charts a player's worth at the close of each meet, and now. It is empty if they have retired.
func WorthTrend(q game.Query, tag engine.Tag) Trend {
	o, ok := q.Owner(tag)
	if !ok {
		return Trend{}
	}
	v := q.View()
	worths := append(slices.Clone(o.History), o.Worth)
	t := Trend{
		Title:   fmt.Sprintf("%s (%s)", o.Player.Name, tag),
		Summary: fmt.Sprintf("Worth %v. High %v, low %v.", o.Worth, slices.Max(worths), slices.Min(worths)),
		Legend:  fmt.Sprintf("Worth at the close of each meet, against the starting stake of %v.", v.Rules.Stake),
		Chart:   dollarChart(v.Rules.Stake),
	}
	for i, worth := range worths {
		t.Add(strconv.Itoa(v.Meet-len(o.History)+i), int64(worth/money.Dollar))
	}
	t.Names[len(o.History)] = "now"
	return t
}

// ClassTrend charts a horse's class after each of its races. It has no values if there were none.
func ClassTrend(q game.Query, id engine.ID) Trend {
	h, ok := q.View().Register.Horse(id)
	if !ok {
		return Trend{Summary: Retired}
	}
	t := Trend{Title: fmt.Sprintf("#%d %s (%s)", h.ID, h.Name, h.Owner)}
	form := q.Form(id)
	if len(form.Classes) < 2 {
		t.Summary = fmt.Sprintf("Class %d. It has not raced at this track.", h.Class)
		return t
	}
	first, after := form.Classes[0], form.Classes[1:]
	aged := q.View().Time != nil && h.Class != after[len(after)-1]
	all := form.Classes
	if aged {
		all = append(slices.Clone(all), h.Class)
	}
	t.Summary = fmt.Sprintf("Class %d. High %d, low %d. %s here, and %v earned.",
		h.Class, slices.Max(all), slices.Min(all), english.Count(form.Wins, "win"), h.Earnings)
	ago := english.Count(len(after), "race")
	t.Legend = fmt.Sprintf("Class race by race, against the %d that it had %s ago.", first, ago)
	t.Base = int64(first)
	t.Label = func(class int64) string { return strconv.FormatInt(class, 10) }
	for i, class := range after {
		t.Add(strconv.Itoa(i+1), int64(class))
	}
	if aged {
		t.Add("now", int64(h.Class))
		t.Legend += " Age moves it too."
	}
	return t
}

// listTrends prints the charts that draw returns: the first of total subjects.
func listTrends(src Source, title string, draw func(game.Query) ([]Trend, int, error)) (*paper.Doc, error) {
	const height = 11
	var total int
	trends, v, err := look(src, func(q game.Query) (trends []Trend, err error) {
		trends, total, err = draw(q)
		return trends, err
	})
	if err != nil {
		return nil, err
	}
	d := &paper.Doc{Title: title, Note: v.MeetName(v.Meet)}
	for _, t := range trends {
		lines := []paper.Line{paper.Styled(paper.Bold, t.Title), paper.Plain(t.Summary)}
		if len(t.Values) > 0 {
			lines = append(lines, plotted(t.Chart, d.Columns()-1, height)...)
			lines = append(lines, paper.Plain(t.Legend))
		}
		d.Keep(lines...)
		d.Gap()
	}
	if total > len(trends) {
		d.Textf("These are the first %d of %d. Ask for others by name.", len(trends), total)
	}
	return d, nil
}

func worthCharts(src Source, opt Options) (*paper.Doc, error) {
	return listTrends(src, "WORTH", func(q game.Query) (trends []Trend, total int, err error) {
		tags, err := chosenTags(q, opt.Owners)
		for i, tag := range tags {
			if _, ok := q.Player(tag); !ok {
				return nil, 0, fmt.Errorf("no player has the tag %s", tag)
			}
			if i < maxCharts {
				trends = append(trends, WorthTrend(q, tag))
			}
		}
		return trends, len(tags), err
	})
}

func classCharts(src Source, opt Options) (*paper.Doc, error) {
	return listTrends(src, "CLASS", func(q game.Query) (trends []Trend, total int, err error) {
		horses, ifNone := Earners(q), errors.New("no horse has raced at this track")
		if opt.Horse != "" {
			horses = FindHorses(q.View().Register, strings.TrimSpace(opt.Horse))
			ifNone = fmt.Errorf("no horse is called %.40q", opt.Horse)
		}
		if len(horses) > 0 && len(opt.Owners) > 0 {
			horses = slices.DeleteFunc(horses, func(h engine.Horse) bool { return !opt.Owners.holds(h.Owner) })
			ifNone = fmt.Errorf("%v has no such horse that has raced here", opt.Owners)
		}
		if len(horses) == 0 {
			return nil, 0, ifNone
		}
		for _, h := range horses[:min(len(horses), maxCharts)] {
			trends = append(trends, ClassTrend(q, h.ID))
		}
		return trends, len(horses), nil
	})
}
