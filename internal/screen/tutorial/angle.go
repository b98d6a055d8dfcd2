package tutorial

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"slices"

	"hhr/engine"
	"hhr/engine/race"
	"hhr/internal/game"
	"hhr/internal/game/handicap"
	"hhr/internal/text/english"
	"hhr/internal/text/phrase"
)

// The lesson's angle is the lone front-runner in a sprint. The field is chosen
// for it, and the race is then run like any other.

const furlongs = 6

// How a rival may differ from the front-runner.
const (
	leastSlower = 6 // points of st, so that the front-runner is likely to lead
	mostApart   = 8 // points of st, mid and str together, so that neither outclasses the other
)

// A fair contender wins this often in trial races, whose luck has no bearing on the real one.
const (
	trials    = 400
	leastWins = trials / 4
	mostWins  = trials / 2
)

func practiceRace() engine.Conditions {
	terms := engine.Suggest(4000, 8000)
	terms.Name, terms.Furlongs, terms.Claiming = "The Beginner's Luck Stakes", furlongs, 0
	return terms
}

// pickField chooses one front-runner that is a fair contender, and rivals of which one at least has a higher class.
func pickField(horses engine.Register, course race.Course, seed uint64) (engine.Register, error) {
	terms := practiceRace()
	horses = horses.Select(func(h engine.Horse) bool { return terms.Eligibility(h) == engine.Eligible })
	chance := rand.New(rand.NewPCG(seed, 0))
	chance.Shuffle(len(horses), func(i, j int) { horses[i], horses[j] = horses[j], horses[i] })
	for _, lone := range horses.Select(isFrontRunner) {
		rivals := horses.Select(func(h engine.Horse) bool { return isFairRival(h, lone) })
		rivals = rivals[:min(len(rivals), runners-1)]
		outranks := func(h engine.Horse) bool { return h.Class > lone.Class }
		if len(rivals) < runners-1 || !slices.ContainsFunc(rivals, outranks) {
			continue
		}
		field := slices.Concat(rivals, engine.Register{lone})
		slices.SortFunc(field, func(a, b engine.Horse) int { return cmp.Compare(a.ID, b.ID) })
		wins, err := frontRunnersWins(field, course, chance.Uint64())
		if err != nil || leastWins <= wins && wins <= mostWins {
			return field, err
		}
	}
	return nil, errors.New("no field of the starting horses suits a lone front-runner on this course")
}

// frontRunnersWins counts the trials that the front-runner of a field wins.
func frontRunnersWins(field engine.Register, course race.Course, seed uint64) (wins int, err error) {
	setup := race.Setup{Course: course, Sixteenths: 2 * furlongs}
	for i, h := range field {
		setup.Runners = append(setup.Runners, h.Runner(i+1))
	}
	finishes, err := race.Trials(setup, seed, trials)
	for _, first := range finishes {
		if isFrontRunner(field[first[0]-1]) {
			wins++
		}
	}
	return wins, err
}

func isFrontRunner(h engine.Horse) bool {
	return handicap.StyleOf(h.Ratings.Summary()) == handicap.FrontRunner
}

func isFairRival(h, lone engine.Horse) bool {
	its, lones := h.Ratings.Summary(), lone.Ratings.Summary()
	gap := its.Start + its.Middle + its.Stretch - (lones.Start + lones.Middle + lones.Stretch)
	return !isFrontRunner(h) && its.Start+leastSlower <= lones.Start && max(gap, -gap) <= mostApart
}

// angleOutcome returns what the guide is to say of the front-runner's race.
func angleOutcome(r game.Result) (topic string, blanks phrase.Blanks) {
	const firstMove = 1
	i := slices.IndexFunc(r.Finishers, func(f game.Finisher) bool { return isFrontRunner(f.Horse) })
	lone := r.Finishers[i]
	gate, _ := r.Frames[firstMove].Horse(lone.Post)
	early, _ := r.Frames[handicap.QuarterMile].Horse(lone.Post)
	leaderPost := r.Frames[handicap.QuarterMile].Horses[0].Post
	leader := slices.IndexFunc(r.Finishers, func(f game.Finisher) bool { return f.Post == leaderPost })
	blanks = phrase.Blanks{
		"lone": lone.Horse.Name, "odds": lone.Odds.String(), "leader": r.Finishers[leader].Horse.Name,
		"break": english.Ordinal(gate.Place), "quarter": english.Ordinal(early.Place), "finish": english.Ordinal(i + 1),
	}
	inBackHalf := func(place int) bool { return 2*(place-1) >= len(r.Finishers) }
	switch led, won := early.Place == 1, i == 0; {
	case led && won:
		return "led and won", blanks
	case won:
		return "won from behind", blanks
	case led:
		return "led and lost", blanks
	case gate.Signs.Has(race.SlowStart), inBackHalf(gate.Place):
		return "slow break", blanks
	case inBackHalf(i + 1):
		return "off day", blanks
	}
	return "keener rival", blanks
}
