package bots

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/game/licence"
)

// The size of the full test. Its seeds count from 0, and the figures were tuned on those from 1,000.
const (
	careerSeasons  = 12
	classicSeasons = 16 // to which a Sharp plays on, to see when it wins the Classic
	careersEach    = 32
)

// An outcome is what is kept of a career.
type outcome struct {
	game.Career
	reached       [licence.Top + 1]int
	broke         int // the season in which the hero went broke, or zero
	classic       int // the season in which it was won, or zero
	worth         money.Cents
	rivals        []int // what each of the first rivals is worth, as a percentage of its stake; zero if it went broke
	mated, quoted int   // as in the career
	foal          bool  // the hero has the cash to breed one
}

func (c *career) outcome() outcome {
	o := outcome{Career: c.record(), reached: c.reached, worth: c.owner(hero).Worth, mated: c.mated, quoted: c.quoted}
	if wentBroke(o) {
		o.broke = o.Season(o.Ended)
	}
	for tag, stake := range c.stakes {
		rival, _ := c.query().Owner(tag)
		o.rivals = append(o.rivals, int(100*rival.Worth/stake))
	}
	const meetsToRace = 3 * game.SeasonMeets
	sires := c.View().Time.Sires()
	modest := c.View().Time.Fee(sires[len(sires)*3/4])
	o.foal = c.query().Available() >= modest+2*meetsToRace*game.KeepBill
	return o
}

func playCareers(t *testing.T, name string, w way, seasons int) []outcome {
	outcomes := make([]outcome, careersEach)
	ok := t.Run(name, func(t *testing.T) {
		for seed := range outcomes {
			t.Run(strconv.Itoa(seed), func(t *testing.T) {
				t.Parallel()
				c := beginCareer(t, uint64(seed), w)
				c.play(seasons)
				outcomes[seed] = c.outcome()
				if w == nil {
					c.play(classicSeasons - seasons)
				}
				if r := c.record(); r.Ending == game.WonClassic {
					outcomes[seed].classic = r.Season(r.Ended)
				}
			})
		}
	})
	if !ok {
		t.FailNow()
	}
	return outcomes
}

func tally[T any](list []T, is func(T) bool) (s score) {
	for _, item := range list {
		s.add(is(item))
	}
	return s
}

// spread gives the least, the median and the most of those figures that are not zero.
func spread[T ~int | ~int64](outcomes []outcome, figure func(outcome) T) string {
	var figures []T
	for _, o := range outcomes {
		if f := figure(o); f != 0 {
			figures = append(figures, f)
		}
	}
	if len(figures) == 0 {
		return "none"
	}
	slices.Sort(figures)
	n := len(figures)
	return fmt.Sprintf("%d of %d; %v to %v, median %v", n, len(outcomes), figures[0], figures[n-1], figures[n/2])
}

func logCareers(t *testing.T, name string, outcomes []outcome) {
	for g := licence.First + 1; g <= licence.Top; g++ {
		seasons := spread(outcomes, func(o outcome) int { return o.reached[g] })
		t.Logf("%s, season of the %v licence: %s", name, g, seasons)
	}
	t.Logf("%s, season of the Classic: %s", name, spread(outcomes, func(o outcome) int { return o.classic }))
	t.Logf("%s, season of going broke: %s", name, spread(outcomes, func(o outcome) int { return o.broke }))
	t.Logf("%s, last worth: %s", name, spread(outcomes, func(o outcome) money.Cents { return o.worth }))
}

func wentBroke(o outcome) bool { return o.Ending == game.WentBroke }

func TestCareersMeetTheirTargets(t *testing.T) {
	if !*full {
		t.Skip("needs -full")
	}
	t.Run("random", func(t *testing.T) {
		random := playCareers(t, "seeds", atRandom, careerSeasons)
		logCareers(t, "random", random)
		tally(random, wentBroke).check(t, "random play goes broke", 25)
		tally(random, func(o outcome) bool { return !wentBroke(o) }).check(t, "random play survives", 40)
	})
	t.Run("sharp", func(t *testing.T) {
		sharp, cashing := playCareers(t, "seeds", nil, careerSeasons), playCareers(t, "recipe", byRecipe, careerSeasons)
		logCareers(t, "Sharp", sharp)
		logCareers(t, "recipe", cashing)
		checkSharp(t, sharp, cashing)
		checkRivals(t, cashing) // whose careers all go the distance
	})
	t.Run("filly", func(t *testing.T) {
		filly := playCareers(t, "seeds", fillyAlone, 2)
		logCareers(t, "filly alone", filly)
		tally(filly, func(o outcome) bool { return !wentBroke(o) }).check(t, "the filly alone survives two seasons", 95)
		tally(filly, func(o outcome) bool { return o.Grade > licence.First }).check(t, "and earns the second grade", 55)
		tally(filly, func(o outcome) bool { return o.foal }).check(t, "and the cost of a foal", 55)
	})
	t.Run("beginner", func(t *testing.T) { checkBeginner(t, playCareers(t, "seeds", byHints, 2)) })
}

func checkBeginner(t *testing.T, outcomes []outcome) {
	logCareers(t, "beginner", outcomes)
	t.Logf("beginner, meet of the first mating: %s", spread(outcomes, func(o outcome) int { return o.mated }))
	tally(outcomes, func(o outcome) bool { return !wentBroke(o) }).check(t, "a beginner survives two seasons", 95)
	tally(outcomes, func(o outcome) bool { return o.mated != 0 }).check(t, "and has a foal to run by season 5", 75)
	var quoted, won int
	for _, o := range outcomes {
		quoted, won = quoted+o.quoted, won+o.Wins
	}
	quoted /= 1000
	t.Logf("the trainer's chances came to %d wins, and there were %d", quoted, won)
	if 100*won < 85*quoted || 100*won > 115*quoted {
		t.Error("those are more than 15% apart")
	}
}

func checkSharp(t *testing.T, sharp, cashing []outcome) {
	const soonest = 4
	tally(sharp, func(o outcome) bool { return o.Grade == licence.Top }).check(t, "a Sharp reaches the top grade", 50)
	t.Run("the Classic", func(t *testing.T) {
		tally(sharp, func(o outcome) bool { return o.Ending == game.WonClassic }).check(t, "and wins the Classic", 30)
		tally(sharp, func(o outcome) bool { return o.classic != 0 }).check(t, "or by season 16", 50)
	})
	var higher, richer score
	for seed, o := range sharp {
		if season := o.reached[licence.Top]; season != 0 && season < soonest {
			t.Errorf("seed %d reached the top grade in season %d", seed, season)
		}
		higher.add(o.Grade > cashing[seed].Grade)
		richer.add(o.worth > cashing[seed].worth)
	}
	higher.check(t, "a Sharp ends in a higher grade than the recipe", 55)
	richer.check(t, "a Sharp ends richer than the recipe", 55)
}

func checkRivals(t *testing.T, outcomes []outcome) {
	var rivals []int
	for _, o := range outcomes {
		rivals = append(rivals, o.rivals...)
	}
	slices.Sort(rivals)
	n := len(rivals)
	t.Logf("rivals' worth, in percent of stake: quartiles %d, %d and %d", rivals[n/4], rivals[n/2], rivals[n*3/4])
	tally(rivals, func(percent int) bool { return percent < 100 }).check(t, "a rival ends with less than its stake", 10)
}

func TestEveryWayOfPlayingACareerKeepsToTheRules(t *testing.T) {
	for name, w := range map[string]way{"random": atRandom, "recipe": byRecipe, "filly": fillyAlone} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := beginCareer(t, 1, w)
			c.play(1)
			if r := c.record(); r.Starts < 3 || r.Over() {
				t.Errorf("the first season had %d starts, and the ending %q", r.Starts, r.Ending)
			}
		})
	}
}

func TestRivalsInACareerBuyRestAndBreed(t *testing.T) {
	c := beginCareer(t, 1, nil)
	given, refusals := map[reflect.Type]int{}, c.watch
	var tired score
	c.watch = func(by game.Actor, command game.Command, err error) {
		refusals(by, command, err)
		given[reflect.TypeOf(command)]++
		if entry, ok := command.(game.Enter); ok {
			tired.add(c.query().Tiredness(entry.Horse) > 0)
			if c.View().Card[entry.Race-1].Claiming > 0 && c.View().Time.Age(entry.Horse) <= 3 {
				t.Errorf("%s risked a youngster in a claimer", by)
			}
		}
	}
	c.play(5)
	for _, command := range []game.Command{
		game.Bid{}, game.CashIn{}, game.RetireHorse{}, game.Mate{}, game.NameFoal{},
		game.Consign{}, game.YearlingBid{},
	} {
		if given[reflect.TypeOf(command)] == 0 {
			t.Errorf("no rival gave a %T", command)
		}
	}
	if tired.won == 0 || tired.won > tired.of/2 {
		t.Errorf("%d of %d runners were tired", tired.won, tired.of)
	}
	if season := c.reached[licence.Top]; c.record().Grade == licence.First || season != 0 && season < 4 {
		t.Errorf("a Sharp reached the grades in seasons %v", c.reached[licence.First:])
	}
}

func TestRivalsPlayAnyTrackWithTime(t *testing.T) {
	s := newSeason(t, 1, true, everyKind()[6:10]...)
	c := career{season: s}
	c.order(game.SetTime{On: true})
	s.watch = func(by game.Actor, command game.Command, err error) {
		if err != nil {
			t.Errorf("%s was refused %#v: %v", by, command, err)
		}
	}
	s.run(game.SeasonMeets)
	if s.View().Time.Book.Owned() == 0 {
		t.Error("no rival has a farm")
	}
	if !slices.ContainsFunc(s.results, func(r game.Result) bool { return r.Conditions.Name == "The Classic" }) {
		t.Error("the Classic was not run")
	}
}
