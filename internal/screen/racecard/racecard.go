// Package racecard turns the game's fields and results into what package raceview draws.
package racecard

import (
	"cmp"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/chart"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/raceview"
)

// Course converts a course.
func Course(c game.Course) raceview.Course {
	return raceview.Course{
		Name: c.Name, Shape: c.Shape,
		Dirt: crt.Attr(c.Dirt), Infield: crt.Attr(c.Infield), Rail: crt.Attr(c.Rail),
	}
}

// Field returns the card of the race whose entries have closed.
func Field(v *game.View) *raceview.Card {
	card := newCard(v.MeetName(v.Meet), v.Meet, v.Race, v.Conditions(), v.Course)
	card.Name = chart.RaceName(v, v.Race)
	for _, s := range v.Field.Starters {
		r := newRunner(s.Runner)
		r.Age = chart.AgeAndMark(v, s.Runner)
		if v.Field.LineUp {
			r.Odds = s.Odds.String()
		}
		card.Runners = append(card.Runners, r)
	}
	return card
}

// Legs returns both races of a Daily Double that is on sale on a drawn field.
func Legs(v *game.View) raceview.Legs {
	second := newCard(v.MeetName(v.Meet), v.Meet, v.Race+1, v.Card[v.Race].Conditions, v.Course)
	for _, r := range v.Field.SecondLeg {
		second.Runners = append(second.Runners, newRunner(r))
	}
	return raceview.Legs{Field(v), second}
}

// Film returns a race that is over, to be shown again at a pace.
func Film(r game.Result, meetName string, tempo game.Tempo) raceview.Film {
	return raceview.Film{
		Card: resultCard(r, meetName), Frames: r.Frames, Why: chart.Why(r), Pace: tempo.Beat, MoveTime: tempo.MoveTime,
	}
}

// Official returns the order of finish and the prices of a race that was run.
func Official(r game.Result, meetName string) raceview.Official {
	last := r.Frames[len(r.Frames)-1]
	return raceview.Official{Card: resultCard(r, meetName), Last: last, Prices: r.Prices, Why: chart.Why(r)}
}

func resultCard(r game.Result, meetName string) *raceview.Card {
	card := newCard(meetName, r.Meet, r.Race, r.Conditions, r.Course)
	for _, f := range r.Finishers {
		runner := newRunner(f.Runner)
		runner.Odds = f.Odds.String()
		card.Runners = append(card.Runners, runner)
	}
	for _, s := range r.Scratched {
		card.Runners = append(card.Runners, newRunner(s))
	}
	slices.SortFunc(card.Runners, func(a, b raceview.Runner) int { return cmp.Compare(a.Post, b.Post) })
	return card
}

func newCard(meetName string, meet, race int, c engine.Conditions, course game.Course) *raceview.Card {
	return &raceview.Card{
		Number: race, Name: c.Name, Purse: describe.Prizes(c, meetName == game.NightName),
		Meet:   strings.ToUpper(meetName),
		Course: Course(course), Sixteenths: 2 * c.Furlongs, Seed: uint64(meet),
	}
}

func newRunner(r game.Runner) raceview.Runner {
	h, ratings := r.Horse, r.Horse.Ratings.Summary()
	runner := raceview.Runner{
		Post: r.Post, Name: h.Name, Scratched: r.Scratched,
		Silks: raceview.Silks{Body: crt.Attr(r.Silks.Body), Trim: crt.Attr(r.Silks.Trim)},
		Class: int(h.Class), St: ratings.Start, Mid: ratings.Middle, Str: ratings.Stretch, Last: h.Outings,
	}
	if h.Owner != engine.Track {
		runner.Owner = string(h.Owner)
	}
	if r.Line != 0 {
		runner.Line = r.Line.String()
	}
	return runner
}

// Silks returns the attribute that paints text in an owner's colours.
func Silks(s game.Silks) crt.Attr { return crt.Attr(s.Trim).On(crt.Attr(s.Body)) }

// Worn returns, by post, the silks in which a whole field is drawn, with those scratched.
func Worn(field []game.Runner, course game.Course) map[int]game.Silks {
	card := raceview.Card{Course: Course(course)}
	for _, r := range field {
		card.Runners = append(card.Runners, newRunner(r))
	}
	slices.SortFunc(card.Runners, func(a, b raceview.Runner) int { return cmp.Compare(a.Post, b.Post) })
	worn := map[int]game.Silks{}
	for i, s := range card.Worn() {
		worn[card.Runners[i].Post] = game.Silks{Body: game.Color(s.Body), Trim: game.Color(s.Trim)}
	}
	return worn
}
