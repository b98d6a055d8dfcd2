package race

// The pace.
const (
	breakSpread  = 130 * milli // standard deviation of the first move
	strideSpread = 50 * milli  // the most that luck adds to any other move, or takes off
	keenMoves    = 4           // the first quarter mile

	duelGap  = 7 * oneLength / 4 // horses this close to the leader are forcing the pace
	duelGain = 12 * milli        // each move they go this much faster for every rival there,
	duelCost = 49 * milli        // and pay this much energy for it
	duelMost = 3                 // more rivals than this make it no hotter
	easyLead = 55 * milli        // energy saved by each move alone in front

	// Behind the first three, a horse runs into the dirt that they kick up.
	kickback     = 40 * milli // energy lost in a move, for each horse ahead but one,
	kickbackMost = 4          // up to this many
	kickbackFrom = 2          // the first move in which it counts,
	kickbackTo   = 5          // and the last: by then the field has spread out

	collapse = 3            // energy overdrawn costs this many times as much
	flatOut  = 700 * milli  // the most that energy can gain in one move,
	walking  = 1200 * milli // and the most that the lack of it can lose
)

// In a race of more than longRace moves, the field settles after the first half mile.
const longRace, settleAfter = 18, 8

// The simulation asks a horse for its run with this many moves left, by lot.
const earliestAsk, latestAsk = 6, 3

// driveYield is the percentage of its energy that a horse turns into speed, by
// the moves left when it is asked. The quarter pole is the place.
var driveYield = [...]micros{0, 45, 70, 90, 100, 90, 75, 60, 45}

// setPace works out when each horse would reach the next pole with the rail to
// itself.
func (r *Race) setPace() {
	left := r.moves - r.move
	for i := range r.horses {
		h := &r.horses[i]
		h.due = h.time + h.pace[r.move] - h.desire + h.dice.within(strideSpread)
		h.lost, h.effort = 0, 0
		if r.move < keenMoves {
			h.due -= h.keen
			h.energy -= h.keen
		}
		if h.rider.tactic(r.move) == TakeBack {
			h.due += takeBack
			h.energy += takeBack * 3 / 4
		}
	}
	r.duelers = 0
	if r.leadIsContested() {
		r.contestLead()
	}
	if kickbackFrom <= r.move && r.move <= kickbackTo {
		r.kickDirt()
	}
	if left < len(driveYield) {
		r.drive(left)
	}
	if left <= stretchMoves && len(r.horses) > 1 {
		r.contestStretch()
	}
}

// leadIsContested reports whether the horses still race for the early lead. A
// duel kept up for most of a long race would leave none of them fit to finish.
func (r *Race) leadIsContested() bool {
	if r.moves > longRace {
		return r.move < settleAfter
	}
	return r.moves-r.move > earliestAsk || r.move < r.moves/2
}

// kickDirt tires the horses that have not got a place near the front.
func (r *Race) kickDirt() {
	for place := 3; place < len(r.horses); place++ {
		r.at(place).energy -= kickback * micros(min(place-1, kickbackMost))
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
			h.due -= heat * duelGain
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
		h.due -= min(max(h.spent, 0)*driveYield[h.askAt]/100, flatOut) + max(min(h.spent, 0)*collapse, -walking)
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
