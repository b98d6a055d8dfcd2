package desk

import (
	"errors"
	"fmt"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/tote"
	"hhr/internal/game"
	"hhr/internal/report"
)

const resultsHelp = `The races of one meet. Left and Right go to other meets.

Each race is saved in a file of its own, such as M0012R03.RCE, with its chart and its moves. These files are safe to erase, but an erased race cannot be shown again.`

// Results lists the races that have been run, meet by meet, with their charts and replays.
func (d *Desk) Results() error {
	defer d.C.Save()()
	d.C.Help("Results", resultsHelp)
	v := d.View()
	meet := v.Meet
	if len(v.Results) == 0 {
		meet = max(meet-1, 1)
	}
	results := d.resultsOf(meet)
	const layout = "%2v %-27.27s %1v %-24s %-5s %6v %7s"
	list := &crt.List{Area: crt.Area(0, 2, crt.Width, 21), At: len(results) - 1, Empty: "No race of this meet is on file.",
		Header: fmt.Sprintf(layout, "", "RACE", "F", "WINNER", "OWNER", "TIME", "$2 WIN"),
		Fetch: Rows(func() []game.Result { return results }, func(r game.Result) crt.Row {
			if r.Void() {
				return crt.Row{Text: fmt.Sprintf(layout, r.Race, r.Conditions.Name, r.Conditions.Furlongs, "void", "", "", "")}
			}
			w, price := r.Finishers[0], "-"
			if paid := r.Prices.Price(tote.Wager{Pool: tote.Win, Pick: tote.Pick{uint8(w.Post)}}); paid > 0 {
				price = paid.Plain()
			}
			return crt.Row{Text: fmt.Sprintf(layout, r.Race, r.Conditions.Name, r.Conditions.Furlongs, w.Horse.Name, w.Horse.Owner, w.Time, price), Attr: Bright}
		})}
	return d.Pick(list, func() {
		d.Begin(fmt.Sprint("THE RESULTS OF MEET ", meet), "Enter Chart", "R Replay", "Left Earlier meet", "Right Later meet", "Esc Back")
	}, func(key crt.Key) error {
		switch {
		case key == crt.Left && meet > 1:
			meet--
		case key == crt.Right && meet < d.View().Meet:
			meet++
		case len(results) == 0:
		case key == crt.Enter:
			return d.Report("results", report.Options{Meet: meet, Race: results[list.At].Race})
		case key == 'R':
			return d.replaySaved(meet, results[list.At].Race)
		}
		results = d.resultsOf(meet)
		return nil
	})
}

func (d *Desk) resultsOf(meet int) (results []game.Result) {
	switch v := d.View(); {
	case meet == v.Meet:
		return v.Results
	case v.LastMeet != nil && meet == v.LastMeet.Number:
		return v.LastMeet.Results
	}
	for race := 1; race <= engine.MaxRaces; race++ {
		if r, err := d.saved(meet, race); err == nil {
			results = append(results, r)
		}
	}
	return results
}

func (d *Desk) saved(meet, race int) (game.Result, error) {
	if last := d.View().Last; last != nil && last.Meet == meet && last.Race == race {
		return *last, nil
	}
	if d.Reports.Result == nil {
		return game.Result{}, errors.New("only the last race can be shown again here")
	}
	return d.Reports.Result(meet, race)
}

func (d *Desk) replaySaved(meet, race int) error {
	r, err := d.saved(meet, race)
	switch {
	case err != nil && !d.Marshall():
		err = errors.New("that race is no longer on file") // the cause would name a path
	case err == nil && r.Void():
		err = errors.New("that race was never run")
	}
	if err != nil {
		return d.Refuse(err)
	}
	return d.Replay(r)
}
