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

// A system is $2 on every result of a pool that has one of a rule's horses in it first.
type system struct {
	pool tote.Type
	rule
}

// systems holds the return on $1 that each system got, race by race.
type systems struct {
	returns  map[system]*sample
	opener   *Race // race 1 of the meet in hand
	openings [][3]uint8
}

func newSystems() *systems { return &systems{returns: map[system]*sample{}} }

// play settles every system on a race's reruns.
func (s *systems) play(r *Race, finishes [][3]uint8) {
	n, picks := len(r.Horses), picks(r)
	for pool, each := range map[tote.Type]int{
		tote.Win: 1, tote.Place: 1, tote.Show: 1, tote.Exacta: n - 1, tote.Trifecta: (n - 1) * (n - 2),
	} {
		outcomes := make([][]backed, len(finishes))
		for i, finish := range finishes {
			outcomes[i] = r.backing(pool, paying(pool, finish)...)
		}
		for rule, posts := range picks {
			covers := func(p tote.Pick) bool { return posts.Has(int(p[0])) }
			s.settle(system{pool, rule}, r.Pools.Total(pool), each*posts.Size(), covers, outcomes)
		}
	}
	switch r.Number {
	case 1:
		s.opener, s.openings = r, finishes
	case 2:
		s.playDoubles(finishes)
	}
}

// playDoubles wheels each rule's horses in the first race, and each post of the second.
func (s *systems) playDoubles(finishes [][3]uint8) {
	outcomes := make([][]backed, len(finishes))
	for i, finish := range finishes {
		outcomes[i] = s.opener.backing(tote.DailyDouble, tote.Pick{s.openings[i][0], finish[0]})
	}
	total := s.opener.Pools.Total(tote.DailyDouble)
	for rule, posts := range picks(s.opener) {
		covers := func(p tote.Pick) bool { return posts.Has(int(p[0])) }
		s.settle(system{tote.DailyDouble, rule}, total, race.MaxRunners*posts.Size(), covers, outcomes)
	}
	for post := 1; post <= race.MaxRunners; post++ {
		covers := func(p tote.Pick) bool { return int(p[1]) == post }
		sys := system{tote.DailyDouble, rule{fmt.Sprint("second-leg post ", post), blind}}
		s.settle(sys, total, len(s.opener.Horses), covers, outcomes)
	}
}

// A backed is a paying result, and the crowd's money on it.
type backed struct {
	pick tote.Pick
	on   money.Cents
}

func (r *Race) backing(pool tote.Type, results ...tote.Pick) []backed {
	list := make([]backed, len(results))
	for i, pick := range results {
		list[i] = backed{pick, r.Pools.On(tote.Wager{Pool: pool, Pick: pick})}
	}
	return list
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

// settle adds a system's $2 bets to a pool, and pays them on every outcome.
// It works the prices out as the rules state them, because a copy of the pools
// for each system would take longer than the races do.
func (s *systems) settle(sys system, pool money.Cents, bets int, covers func(tote.Pick) bool, outcomes [][]backed) {
	if bets == 0 {
		return
	}
	cost := money.Cents(bets) * tote.MinBet
	var won money.Cents
	for _, results := range outcomes {
		losing := pool + cost
		for _, result := range results {
			losing -= result.on
			if covers(result.pick) {
				losing -= tote.MinBet
			}
		}
		for _, result := range results {
			if covers(result.pick) {
				part := losing.Percent(85) / money.Cents(len(results))
				won += max((tote.MinBet + tote.MinBet*part/(result.on+tote.MinBet)).Floor(10), 220)
			}
		}
	}
	if s.returns[sys] == nil {
		s.returns[sys] = new(sample)
	}
	s.returns[sys].add(float64(won) / float64(cost) / float64(len(outcomes)))
}

// check holds the best system of each kind, in each pool, to its limit.
func (s *systems) check(t *testing.T) {
	for _, pool := range tote.PoolTypes() {
		s.checkBest(t, pool, blind)
		s.checkBest(t, pool, oneColumn)
	}
	s.checkBest(t, tote.Show, sureThing)
}

// checkBest can fail a small run only on a return beyond its luck.
func (s *systems) checkBest(t *testing.T, pool tote.Type, kind kind) {
	edge := func(sys system) float64 {
		if *full {
			return s.returns[sys].mean()
		}
		return s.returns[sys].mean() - 3*s.returns[sys].standardError()
	}
	tried := slices.DeleteFunc(slices.Collect(maps.Keys(s.returns)), func(sys system) bool {
		return sys.pool != pool || sys.kind != kind || len(*s.returns[sys]) < 30
	})
	if len(tried) == 0 { // a few meets have too few Daily Doubles
		return
	}
	best := slices.MaxFunc(tried, func(a, b system) int { return cmp.Compare(edge(a), edge(b)) })
	within(t, fmt.Sprintf("%s, %s, at best (%s)", pool.Name(), kind.name, best.name), edge(best), 0, kind.limit)
}
