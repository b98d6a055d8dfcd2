package report

import (
	"cmp"
	"fmt"
	"slices"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/chart"
	"hhr/internal/printer"
	"hhr/internal/text/paper"
)

func results(src Source, opt Options) (*paper.Doc, error) {
	v, err := src.view()
	if err != nil {
		return nil, err
	}
	races, err := src.racesAsked(v, opt)
	if err != nil {
		return nil, err
	}
	hasSmallType := !opt.Screen && opt.Printer.Resolved() != printer.Text
	layout := chart.Layout{Night: v.IsNight(races[0].Meet), Yearly: v.Yearly(), Compact: hasSmallType}
	return layout.Doc(races...), nil
}

// racesAsked returns the one or more races that the options name. If they name no meet, it is the latest that has any.
func (s Source) racesAsked(v *game.View, opt Options) ([]game.Result, error) {
	latest := v.Meet
	if len(v.Results) == 0 && v.LastMeet != nil {
		latest = v.LastMeet.Number
	}
	meet := cmp.Or(opt.Meet, latest)
	races, err := s.Races(v, meet)
	if err != nil {
		return nil, err
	}
	if opt.Race != 0 {
		races = slices.DeleteFunc(races, func(r game.Result) bool { return r.Race != opt.Race })
		if len(races) == 0 {
			return nil, fmt.Errorf("race %d of meet %d has not been run", opt.Race, meet)
		}
	}
	if len(races) == 0 {
		return nil, fmt.Errorf("no race of meet %d has been run", meet)
	}
	return races, nil
}

// Races returns the races of a meet, with their frames where those are kept.
func (s Source) Races(v *game.View, meet int) ([]game.Result, error) {
	var races []game.Result
	switch {
	case meet > v.Meet:
		return nil, noSuchMeet(v, meet)
	case meet == v.Meet:
		races = slices.Clone(v.Results)
	case v.LastMeet != nil && meet == v.LastMeet.Number:
		races = slices.Clone(v.LastMeet.Results)
	default:
		return s.oldRaces(meet)
	}
	for i, r := range races {
		if v.Last != nil && v.Last.Meet == meet && v.Last.Race == r.Race {
			races[i] = *v.Last
		} else if s.Result != nil {
			if whole, err := s.Result(meet, r.Race); err == nil {
				races[i] = whole
			}
		}
	}
	return races, nil
}

func noSuchMeet(v *game.View, meet int) error {
	return fmt.Errorf("there has been no meet %d: this is meet %d", meet, v.Meet)
}

// oldRaces returns the races of a meet that is only in result files. How many
// it had is not known, so the first that cannot be read ends it.
func (s Source) oldRaces(meet int) (races []game.Result, err error) {
	if s.Result == nil {
		return nil, fmt.Errorf("the results of meet %d are no longer kept", meet)
	}
	for number := 1; number <= engine.MaxRaces; number++ {
		r, err := s.Result(meet, number)
		if err != nil && number == 1 {
			return nil, err
		} else if err != nil {
			break
		}
		races = append(races, r)
	}
	return races, nil
}
