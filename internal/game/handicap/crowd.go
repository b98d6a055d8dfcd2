package handicap

import (
	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/race"
	"hhr/engine/tote"
)

// imagined is how many times the crowd runs the race in its head.
const imagined = 1500

// CrowdBets returns the crowd's money on the race. If secondLeg is not zero, it is the
// furlongs of the next race, and the Daily Double is on sale. It takes some milliseconds.
func (r Race) CrowdBets(crowd tote.Crowd, purse money.Cents, secondLeg int, seed uint64) (tote.Pools, error) {
	if crowd == tote.NoCrowd {
		return tote.Pools{}, nil
	}
	forecast, err := tote.NewForecastN(r.asCrowdSeesIt(), seed, imagined)
	if err != nil {
		return tote.Pools{}, err
	}
	var second *tote.Forecast
	if secondLeg > 0 {
		second, err = tote.BlindForecast(r.Course, 2*secondLeg, seed)
		if err != nil {
			return tote.Pools{}, err
		}
	}
	return crowd.Bets(forecast, purse, second, seed), nil
}

// CrowdDouble returns the crowd's money on a Daily Double whose second race has been drawn.
//
// Here it takes the printed figures as they stand. Its usual errors would be
// multiplied together, and leave a profit in pairs that need no study to find.
func (r Race) CrowdDouble(crowd tote.Crowd, purse money.Cents, second Race, seed uint64) (tote.Pools, error) {
	var legs [2]*tote.Forecast
	for i, leg := range [...]Race{r, second} {
		setup := race.Setup{Course: leg.Course, Sixteenths: 2 * leg.Furlongs}
		for _, runner := range leg.Runners {
			setup.Runners = append(setup.Runners, runner.onPaper())
		}
		forecast, err := tote.NewForecastN(setup, seed+uint64(i), imagined)
		if err != nil {
			return tote.Pools{}, err
		}
		legs[i] = forecast
	}
	return crowd.DrawnDouble(legs[0], legs[1], purse, seed), nil
}

// The crowd's errors, in tenths of a point of a runner's ability. Ten of them change its chance by 2 or 3%.
const (
	highClass   = 200 // for each doubling of class, which is really worth about 670
	lastWin     = 55  // for a win last time out,
	lastPlace   = 22  // and for each place by which it then beat fifth, or less for each down to ninth
	troubled    = -40
	outsidePost = 3  // for each post from the rail, which hides part of what the post costs
	quickBreak  = 45 // for a front-runner in the shortest race, where it guesses at what is not printed
)

// paceErrors hide part of what the likely pace does for each style.
var paceErrors = [...][HotPace + 1]int{
	FrontRunner: {LoneSpeed: 0, FairPace: 35, HotPace: 60},
	Stalker:     {},
	Closer:      {SlowPace: 30, LoneSpeed: 30, FairPace: 10, HotPace: -5},
}

// takenFor is the sixteenths that the crowd has in mind for a race of five to nine furlongs.
var takenFor = [...]int{10, 13, 15, 15, 17}

// asCrowdSeesIt returns the race that the crowd expects. Its errors go into the
// horses, and not into their chances, so that its exotic bets agree with one another.
func (r Race) asCrowdSeesIt() race.Setup {
	setup := race.Setup{Course: r.Course, Sixteenths: takenFor[r.Furlongs-engine.MinFurlongs]}
	for _, runner := range r.Runners {
		seen := runner.onPaper()
		overrated := r.overrated(runner) / 10
		misjudge := func(ability int) int { return min(max(ability+overrated, 0), race.MaxAbility) }
		for k, ability := range seen.Ability {
			seen.Ability[k] = misjudge(ability)
		}
		seen.Stretch = misjudge(seen.Stretch)
		setup.Runners = append(setup.Runners, seen)
	}
	return setup
}

// onPaper returns the runner that the horse would be if its printed figures were the whole truth.
func (r Runner) onPaper() race.Runner {
	return engine.Horse{Class: r.Class, Ratings: engine.NewRatings(r.Ratings)}.Runner(r.Post)
}

// overrated returns the sum of the crowd's errors about a runner.
func (r Race) overrated(runner Runner) int {
	const middling = 5000
	style := StyleOf(runner.Ratings)
	sum := highClass * int(doublings(runner.Class)-doublings(middling)) / int(doubling)
	sum += outsidePost * runner.Post
	sum += paceErrors[style][r.paceFor(runner)]
	sum += lastPlace * placeScore(runner.Outings[0])
	if runner.Outings[0] == 1 {
		sum += lastWin
	}
	// It blames the horse for the ground that the trouble cost.
	if len(runner.Runs) > 0 && runner.Runs[0].Trouble != NoTrouble {
		sum += troubled
	}
	if style == FrontRunner && r.Furlongs == engine.MinFurlongs {
		sum += quickBreak
	}
	return sum
}

// placeScore marks a finish, from 4 for a win to -4 for ninth or worse. A start not yet made is 0.
func placeScore(place uint8) int {
	if place == 0 {
		return 0
	}
	return 5 - min(int(place), 9)
}
