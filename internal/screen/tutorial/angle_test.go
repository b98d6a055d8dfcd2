package tutorial

import (
	"slices"
	"strings"
	"testing"

	"hhr/engine"
	"hhr/engine/race"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/game/starter"
)

func TestTheFieldHasOneFrontRunnerWithAFairChance(t *testing.T) {
	horses := must.Get(starter.Horses())
	for _, course := range must.Get(starter.Courses()) {
		seen := map[engine.ID]bool{}
		for seed := range uint64(40) {
			field := must.Get(pickField(horses, course.Shape, seed))
			front := field.Select(isFrontRunner)
			if len(field) != runners || len(front) != 1 {
				t.Fatalf("%s, seed %d: %d front-runners in %d", course.Name, seed, len(front), len(field))
			}
			seen[front[0].ID] = true
			slices.Reverse(field) // for the posts are drawn afterwards
			wins := must.Get(frontRunnersWins(field, course.Shape, seed))
			if wins < trials/runners || wins > 2*trials/3 {
				t.Errorf("%s, seed %d: %s wins %d of %d", course.Name, seed, front[0].Name, wins, trials)
			}
		}
		if len(seen) < 5 {
			t.Errorf("%s: the lessons have only %d front-runners between them", course.Name, len(seen))
		}
	}
}

func TestTheGuideSaysWhatBecameOfTheAngle(t *testing.T) {
	finisher := func(post, st int) game.Finisher {
		ratings := engine.NewRatings(engine.Summary{Start: st, Middle: 100, Stretch: 100})
		return game.Finisher{Runner: game.Runner{Post: post, Horse: engine.Horse{Ratings: ratings}}, Odds: 300}
	}
	lone, rival := finisher(1, 130), finisher(2, 100)
	for _, c := range []struct {
		quarter int
		finish  []game.Finisher
		want    string
	}{
		{1, []game.Finisher{lone, rival}, "led at the quarter and won, at 3-1"},
		{2, []game.Finisher{lone, rival}, "won at 3-1, but it was only 2nd at the quarter"},
		{1, []game.Finisher{rival, lone}, "led at the quarter, but finished 2nd"},
		{2, []game.Finisher{rival, lone}, "was only 2nd at the quarter, and finished 2nd"},
	} {
		frames := make([]race.Frame, 13)
		frames[4].Horses = []race.Position{{Post: 1, Place: c.quarter}}
		topic, blanks := angleOutcome(game.Result{Finishers: c.finish, Frames: frames})
		if got := blanks.Fill(strings.Join(script()[topic], " ")); !strings.Contains(got, c.want) {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
