package racing

import (
	"errors"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/tote"
	"hhr/internal/game"
	"hhr/internal/report"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/help"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/paper"
)

var resultTable = paper.Table{
	paper.Figures("", 2), {Head: "RACE", Width: 27}, {Head: "F", Width: 1}, {Head: "WINNER", Width: 24},
	{Head: "OWNER", Width: 5}, paper.Figures("TIME", 6), paper.Figures("$2 WIN", 7),
}

// Results lists the races that have been run, meet by meet, with their charts and replays.
func Results(s *session.Session) error {
	defer s.Open(help.Results)()
	v := s.View()
	meet := v.Meet
	if len(v.Results) == 0 {
		meet = max(meet-1, 1)
	}
	list := session.NewList(crt.Rows(2, 21), resultTable, resultRow)
	list.Empty = "No race of this meet is on file."
	list.Items = resultsOf(s, meet)
	list.At = len(list.Items) - 1
	return s.Pick(&list.List, func() {
		title := "THE RESULTS OF " + strings.ToUpper(s.View().MeetName(meet))
		s.Begin(title, "Enter Chart", "R Replay", "Left Earlier meet", "Right Later meet", "Esc Back")
	}, func(key crt.Key) error {
		switch r, ok := list.Chosen(); {
		case key == crt.Left && meet > 1:
			meet--
		case key == crt.Right && meet < s.View().Meet:
			meet++
		case !ok:
		case key == crt.Enter:
			return s.Report("results", report.Options{Meet: meet, Race: r.Race})
		case key == 'R':
			return replaySaved(s, meet, r.Race)
		}
		list.Items = resultsOf(s, meet)
		return nil
	})
}

func resultRow(r game.Result) crt.Row {
	c := r.Conditions
	if r.Void() {
		return describe.Row(resultTable, widgets.Plain, r.Race, c.Name, c.Furlongs, "void")
	}
	w, price := r.Finishers[0], "-"
	if paid := r.Prices.Price(tote.Wager{Pool: tote.Win, Pick: tote.Pick{uint8(w.Post)}}); paid > 0 {
		price = paid.Plain()
	}
	return describe.Row(resultTable, widgets.Bright,
		r.Race, c.Name, c.Furlongs, w.Horse.Name, w.Horse.Owner, w.Time, price)
}

func resultsOf(s *session.Session, meet int) (results []game.Result) {
	switch v := s.View(); {
	case meet == v.Meet:
		return v.Results
	case v.LastMeet != nil && meet == v.LastMeet.Number:
		return v.LastMeet.Results
	}
	for race := 1; race <= engine.MaxRaces; race++ {
		if r, err := savedResult(s, meet, race); err == nil {
			results = append(results, r)
		}
	}
	return results
}

func savedResult(s *session.Session, meet, race int) (game.Result, error) {
	if last := s.View().Last; last != nil && last.Meet == meet && last.Race == race {
		return *last, nil
	}
	if s.Reports.Result == nil {
		return game.Result{}, errors.New("only the last race can be shown again here")
	}
	return s.Reports.Result(meet, race)
}

func replaySaved(s *session.Session, meet, race int) error {
	switch r, err := savedResult(s, meet, race); {
	case err != nil && s.IsMarshall():
		return s.Refuse(err)
	case err != nil:
		return s.Refuse(errors.New("that race is no longer on file")) // the cause would name a path
	case r.Void():
		return s.Refuse(errors.New("that race was never run"))
	default:
		return replay(s, r)
	}
}
