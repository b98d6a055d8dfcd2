package race

// What a horse brings to the day, and what the race takes out of it. Energy is
// measured by the time it saves in the drive to the wire.
const (
	desireSpread = 380 * milli // standard deviation, over a whole race
	energyMean   = 600 * milli
	energySpread = 560 * milli // standard deviation
	breakSpread  = 130 * milli // standard deviation of the first move
	strideSpread = 50 * milli  // the most that luck adds to a move or takes off
	slowBreak    = 200 * milli // a break this much below par is noticed

	duelGain = 25 * milli // horses that fight for the lead go faster each move,
	duelCost = 70 * milli // and pay for it
	easyLead = 15 * milli // energy saved by each move alone in front

	easedAhead = 3 * oneLength // a winner this far clear is not pushed
)

// The simulation asks a horse for its run with this many moves left, by lot.
const earliestAsk, latestAsk = 6, 3

// driveYield is the percentage of its energy that a horse turns into speed, by
// the moves left when it is asked. The quarter pole is the place.
var driveYield = [...]micros{0, 45, 70, 90, 100, 90, 75, 60, 45}

// parTime returns what a horse of Par ability takes for move k of n before
// energy counts. Dirt races are run fast early and slow late, and longer ones
// slower throughout.
func parTime(k, n int) micros {
	mean := micros(5570+32*min(n, 18)+18*max(n-18, 0)) * milli
	t := mean + mean/1000*micros(60*(2*k+1-n)/n)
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

// draw gives the horse its desire and energy for one running.
func (h *horse) draw(seed uint64, moves int) {
	h.dice = dice(seed)
	h.desire = h.dice.bell(desireSpread) / micros(moves)
	h.energy = energyMean + h.dice.bell(energySpread)
	h.askAt = latestAsk + h.dice.below(earliestAsk-latestAsk+1)
}

// drive returns the time that an asked horse gains in this move, with left to
// go. One with nothing left loses time instead, and faster than it would have
// gained it: that is what strings a field out.
func (h *horse) drive(left int) micros {
	if h.yield == 0 {
		h.yield = driveYield[left]
		h.signs |= Asked
	}
	spent := h.energy / micros(left)
	h.energy -= spent
	h.signs |= Driving
	if spent < 0 {
		h.signs |= Tiring
		return 3 * spent
	}
	if spent > energyMean/4 {
		h.signs |= Surging
	}
	return spent * h.yield / 100
}
