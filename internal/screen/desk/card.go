package desk

import (
	"cmp"
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/screen/raceview"
)

// BoardCourse returns a course as the boards draw it.
func BoardCourse(c game.Course) raceview.Course {
	return raceview.Course{Name: c.Name, Shape: c.Shape, Dirt: crt.Attr(c.Dirt), Infield: crt.Attr(c.Infield), Rail: crt.Attr(c.Rail)}
}

func newCard(meet, race int, c engine.Conditions, course game.Course) *raceview.Card {
	return &raceview.Card{
		Number: race, Name: c.Name, Purse: Purse(c), Meet: fmt.Sprint("MEET ", meet),
		Course: BoardCourse(course), Sixteenths: 2 * c.Furlongs, Seed: uint64(meet),
	}
}

func boardRunner(r game.Runner) raceview.Runner {
	h, ratings := r.Horse, r.Horse.Ratings.Summary()
	b := raceview.Runner{
		Post: r.Post, Name: h.Name, Scratched: r.Scratched, Silks: raceview.Silks{Body: crt.Attr(r.Silks.Body), Trim: crt.Attr(r.Silks.Trim)},
		Class: int(h.Class), St: ratings.Start, Mid: ratings.Middle, Str: ratings.Stretch,
	}
	if h.Owner != engine.Track {
		b.Owner = string(h.Owner)
	}
	if r.Line != 0 {
		b.Line = r.Line.String()
	}
	for _, place := range h.Outings {
		b.Last = append(b.Last, int(place))
	}
	return b
}

// FieldCard returns the race whose entries have closed, as the boards draw it.
func FieldCard(v *game.View) *raceview.Card {
	card := newCard(v.Meet, v.Race, v.Conditions(), v.Course)
	for _, s := range v.Field.Starters {
		r := boardRunner(s.Runner)
		if v.Field.LineUp {
			r.Odds = s.Odds.String()
		}
		card.Runners = append(card.Runners, r)
	}
	return card
}

// ResultCard returns a race that is over, as the boards draw it.
func ResultCard(r game.Result) *raceview.Card {
	card := newCard(r.Meet, r.Race, r.Conditions, r.Course)
	for _, f := range r.Finishers {
		runner := boardRunner(f.Runner)
		runner.Odds = f.Odds.String()
		card.Runners = append(card.Runners, runner)
	}
	for _, s := range r.Scratched {
		card.Runners = append(card.Runners, boardRunner(s))
	}
	slices.SortFunc(card.Runners, func(a, b raceview.Runner) int { return cmp.Compare(a.Post, b.Post) })
	return card
}

// Pictures are the boards, drawn once for all the remote desks of a track. The zero value is ready.
type Pictures struct {
	tote raceview.Shared[toteKey]
	race raceview.Shared[raceKey]
}

type toteKey struct {
	view   *game.View
	status string
}

type raceKey struct{ meet, race, frames, focus int }
