package report

import (
	"fmt"
	"slices"

	"hhr/engine"
	"hhr/engine/race"
	"hhr/internal/game"
	"hhr/internal/report/art"
	"hhr/internal/text/paper"
)

// A photograph is the finish of a race, and what its caption needs.
type photograph struct {
	game.Result
	meetName string
	owners   map[engine.Tag]string // their names, where those are known
	finish   art.Finish
	strips   []art.Strip
}

func photo(src Source, opt Options) (*paper.Doc, error) {
	v, err := src.view()
	if err != nil {
		return nil, err
	}
	r, err := src.photographedRace(v, opt)
	if err != nil {
		return nil, err
	}
	owners, _, err := look(src, func(q game.Query) (map[engine.Tag]string, error) {
		names := map[engine.Tag]string{}
		for _, f := range r.Finishers {
			names[f.Horse.Owner] = q.OwnerName(f.Horse.Owner)
		}
		return names, nil
	})
	if err != nil {
		return nil, err
	}
	return newPhotograph(r, v.MeetName(r.Meet), owners).doc(), nil
}

func newPhotograph(r game.Result, meetName string, owners map[engine.Tag]string) photograph {
	finish := finishOf(r)
	return photograph{Result: r, meetName: meetName, owners: owners, finish: finish, strips: finish.Strips()}
}

func (p photograph) doc() *paper.Doc {
	d := &paper.Doc{Title: "PHOTO FINISH", Note: p.meetName}
	d.Illustrate(p.draw, p.typeOut)
	return d
}

// finishOf returns where the horses were. The distances are the result's, which the chart has too.
// Only the frames have lanes, so without them each horse takes the first in which there is room.
func finishOf(r game.Result) art.Finish {
	var finish art.Finish
	for _, f := range r.Finishers {
		h := art.Finisher{Number: f.Post, Silks: f.Silks, Behind: f.Behind}
		if len(r.Frames) > 0 {
			at, _ := r.Frames[len(r.Frames)-1].Horse(f.Post)
			h.Lane = at.Lane
		} else {
			h.Lane = freeLane(finish, f.Behind)
		}
		finish = append(finish, h)
	}
	return finish
}

// freeLane returns the lane nearest the rail in which a horse is clear of those ahead.
func freeLane(ahead art.Finish, behind race.Distance) int {
	lane := 0
	inTheWay := func(h art.Finisher) bool { return h.Lane == lane && behind < h.Behind+race.Length }
	for slices.ContainsFunc(ahead, inTheWay) {
		lane++
	}
	return lane
}

// photographedRace returns the race that the options name, or else the latest that was not void.
func (s Source) photographedRace(v *game.View, opt Options) (game.Result, error) {
	wasRun := func(r game.Result) bool { return !r.Void() }
	if opt.Meet == 0 && opt.Race == 0 && v.LastMeet != nil && !slices.ContainsFunc(v.Results, wasRun) {
		opt.Meet = v.LastMeet.Number
	}
	races, err := s.racesAsked(v, opt)
	if err != nil {
		return game.Result{}, err
	}
	for _, r := range slices.Backward(races) {
		if wasRun(r) {
			return r, nil
		}
	}
	void := races[0]
	return game.Result{}, fmt.Errorf("race %d of meet %d was void, so it has no photograph", void.Race, void.Meet)
}
