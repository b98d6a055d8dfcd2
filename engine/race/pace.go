package race

// What a horse brings to the day, and what the race takes out of it. Energy is
// measured by the time it saves in the drive to the wire.
const (
	desireSpread = 330 * milli // standard deviation, over a whole race
	energyMean   = 650 * milli
	energySpread = 560 * milli // standard deviation
	breakSpread  = 130 * milli // standard deviation of the first move
	keenSpread   = 90 * milli  // standard deviation of each move in the first quarter mile
	strideSpread = 50 * milli  // the most that luck adds to a move or takes off

	duelGap  = 3 * oneLength / 2 // horses this close to the leader are forcing the pace
	duelGain = 10 * milli        // each move they go this much faster for every rival there,
	duelCost = 28 * milli        // and pay this much for it
	duelMost = 3                 // more rivals than this make it no hotter
	easyLead = 25 * milli        // energy saved by each move alone in front

	collapse   = 3 // energy overdrawn costs this many times as much
	hasteCost  = 100
	bigDayOdds = 10
	bigDay     = 600 * milli
)

// The simulation asks a horse for its run with this many moves left, by lot.
const earliestAsk, latestAsk = 6, 3

// driveYield is the percentage of its energy that a horse turns into speed, by
// the moves left when it is asked. The quarter pole is the place.
var driveYield = [...]micros{0, 45, 70, 90, 100, 90, 75, 60, 45}

// pars is fitted to real dirt races, by furlongs from five to nine: the mean
// time for a move in milliseconds, and by how many thousandths the first is
// quicker than that and the last slower.
var pars = [...]struct{ mean, fade int }{{5920, 55}, {5900, 66}, {6025, 60}, {6135, 58}, {6290, 46}}

// parTime returns what a horse of Par ability takes for move k of n before
// energy counts.
func parTime(k, n int) micros {
	i := min(max(n-10, 0), 2*len(pars)-2)
	lo, hi := pars[i/2], pars[(i+1)/2]
	mean := (lo.mean+hi.mean)/2 + 14*max(n-18, 0)
	t := micros(mean * (1000 + (lo.fade+hi.fade)/2*(2*k+1-n)/n))
	switch {
	case k == 0:
		t += 450 * milli // from a standing start
	case k < 4:
		t -= 150 * milli
	}
	return t
}

// abilityAt returns the ability that counts in move k of n. The stretch rating
// comes in by degrees over the last two fifths of the race.
func (r Runner) abilityAt(k, n int) int {
	a := r.Ability[min(k, len(r.Ability)-1)]
	share := min(max(100*(k+1)/n-60, 0)*4, 100)
	return a + (r.Stretch-a)*share/100
}

// rate works out the runner's pace for a race of n moves. A horse that runs the
// first half faster than the second draws on its energy to do it, and the more
// so the farther it has to go; one that starts slowly saves some.
func (h *horse) rate(r Runner, n int) {
	const point = 600 // what a point of ability is worth in one move
	haste := 0
	for k := range n {
		par, ability := parTime(k, n), r.abilityAt(k, n)
		h.pace[k] = par - par/10000*micros(ability-Par)
		if k < n/2 {
			haste += ability - r.abilityAt(n-1-k, n)
		}
	}
	h.stamina = energyMean - micros(haste*point*min(n, 18)/100*hasteCost/100)
}

// draw gives the horse its desire and energy for one running.
func (h *horse) draw(seed uint64, moves int) {
	h.dice = dice(seed)
	h.desire = (h.dice.bell(desireSpread) + bigDay*when(h.dice.below(bigDayOdds) == 0)) / micros(moves)
	h.energy = h.stamina + h.dice.bell(energySpread)
	h.keen = h.dice.bell(keenSpread)
	h.askAt = latestAsk + h.dice.below(earliestAsk-latestAsk+1)
}

// setPace works out when each horse would reach the next pole with the rail to
// itself.
func (r *Race) setPace() {
	left := r.moves - r.move
	for i := range r.horses {
		h := &r.horses[i]
		h.free, h.lost = h.time+h.pace[r.move]-h.desire+h.dice.within(strideSpread), 0
		if r.move < 4 {
			h.free -= h.keen
			h.energy -= h.keen
		}
		if h.rider.tactic(r.move) == TakeBack {
			h.free += takeBack
			h.energy += takeBack * 3 / 4
		}
	}
	r.duelers = 0
	if left > earliestAsk || r.move < r.moves/2 {
		r.contestLead()
	}
	if left < len(driveYield) {
		r.drive(left)
	}
}

// contestLead spurs on the horses that are fighting for the early lead, at a
// cost, or lets a leader that is left alone take a breather.
func (r *Race) contestLead() {
	leader := r.at(0)
	n := 1
	for n < len(r.horses) && r.at(n).time-leader.time < duelGap {
		n++
	}
	if n == 1 {
		leader.energy += easyLead
		return
	}
	r.duelers = n
	heat := micros(min(n-1, duelMost))
	for place := range n {
		if h := r.at(place); h.rider.tactic(r.move) != TakeBack {
			h.free -= heat * duelGain
			h.energy -= heat * duelCost
		}
	}
}

// drive spends the energy of the horses that have been asked, evenly over the
// moves left. One that has overdrawn loses time much faster than it would have
// gained it, and that is what strings a field out.
func (r *Race) drive(left int) {
	for i := range r.horses {
		h := &r.horses[i]
		h.spent = h.energy / micros(left) * when(left <= h.askAt)
		h.energy -= h.spent
		h.free -= max(h.spent, 0)*driveYield[h.askAt]/100 + min(h.spent, 0)*collapse
	}
}

// when is 1 if b is true and otherwise 0. Multiplying by it stands in for a
// branch that the processor could only guess, which is most of a race's cost.
func when(b bool) micros {
	if b {
		return 1
	}
	return 0
}
