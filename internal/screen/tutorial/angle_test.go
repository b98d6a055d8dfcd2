package tutorial

import (
	"fmt"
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
		horse := engine.Horse{Name: fmt.Sprint("Number ", post), Ratings: ratings}
		return game.Finisher{Runner: game.Runner{Post: post, Horse: horse}, Odds: 300}
	}
	// The front-runner has post 1, and the others keep their order.
	frame := func(place int, signs race.Signs) race.Frame {
		horses := []race.Position{{Post: 2}, {Post: 3}, {Post: 4}}
		horses = slices.Insert(horses, place-1, race.Position{Post: 1, Signs: signs})
		for i := range horses {
			horses[i].Place = i + 1
		}
		return race.Frame{Horses: horses}
	}
	for _, c := range []struct {
		signs                 race.Signs
		gate, quarter, finish int
		want                  string
	}{
		{0, 1, 1, 1, "led at the quarter and won, at 3-1"},
		{0, 1, 2, 1, "won at 3-1, but it was only 2nd at the quarter"},
		{0, 1, 1, 2, "led at the quarter, but finished 2nd"},
		{0, 4, 3, 2, "was only 3rd at the quarter, and finished 2nd. It was slow out of the gate, where it was 4th"},
		{race.SlowStart, 2, 2, 4, "and finished 4th. It was slow out of the gate"},
		{0, 2, 2, 3, "and finished 3rd. It broke well enough, so this looks like an off day"},
		{0, 1, 2, 2, "and finished 2nd. It broke well enough, but Number 2 was keener"},
	} {
		frames := make([]race.Frame, 13)
		frames[1], frames[4] = frame(c.gate, c.signs), frame(c.quarter, 0)
		rivals := []game.Finisher{finisher(2, 100), finisher(3, 100), finisher(4, 100)}
		order := slices.Insert(rivals, c.finish-1, finisher(1, 130))
		topic, blanks := angleOutcome(game.Result{Finishers: order, Frames: frames})
		if got := blanks.Fill(strings.Join(script()[topic], " ")); !strings.Contains(got, c.want) {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
