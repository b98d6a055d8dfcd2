package report

import (
	"cmp"
	"fmt"
	"slices"

	"hhr/internal/game"
	"hhr/internal/game/chart"
	"hhr/internal/game/notation"
	"hhr/internal/text/paper"
)

func photo(src Source, opt Options) (*paper.Doc, error) {
	v, err := src.view()
	if err != nil {
		return nil, err
	}
	r, err := src.photographedRace(v, opt)
	if err != nil {
		return nil, err
	}
	d := &paper.Doc{Title: "PHOTO FINISH", Note: v.MeetName(r.Meet)}
	d.Keep(chart.Headline(r.Race, r.Conditions.Name, r.Date.String()))
	d.Textf("%s wins by %s.", r.Finishers[0].Horse.Name, notation.Lengths(r.Finishers[1].Margin))
	return d, nil
}

// photographedRace returns the race that the options name, or else the latest that was not void.
func (s Source) photographedRace(v *game.View, opt Options) (game.Result, error) {
	wanted := func(r game.Result) bool { return r.Race == opt.Race || opt.Race == 0 && !r.Void() }
	latest := v.Meet
	nothingYet := len(v.Results) == 0 || opt.Race == 0 && !slices.ContainsFunc(v.Results, wanted)
	if nothingYet && v.LastMeet != nil {
		latest = v.LastMeet.Number
	}
	meet := cmp.Or(opt.Meet, latest)
	races, err := s.races(v, meet)
	if err != nil {
		return game.Result{}, err
	}
	for _, r := range slices.Backward(races) {
		if !wanted(r) {
			continue
		}
		if r.Void() {
			return game.Result{}, fmt.Errorf("race %d of meet %d was void, so it has no photograph", r.Race, meet)
		}
		return r, nil
	}
	if opt.Race != 0 {
		return game.Result{}, fmt.Errorf("race %d of meet %d has not been run", opt.Race, meet)
	}
	return game.Result{}, fmt.Errorf("no race of meet %d has been run", meet)
}
