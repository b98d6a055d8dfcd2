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

// WorthTrend charts a player's worth at the close of each meet, and now.
func WorthTrend(s game.Sight, tag engine.Tag) (Trend, bool) {
	o, ok := s.Owner(tag)
	if !ok {
		return Trend{}, false
	}
	v := s.View()
	worths := append(slices.Clone(o.History), o.Worth)
	t := Trend{
		Title:   fmt.Sprintf("%s (%s)", o.Player.Name, tag),
		Summary: fmt.Sprintf("Worth %v. High %v, low %v.", o.Worth, slices.Max(worths), slices.Min(worths)),
		Legend:  fmt.Sprintf("Worth at the close of each meet, against the starting stake of %v.", v.Rules.Stake),
		Chart: plot.Chart{Base: int64(v.Rules.Stake / money.Dollar), Label: func(dollars int64) string {
			return (money.Cents(dollars) * money.Dollar).String()
		}},
	}
	for i, worth := range worths {
		t.Values, t.Names = append(t.Values, int64(worth/money.Dollar)), append(t.Names, strconv.Itoa(v.Meet-len(o.History)+i))
	}
	t.Names[len(o.History)] = "now"
	return t, true
}

// ClassTrend charts a horse's class after each of its races. It has no values if there were none.
func ClassTrend(s game.Sight, id engine.ID) Trend {
	h, _ := s.View().Register.Horse(id)
	t := Trend{Title: fmt.Sprintf("#%d %s (%s)", h.ID, h.Name, h.Owner), Summary: fmt.Sprintf("Class %d. It has not raced at this track.", h.Class)}
	form := s.Form(id)
	if len(form.Classes) < 2 {
		return t
	}
	first, after := form.Classes[0], form.Classes[1:]
	t.Summary = fmt.Sprintf("Class %d. High %d, low %d. %s here, and %v earned.",
		h.Class, slices.Max(form.Classes), slices.Min(form.Classes), english.Count(form.Wins, "win"), h.Earnings)
	t.Legend = fmt.Sprintf("Class race by race, against the %d that it had %s ago.", first, english.Count(len(after), "race"))
	t.Base, t.Label = int64(first), func(class int64) string { return strconv.FormatInt(class, 10) }
	for i, class := range after {
		t.Values, t.Names = append(t.Values, int64(class)), append(t.Names, strconv.Itoa(i+1))
	}
	return t
}

// listTrends prints the charts of the first of some subjects.
func listTrends[T any](src Source, title string, choose func(game.Sight) ([]T, error), chart func(game.Sight, T) Trend) (*paper.Doc, error) {
	const height = 11
	var subjects []T
	var trends []Trend
	var refused error
	d := paper.New(title)
	err := src.Look(func(s game.Sight) {
		subjects, refused = choose(s)
		for _, subject := range subjects[:min(len(subjects), maxCharts)] {
			trends = append(trends, chart(s, subject))
		}
		d.Note = meetNote(s.View().Meet)
	})
	if err = errors.Join(err, refused); err != nil {
		return nil, err
	}
	for _, t := range trends {
		lines := []paper.Line{paper.Styled(paper.Bold, t.Title), paper.Plain(t.Summary)}
		if len(t.Values) > 0 {
			rows, names := t.Draw(d.Columns()-1, height, plot.Plain)
			for _, row := range rows {
				lines = append(lines, paper.Plain(row.Scale+row.Cells))
			}
			lines = append(lines, paper.Plain(names), paper.Plain(t.Legend))
		}
		d.Keep(lines...)
		d.Gap()
	}
	if len(subjects) > len(trends) {
		d.Textf("These are the first %d of %d. Ask for others by name.", len(trends), len(subjects))
	}
	return d, nil
}

func worthCharts(src Source, opt Options) (*paper.Doc, error) {
	return listTrends(src, "WORTH", func(s game.Sight) (tags []engine.Tag, err error) {
		for _, tag := range opt.Owners {
			if _, ok := s.Player(tag); !ok {
				return nil, fmt.Errorf("no player has the tag %s", tag)
			}
		}
		if len(opt.Owners) > 0 {
			return opt.Owners, nil
		}
		for _, row := range s.Standings(0, game.MaxPlayers).Items {
			tags = append(tags, row.Player.Tag)
		}
		if len(tags) == 0 {
			return nil, errNoPlayers
		}
		return tags, nil
	}, func(s game.Sight, tag engine.Tag) Trend {
		t, _ := WorthTrend(s, tag) // every tag is a player's
		return t
	})
}

func classCharts(src Source, opt Options) (*paper.Doc, error) {
	return listTrends(src, "CLASS", func(s game.Sight) ([]engine.Horse, error) {
		horses, what := Earners(s), "no horse has raced at this track"
		if opt.Horse != "" {
			horses, what = named(s.View().Register, opt.Horse), fmt.Sprintf("no horse is called %.40q", opt.Horse)
		}
		if len(horses) > 0 && len(opt.Owners) > 0 {
			horses = slices.DeleteFunc(horses, func(h engine.Horse) bool { return !slices.Contains(opt.Owners, h.Owner) })
			what = fmt.Sprintf("%v has no such horse that has raced here", opt.Owners)
		}
		if len(horses) == 0 {
			return nil, errors.New(what)
		}
		return horses, nil
	}, func(s game.Sight, h engine.Horse) Trend { return ClassTrend(s, h.ID) })
}

// named returns the horse with an ID# or a whole name, or else those with the text in their names.
func named(horses engine.Register, text string) engine.Register {
	text = strings.TrimSpace(text)
	id, err := strconv.Atoi(strings.TrimPrefix(text, "#"))
	exact := horses.Select(func(h engine.Horse) bool { return err == nil && int(h.ID) == id || strings.EqualFold(h.Name, text) })
	if len(exact) > 0 {
		return exact
	}
	return horses.Search(text)
}
