package sim

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"testing"

	"hhr/engine/money"
	"hhr/engine/race"
	"hhr/engine/tote"
)

// reruns is how often each race is run afresh to settle the blind systems. One
// finish a race would leave their returns to the luck of a few long prices.
const reruns = 100

// A system is a way of betting blind: $2 on every result of a pool that has the
// key horse in it first.
type system struct {
	pool tote.Type
	key  string
}

// systems holds the return on $1 that each system got, race by race.
type systems struct {
	returns  map[system]*sample
	opener   *Race // race 1 of the meet in hand
	openings [][3]uint8
}

func newSystems() *systems { return &systems{returns: map[system]*sample{}} }

// keys returns the post that each blind rule picks, or 0 for every runner.
func keys(r *Race) map[string]int {
	posts := slices.Collect(tote.FullField(len(r.Horses)).Posts())
	byOdds := func(a, b int) int { return cmp.Compare(r.Odds(a), r.Odds(b)) }
	byLine := func(a, b int) int { return cmp.Compare(r.Line[a-1], r.Line[b-1]) }
	keys := map[string]int{
		"everything":           0,
		"the favourite":        slices.MinFunc(posts, byOdds),
		"the long shot":        slices.MaxFunc(posts, byOdds),
		"the line's favourite": slices.MinFunc(posts, byLine),
		"the line's long shot": slices.MaxFunc(posts, byLine),
	}
	if post := keys["the line's favourite"]; r.Line[post-1] < 100 {
		keys["odds-on in the line"] = post
	}
	for _, post := range posts {
		keys[fmt.Sprint("post ", post)] = post
	}
	return keys
}

func (s *systems) play(r *Race) error {
	finishes, err := race.Trials(r.Setup, r.bettingSeed+1, reruns)
	if err != nil {
		return err
	}
	n := len(r.Horses)
	for name, key := range keys(r) {
		for pool, bets := range map[tote.Type]int{
			tote.Win: 1, tote.Place: 1, tote.Show: 1, tote.Exacta: n - 1, tote.Trifecta: (n - 1) * (n - 2),
		} {
			if key == 0 {
				bets *= n
			}
			s.settle(system{pool, name}, r.Pools, bets, func(i int) ([]tote.Pick, func(tote.Pick) bool) {
				return paying(pool, finishes[i]), func(p tote.Pick) bool { return key == 0 || int(p[0]) == key }
			})
		}
	}
	switch r.Number {
	case 1:
		s.opener, s.openings = r, finishes
	case 2:
		s.playDoubles(finishes)
	}
	return nil
}

// playDoubles wheels each key of the first race, and each post of the second.
func (s *systems) playDoubles(finishes [][3]uint8) {
	play := func(name string, bets int, covers func(tote.Pick) bool) {
		s.settle(system{tote.DailyDouble, name}, s.opener.Pools, bets, func(i int) ([]tote.Pick, func(tote.Pick) bool) {
			return []tote.Pick{{s.openings[i][0], finishes[i][0]}}, covers
		})
	}
	n := len(s.opener.Horses)
	for name, key := range keys(s.opener) {
		bets := race.MaxRunners
		if key == 0 {
			bets *= n
		}
		play(name, bets, func(p tote.Pick) bool { return key == 0 || int(p[0]) == key })
	}
	for post := 1; post <= race.MaxRunners; post++ {
		play(fmt.Sprint("second-leg post ", post), n, func(p tote.Pick) bool { return int(p[1]) == post })
	}
}

// paying returns the results that a pool pays on.
func paying(pool tote.Type, f [3]uint8) []tote.Pick {
	switch pool {
	case tote.Win:
		return []tote.Pick{{f[0]}}
	case tote.Place:
		return []tote.Pick{{f[0]}, {f[1]}}
	case tote.Show:
		return []tote.Pick{{f[0]}, {f[1]}, {f[2]}}
	case tote.Exacta:
		return []tote.Pick{{f[0], f[1]}}
	}
	return []tote.Pick{f}
}

// settle adds a system's $2 bets to the crowd's, and pays them on every rerun.
// It works the prices out as the rules state them, because a copy of the pools
// for each system would take longer than the races do.
func (s *systems) settle(sys system, crowd tote.Pools, bets int, rerun func(int) ([]tote.Pick, func(tote.Pick) bool)) {
	cost := money.Cents(bets) * tote.MinBet
	var won money.Cents
	for i := range reruns {
		results, covers := rerun(i)
		if !slices.ContainsFunc(results, covers) {
			continue
		}
		var on [3]money.Cents
		for j, pick := range results {
			on[j] = crowd.On(tote.Wager{Pool: sys.pool, Pick: pick})
			if covers(pick) {
				on[j] += tote.MinBet
			}
		}
		part := (crowd.Total(sys.pool) + cost - on[0] - on[1] - on[2]).Percent(85) / money.Cents(len(results))
		for j, pick := range results {
			if covers(pick) {
				won += max((tote.MinBet + tote.MinBet*part/on[j]).Floor(10), 220)
			}
		}
	}
	if s.returns[sys] == nil {
		s.returns[sys] = new(sample)
	}
	s.returns[sys].add(float64(won) / float64(cost) / reruns)
}

// check fails if the best system in any pool shows a profit. A small run can
// only fail it on a profit beyond its luck.
func (s *systems) check(t *testing.T) {
	edge := func(sys system) float64 {
		if *full {
			return s.returns[sys].mean()
		}
		return s.returns[sys].mean() - 3*s.returns[sys].standardError()
	}
	for _, pool := range []tote.Type{tote.Win, tote.Place, tote.Show, tote.Exacta, tote.Trifecta, tote.DailyDouble} {
		tried := slices.DeleteFunc(slices.Collect(maps.Keys(s.returns)), func(sys system) bool {
			return sys.pool != pool || sys.key != "everything" && len(*s.returns[sys]) < 30
		})
		best := slices.MaxFunc(tried, func(a, b system) int { return cmp.Compare(edge(a), edge(b)) })
		within(t, fmt.Sprintf("%s: return on $1, at best (%s)", pool.Name(), best.key), edge(best), 0, 1)
	}
}
