package sim

import (
	"testing"

	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/game/handicap"
)

const flatStake = 100 * money.Dollar

// A studentLog gathers what a form student gets back on $1, bet by bet.
type studentLog struct {
	bets  sample // a percentage of the races
	asRun sample // on the finishes that there really were
	flat  sample // and on the reruns, as are the rest
	large sample // with a twentieth of the Win pool on each
	angle sample // the lone front-runner in a sprint, which the guided race teaches
}

func (l *studentLog) add(r *Race, reruns [][3]uint8) {
	if r.Form.Pace() == handicap.LoneSpeed && handicap.IsSprint(r.Form.Furlongs) {
		l.angle.add(r.winReturn(r.Form.Pacesetters()[0], flatStake, reruns))
	}
	best, ok := r.Form.BestBet(r.Odds)
	l.bets.count(ok)
	if !ok {
		return
	}
	l.asRun.add(r.winReturn(best.Post, flatStake, [][3]uint8{r.finish()}))
	l.flat.add(r.winReturn(best.Post, flatStake, reruns))
	l.large.add(r.winReturn(best.Post, r.Pools.Total(tote.Win)/20, reruns))
}

// winReturn adds a bet to the crowd's, and returns what $1 of it brings back over some finishes.
func (r *Race) winReturn(post int, stake money.Cents, finishes [][3]uint8) float64 {
	field, mine := tote.FullField(len(r.Horses)), tote.Wager{Pool: tote.Win, Pick: tote.Pick{uint8(post)}}
	var pools tote.Pools
	for other := range field.Posts() {
		w := tote.Wager{Pool: tote.Win, Pick: tote.Pick{uint8(other)}}
		pools.Stake(w, r.Pools.On(w))
	}
	pools.Stake(mine, stake)
	var won money.Cents
	for _, finish := range finishes {
		if int(finish[0]) == post {
			won += tote.Pay(pools.Prices(field, finish).Price(mine), stake)
		}
	}
	return float64(won) / float64(stake) / float64(len(finishes))
}

func (l *studentLog) check(t *testing.T) {
	meanWithin(t, "form student: races bet on, %", l.bets, 100.0/3, 100)
	meanWithin(t, "form student: return on $1, over the reruns", l.flat, 1.05, 1.20)
	meanWithin(t, "form student: with a twentieth of the pool", l.large, 0, 1)
	if *full {
		within(t, "form student: as the races were run", l.asRun.mean(), 1.05, 1.20)
		t.Logf("which is %d bets in %d races, with a standard error of %.3f",
			len(l.asRun), len(l.bets), l.asRun.standardError())
		within(t, "the lone front-runner in a sprint", l.angle.mean(), 1, 1.20)
	}
}
