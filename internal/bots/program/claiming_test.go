package program

import (
	"cmp"
	"flag"
	"fmt"
	"maps"
	"slices"
	"testing"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/race"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/game/starter"
)

var full = flag.Bool("full", false, "try the ways of claiming over 120 meets of each kind, and not 4")

// A claim is a runner that was claimed and, unless it won, cashed in at once.
type claim struct {
	game.Finisher
	place int
	gain  money.Cents // by the claimant's account
	hope  money.Cents // the gain in rehearsals
}

// ability is what the hidden ratings and class make of the horse.
func (c claim) ability() int {
	r := c.Horse.Runner(c.Post)
	total := 2 * r.Stretch
	for _, a := range r.Ability {
		total += a
	}
	return total
}

func (c claim) class() int { return int(c.Horse.Class) }

// ways are the ways of choosing a claim: each takes the runner that it scores highest.
// A paper slip is keyed in after the finish, so the last three know the result.
var ways = map[string]func(claim) int{
	"the dearest":                func(c claim) int { return c.class() },
	"the cheapest":               func(c claim) int { return -c.class() },
	"the favourite":              func(c claim) int { return -int(c.Odds) },
	"the long shot":              func(c claim) int { return int(c.Odds) },
	"post 1":                     func(c claim) int { return -c.Post },
	"the least raced":            func(c claim) int { return -c.Horse.Starts },
	"the best stretch":           func(c claim) int { return c.Horse.Ratings.Summary().Stretch },
	"the best, by hidden rating": claim.ability,
	"the likeliest to go up":     func(c claim) int { return int(c.hope) },
	"slip: the second":           func(c claim) int { return -max(c.place-2, 2*(2-c.place)) },
	"slip: the greatest rise":    func(c claim) int { return min(c.place-1, 1) * int(c.NewClass-c.Horse.Class) },
	"slip: the best in the end":  func(c claim) int { return int(c.gain) },
}

func claimant(post int) engine.Tag { return engine.Tag(fmt.Sprint("P", post)) }

// newTrack returns a new track, with a player to claim from each post.
// It starts at a later meet, because the meet's number seeds its chance.
func newTrack(t *testing.T, meet int) *meettest.Track {
	k := meettest.New(t)
	for range meet {
		k.Must(game.CloseMeet{})
	}
	for post := 1; post <= engine.MaxField; post++ {
		k.Must(game.Join{Player: game.Player{Tag: claimant(post), Name: "A Claimant"}})
		k.Must(game.Restake{Tag: claimant(post), Cash: 100_000_000 * money.Dollar})
	}
	return k
}

// rehearse runs the race at hand many times with the hidden ratings, and
// sums by post what a claim would gain from the horse's change of class.
func rehearse(t *testing.T, v *game.View) map[int]money.Cents {
	setup := race.Setup{Course: v.Course.Shape, Sixteenths: 2 * v.Conditions().Furlongs}
	for _, s := range v.Field.Starters {
		setup.Runners = append(setup.Runners, s.Horse.Runner(s.Post))
	}
	hopes := map[int]money.Cents{}
	for seed := range uint64(100) {
		r, err := race.New(setup, seed)
		must.Do(t, err)
		for !r.Done() {
			r.Move(nil)
		}
		order := r.Result().Order
		var horses []engine.Horse
		for _, f := range order {
			horses = append(horses, v.Field.Starters[f.Post-1].Horse)
		}
		for i, h := range engine.Rerate(horses)[1:] {
			s := v.Field.Starters[order[i+1].Post-1]
			hopes[s.Post] += h.CashIn() - s.ClaimPrice(v.Conditions())
		}
	}
	return hopes
}

// claimAll runs the next race with a claim on every runner, and cashes in those that stand.
func claimAll(t *testing.T, k *meettest.Track) (claims []claim) {
	k.Draw(0)
	before, hopes := k.Balances(), rehearse(t, k.View())
	for post := range k.View().Field.Posts.Posts() {
		k.Must(game.Claim{For: claimant(post), Post: post})
	}
	for i, f := range k.Run().Finishers {
		if i > 0 {
			k.Must(game.CashIn{Horse: f.Horse.ID})
		}
		account := claimant(f.Post).Account()
		claims = append(claims, claim{f, i + 1, k.Balances()[account] - before[account], hopes[f.Post]})
	}
	slices.SortFunc(claims, func(a, b claim) int { return a.Post - b.Post }) // so that a tie tells nothing
	return claims
}

// claimingMeets plays the claiming races of some meets, and returns them by their place on the card.
// It starts a new track every few meets, since a horse's class moves most in its first races.
func claimingMeets(t *testing.T, meets int, card func(engine.Register, int) engine.Program) map[int][][]claim {
	const meetsPerTrack = 4
	races := map[int][][]claim{}
	var k *meettest.Track
	for meet := range meets {
		if meet%meetsPerTrack == 0 {
			k = newTrack(t, meet)
		}
		whole := card(k.Horses, meet)
		claimers := whole
		claimers.Races = slices.DeleteFunc(slices.Clone(whole.Races), func(c engine.Conditions) bool {
			return c.Claiming == 0
		})
		k.Must(game.SetCard{Program: claimers})
		for _, c := range claimers.Races {
			number := slices.Index(whole.Races, c) + 1
			races[number] = append(races[number], claimAll(t, k))
		}
		must.Do(t, k.Audit())
	}
	return races
}

func checkWays(t *testing.T, races map[int][][]claim) {
	numbers := slices.Sorted(maps.Keys(races))
	t.Logf("%-27s %8d", "mean gain in race", numbers)
	for _, way := range slices.Sorted(maps.Keys(ways)) {
		byScore := func(a, b claim) int { return cmp.Compare(ways[way](a), ways[way](b)) }
		var means []string
		for _, number := range numbers {
			var total money.Cents
			for _, claims := range races[number] {
				total += slices.MaxFunc(claims, byScore).gain
			}
			if total > 0 {
				t.Errorf("%s gains %v in %d runnings of race %d", way, total, len(races[number]), number)
			}
			means = append(means, (total / money.Cents(len(races[number]))).Floor(money.Dollar).String())
		}
		t.Logf("%-27s %8s", way, means)
	}
}

func TestNoWayOfClaimingAndCashingInGains(t *testing.T) {
	meets := 4
	if *full {
		meets = 120
	}
	t.Run("sample", func(t *testing.T) {
		sample := must.Get(starter.Program())
		checkWays(t, claimingMeets(t, meets, func(engine.Register, int) engine.Program { return sample }))
	})
	t.Run("varied", func(t *testing.T) {
		varied := func(horses engine.Register, meet int) engine.Program { return Draw(horses, meet, 1) }
		checkWays(t, claimingMeets(t, meets, varied))
	})
}
