package chart

import (
	"slices"

	"hhr/engine"
	"hhr/engine/race"
	"hhr/engine/tote"
	"hhr/internal/game"
	"hhr/internal/game/handicap"
	"hhr/internal/game/notation"
)

const (
	theBreak    = 1 // moves
	quarterMile = handicap.QuarterMile
	halfMile    = 2 * quarterMile

	excusable           = 3 * race.Length // trouble does not explain a greater defeat
	longOdds  tote.Odds = 1000            // from here on, a defeat needs no explaining, and a win is a surprise
)

// A story is a race that was run, with the questions that Why asks of it.
// A horse is named by its index among the finishers, so the winner is 0.
type story struct {
	game.Result
	trips []trip // nil without frames
}

func newStory(r game.Result) story {
	s := story{Result: r}
	if hasTrips(r) {
		for i := range r.Finishers {
			s.trips = append(s.trips, newTrip(r, i))
		}
	}
	return s
}

// A measure is a printed figure of a horse, of which more is better.
type measure func(engine.Horse) int

func class(h engine.Horse) int      { return int(h.Class) }
func start(h engine.Horse) int      { return h.Ratings.Summary().Start }
func middle(h engine.Horse) int     { return h.Ratings.Summary().Middle }
func stretch(h engine.Horse) int    { return h.Ratings.Summary().Stretch }
func allRatings(h engine.Horse) int { return start(h) + middle(h) + stretch(h) }

// wasBest reports whether the winner had more by some measure than any other.
func (s story) wasBest(m measure) bool {
	asGood := func(f game.Finisher) bool { return m(f.Horse) >= m(s.Finishers[0].Horse) }
	return !slices.ContainsFunc(s.Finishers[1:], asGood)
}

func (s story) bestHorseWon() bool { return s.wasBest(class) && s.wasBest(allRatings) }

func (s story) betterThanWinner(m measure) (n int) {
	for _, f := range s.Finishers {
		if m(f.Horse) > m(s.Finishers[0].Horse) {
			n++
		}
	}
	return n
}

func (s story) style(i int) handicap.Style {
	return handicap.StyleOf(s.Finishers[i].Horse.Ratings.Summary())
}

func (s story) loneFrontRunner(horse int) bool {
	for i := range s.Finishers {
		if (s.style(i) == handicap.FrontRunner) != (i == horse) {
			return false
		}
	}
	return true
}

// beatenFavourite returns the loser, if any, that the chart shows at shorter odds than every other horse.
func (s story) beatenFavourite() (fav int, ok bool) {
	for i, f := range s.Finishers {
		if f.Odds < s.Finishers[fav].Odds {
			fav = i
		}
	}
	for i, f := range s.Finishers {
		if i != fav && f.Odds.String() == s.Finishers[fav].Odds.String() {
			return 0, false
		}
	}
	return fav, fav > 0
}

func (s story) inBackHalf(i int) bool { return 2*i >= len(s.Finishers) }

// hadClearRun reports whether the chart gives a horse not even a small excuse.
func (s story) hadClearRun(i int) bool {
	return !s.trips[i].dueled() && !s.trips[i].signs.Has(race.SlowStart|race.Blocked|race.Boxed|race.Wide)
}

func (s story) placeAt(i, move int) int { return placeAt(s.Result, s.Finishers[i].Post, move) }

// ledFrom reports whether the winner was in front from a move to the wire.
func (s story) ledFrom(move int) bool {
	headed := func(f race.Frame) bool { return f.Horses[0].Post != s.Finishers[0].Post }
	return !slices.ContainsFunc(s.Frames[move:], headed)
}

// neverLed reports whether a horse was in front at no time after the break.
func (s story) neverLed(i int) bool {
	led := func(f race.Frame) bool { return f.Horses[0].Post == s.Finishers[i].Post }
	return !slices.ContainsFunc(s.Frames[theBreak:], led)
}

// isUpset reports whether the winner was at long odds, with half the field or more at shorter.
func (s story) isUpset() bool {
	odds, shorter := s.Finishers[0].Odds, 0
	for _, f := range s.Finishers {
		if f.Odds < odds {
			shorter++
		}
	}
	return odds >= longOdds && 2*shorter >= len(s.Finishers)
}

// shownTrouble returns a horse's trouble, but not a duel that the chart's figures would belie.
// Horses duel at up to a length and a half, and a reader looks for under a length at the quarter.
func (s story) shownTrouble(i int) handicap.Trouble {
	t := s.trips[i]
	headAndHead := t.quarter <= 2 && notation.Tenths(s.Frames[quarterMile].Horses[1].Behind) < 10
	if t.trouble == handicap.Dueled && !headAndHead {
		return handicap.NoTrouble
	}
	return t.trouble
}

// duelFailed reports whether the first two at the quarter had a long duel, and both finished out of the first two.
func (s story) duelFailed() bool {
	for i, t := range s.trips {
		if t.quarter <= 2 && (i < 2 || s.shownTrouble(i) != handicap.Dueled) {
			return false
		}
	}
	return true
}

// fadedFrontRunner returns the leader at the half mile, if it was a well-backed front-runner
// and finished in the back half.
func (s story) fadedFrontRunner() (horse int, ok bool) {
	for i, f := range s.Finishers {
		if s.placeAt(i, halfMile) == 1 {
			return i, s.style(i) == handicap.FrontRunner && f.Odds < longOdds && s.inBackHalf(i)
		}
	}
	return 0, false
}
