package race

import (
	"math"
	"math/bits"
)

// How horses change lanes.
const (
	reachIn   = 6          // lanes that a horse can cross in a move towards the rail,
	reachOut  = 2          // and away from it
	shiftCost = 6 * milli  // for each lane crossed
	railPull  = 60 * milli // how long the simulation will wait behind a horse to be a lane nearer the rail

	// Real tracks start a race from a chute, so that the field can cross to the
	// rail before it turns. For this many moves no lane is longer than another.
	chute = 3
)

// step makes one move.
func (r *Race) step() {
	if r.move == 0 {
		r.leaveGate()
	} else {
		r.setPace()
		if !r.keepLanes {
			r.negotiate()
		}
	}
	r.arrive()
	r.move++
	r.clock[r.move] = r.at(0).time
}

func (r *Race) leaveGate() {
	for i := range r.horses {
		h := &r.horses[i]
		h.lost = h.dice.bell(breakSpread)
		h.due = h.pace[0] - h.desire + h.lost
	}
}

// negotiate moves the horses through the traffic. They go in running order,
// each first sideways, through lanes with nobody alongside, and then forward, no
// nearer than a length to the one ahead in its lane. So no two ever share ground
// or pass through each other.
func (r *Race) negotiate() {
	var open [MaxRunners]micros // the earliest that another horse can arrive in each lane
	laneCost, left := r.laneCost[r.move], r.moves-r.move
	for place := range r.horses {
		h := r.at(place)
		from, waiting := h.lane, when(left > h.askAt)
		pull := railPull * waiting
		content := when((laneCost+pull)*from == 0) & when(open[from] <= h.due) // no lane could be better
		switch {
		case h.rider.steers(r.move):
			r.obey(place)
		case content == 0:
			h.lane = r.steer(place, pull, &open)
		}
		unhindered := h.due + laneCost*h.lane + shiftCost*abs(h.lane-from)
		h.due = max(unhindered, open[h.lane])
		h.lost += h.due - unhindered
		h.energy += (h.due - unhindered) >> 1 * waiting // A horse that has to wait early has more left.
		open[h.lane] = h.due + oneLength
	}
}

// steer returns the simulation's choice of lane for the horse in the given
// place: the one that delays it least in this move, when each lane off the rail
// counts as a further delay of pull.
func (r *Race) steer(place int, pull micros, open *[MaxRunners]micros) int32 {
	h, laneCost := r.at(place), r.laneCost[r.move]
	in, out := r.room(place)
	best := micros(math.MaxInt32) // with its lane in the low four bits
	for lane := in; lane <= out; lane++ {
		delay := max(laneCost*lane+shiftCost*abs(lane-h.lane), open[lane]-h.due)
		best = min(best, (delay+pull*lane)<<4|lane)
	}
	return best & 15
}

// room returns the innermost and outermost lanes that the horse in the given
// place can reach without crossing one that is alongside.
func (r *Race) room(place int) (in, out int32) {
	h := r.at(place)
	if r.keepLanes {
		return h.lane, h.lane
	}
	var taken uint32 // a bit for each lane
	for p := place - 1; p >= 0 && h.time-r.at(p).time < oneLength; p-- {
		taken |= 1 << (r.at(p).lane & 15)
	}
	for p := place + 1; p < len(r.horses) && r.at(p).time-h.time < oneLength; p++ {
		taken |= 1 << (r.at(p).lane & 15)
	}
	own := uint32(1) << (h.lane & 15)
	inside := taken&(own-1) | own>>(reachIn+1)
	outside := taken&^(own-1) | own<<(reachOut+1) | 1<<MaxRunners
	return int32(bits.Len32(inside)), int32(bits.TrailingZeros32(outside) - 1)
}

func abs(n int32) int32 { return max(n, -n) }

// arrive brings the horses to the pole, and restores the running order. Of two
// level to the microsecond, the one that was in front stays there.
func (r *Race) arrive() {
	var times [MaxRunners]micros
	for place, stall := range r.order[:len(r.horses)] {
		h := &r.horses[stall]
		h.time = h.due
		for ; place > 0 && times[place-1] > h.due; place-- {
			times[place], r.order[place] = times[place-1], r.order[place-1]
		}
		times[place], r.order[place] = h.due, stall
	}
}
