package bots

import (
	"flag"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/bots/owner"
	"hhr/internal/game"
)

var full = flag.Bool("full", false, "hold 100 seasons and 128 careers to the targets, and 500 parties to time")

// A score counts how often something held.
type score struct{ won, of int }

func (s *score) add(won bool) {
	s.of++
	if won {
		s.won++
	}
}

func (s score) check(t *testing.T, what string, least int) {
	t.Logf("%s: %d of %d (%d%%)", what, s.won, s.of, 100*s.won/s.of)
	if 100*s.won < least*s.of {
		t.Errorf("%s: under the target of %d%%", what, least)
	}
}

// worths returns what the rivals of everyKind are worth, by level and temperament, and each level's mean.
func (s *season) worths() (each [owner.Sharp + 1][len(temperaments)]money.Cents, mean [owner.Sharp + 1]money.Cents) {
	for n, level := range everyKind() {
		worth := s.owner(recruit(n, level).Tag).Worth
		each[level][n%len(temperaments)] = worth
		mean[level] += worth / money.Cents(len(temperaments))
	}
	return each, mean
}

func (s *season) checkFields() {
	for _, r := range s.results {
		if n := len(r.Finishers); n < engine.RoundField || r.Race == 2 && n+len(r.Scratched) < engine.MaxField {
			s.Errorf("meet %d, race %d had %d runners", r.Meet, r.Race, n)
		}
	}
}

// hundredSeasons seats one rival of each level and temperament, and the recipe, for a season on a new track.
// Half the seasons have varied programs, and in half the recipe is the careful one.
func hundredSeasons(t *testing.T) []*season {
	seasons := make([]*season, 100)
	ok := t.Run("seasons", func(t *testing.T) {
		for seed := range seasons {
			t.Run(strconv.Itoa(seed), func(t *testing.T) {
				t.Parallel()
				s := newSeason(t, uint64(seed), seed%2 == 1, everyKind()...)
				s.follow(recipe{premium: 10, careful: seed%4 >= 2})
				s.run(game.SeasonMeets)
				s.checkFields()
				seasons[seed] = s
			})
		}
	})
	if !ok && slices.Contains(seasons, nil) {
		t.FailNow()
	}
	return seasons
}

func TestTheTargets(t *testing.T) {
	if !*full {
		t.Skip("takes some minutes: run it with -full")
	}
	var levels, pairs [owner.Sharp + 1]score
	var plain, careful, broke, leadingBettor, sharpLeads score
	for _, s := range hundredSeasons(t) {
		each, mean := s.worths()
		q := s.state.Query(game.Marshall)
		leader := q.Almanac().Seasons[0].Bettors[0]
		player, _ := q.Player(leader.Tag)
		leadingBettor.add(leader.Amount > 0)
		sharpLeads.add(player.Rival.Level == owner.Sharp)
		for kind := range temperaments {
			for level := owner.Regular; level <= owner.Sharp; level++ {
				pairs[level].add(each[level][kind] > each[level-1][kind])
			}
			against := &plain
			if s.recipe.careful {
				against = &careful
			}
			against.add(each[owner.Sharp][kind] > s.owner(follower).Worth)
			broke.add(each[owner.Greenhorn][kind] < 5_000*money.Dollar)
		}
		for level := owner.Regular; level <= owner.Sharp; level++ {
			levels[level].add(mean[level] > mean[level-1])
		}
	}
	for level := owner.Regular; level <= owner.Sharp; level++ {
		what := owner.LevelName(level) + " ahead of " + owner.LevelName(level-1)
		levels[level].check(t, what+", four against four", 65)
		pairs[level].check(t, what+", one against one of the same temperament", 65)
	}
	plain.check(t, "a Sharp ahead of the recipe", 55)
	careful.check(t, "a Sharp ahead of the careful recipe", 55)
	leadingBettor.check(t, "the Leading Bettor won money", 75)
	sharpLeads.check(t, "the Leading Bettor was a Sharp, as one rival in three is", 34)
	broke.check(t, "a Greenhorn broke", 1)
}

func TestHalfASeason(t *testing.T) {
	s := newSeason(t, 1, false, everyKind()...)
	s.follow(recipe{premium: 10})
	given, refusals := map[string]int{}, 0
	s.watch = func(by game.Actor, c game.Command, err error) {
		if by == game.As(follower) || by == game.Marshall || by == game.Office {
			return
		}
		given[reflect.TypeOf(c).Name()]++
		if err != nil {
			refusals++
		}
	}
	s.run(game.SeasonMeets / 2)
	s.checkFields()
	for _, kind := range []string{"RequestAuction", "Bid", "Enter", "Claim", "Bet", "CashIn"} {
		if given[kind] < 50 {
			t.Errorf("the rivals gave %s only %d times", kind, given[kind])
		}
	}
	if refusals > 20 {
		t.Errorf("%d of the rivals' commands were refused", refusals)
	}
	if _, mean := s.worths(); mean[owner.Sharp] <= mean[owner.Greenhorn] {
		t.Errorf("the mean worths by level are %v", mean[1:])
	}
}

func TestASeedGivesTheSameMeetAgain(t *testing.T) {
	var results [2][]game.Result
	for i := range results {
		s := newSeason(t, 7, true, 1, 2, 3, 2, 3)
		s.run(1)
		s.checkFields()
		results[i] = s.results
	}
	if !reflect.DeepEqual(results[0], results[1]) {
		t.Error("the two meets differ")
	}
}

// BenchmarkDecision times the slowest kind: a rival with a stable looks for a horse, on a new analysis.
func BenchmarkDecision(b *testing.B) {
	s := newSeason(b, 1, false, everyKind()...)
	s.run(3)
	v := *s.View()
	v.Automatic, v.Requests = false, nil // so that it shops for every race on the card
	sharp := s.owner(recruit(Max-1, owner.Sharp).Tag).Player
	for b.Loop() {
		a := owner.Look(s.state.Query(game.As(sharp.Tag)), sharp, v.Race)
		a.MayRequest = true
		owner.Decide(owner.Analyze(&v), a)
	}
}

// BenchmarkMeet times a whole meet with twelve rivals, its morning lines included.
func BenchmarkMeet(b *testing.B) {
	s := newSeason(b, 1, false, everyKind()...)
	for b.Loop() {
		s.people.Arrive(amy)
		s.run(1)
	}
}
