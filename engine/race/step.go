package race

// How horses change lanes.
const (
	reachIn   = 4           // lanes that a horse can cross in a move towards the rail,
	reachOut  = 2           // and away from it
	shiftCost = 6 * milli   // for each lane crossed
	railPull  = 70 * milli  // how long the simulation will wait behind a horse to be a lane nearer the rail
	heldUp    = 70 * milli  // lost behind a horse in one move, it is noticed
	wideLane  = 3           // from here out, a horse on a turn is wide
	duelGap   = oneLength   // horses this close to the leader are fighting it
	settled   = earliestAsk // with this many moves left, the early pace is over
)

// step makes one move. Horses go in running order, each first sideways, through
// lanes with nobody alongside, and then forward, no nearer than a length to the
// one ahead in its lane. So no two ever share ground or pass through each other.
func (r *Race) step() {
	if r.move == 0 {
		r.leaveGate()
	} else {
		r.advance()
	}
	r.sort()
	r.move++
	r.clock[r.move] = r.at(0).time
}

func (r *Race) leaveGate() {
	for i := range r.horses {
		h := &r.horses[i]
		late := h.dice.bell(breakSpread)
		h.time = h.pace[0] - h.desire + late
		if late > slowBreak {
			h.signs = SlowStart
		}
	}
}

func (r *Race) advance() {
	k, left := r.move, r.moves-r.move
	laneCost := r.laneCost[k]
	front, lead := r.at(0).time, micros(0)
	if len(r.horses) > 1 {
		lead = r.at(1).time - front
	}
	for i := range r.horses {
		r.horses[i].before = r.horses[i].time
	}
	var open [MaxRunners]micros // the earliest that another horse can arrive in each lane
	for place := range r.horses {
		h := r.at(place)
		h.signs = 0
		tactic := h.rider.tactic(k)
		free := h.time + h.pace[k] - h.desire + h.dice.within(strideSpread)

		switch {
		case h.yield > 0 || tactic == Ask || left <= h.askAt && (tactic == Leave || left < latestAsk):
			gain := h.drive(left)
			if place == 0 && lead > easedAhead {
				gain = min(gain, 0)
			}
			free -= gain
		case tactic == TakeBack:
			free += takeBack
			h.energy += takeBack * 3 / 4
			h.signs |= TakenBack
		case left <= settled:
		case lead < duelGap && h.time-front < duelGap && len(r.horses) > 1:
			free -= duelGain
			h.energy -= duelCost
			h.signs |= Dueling
		case place == 0:
			h.energy += easyLead
		}

		from := h.lane
		if !r.keepLanes {
			if tactic == Leave || tactic == Ask || tactic == TakeBack {
				h.lane = r.steer(place, free, &open)
			} else {
				h.lane = r.obey(place, tactic)
			}
		}
		free += laneCost*micros(h.lane) + shiftCost*micros(max(h.lane-from, from-h.lane))
		h.time = max(free, open[h.lane])
		open[h.lane] = h.time + oneLength

		lost := h.time - free
		if h.yield == 0 {
			h.energy += lost / 2 // A horse that waits early has more left.
		}
		if lost > heldUp {
			h.signs |= Blocked
		}
	}
}

// room returns the innermost and outermost lanes that the horse in the given
// place can reach in this move.
func (r *Race) room(place int, at func(*horse) micros) (in, out int) {
	h := r.at(place)
	in, out = max(h.lane-reachIn, 0), min(h.lane+reachOut, MaxRunners-1)
	narrow := func(lane int) {
		if lane < h.lane {
			in = max(in, lane+1)
		} else {
			out = min(out, lane-1)
		}
	}
	for p := place - 1; p >= 0 && at(h)-at(r.at(p)) < oneLength; p-- {
		narrow(r.at(p).lane)
	}
	for p := place + 1; p < len(r.horses) && at(r.at(p))-at(h) < oneLength; p++ {
		narrow(r.at(p).lane)
	}
	return in, out
}

func during(h *horse) micros  { return h.before }
func between(h *horse) micros { return h.time }

// steer is the simulation's choice of lane: the quickest for this move, with a
// liking for the rail that it drops once the horse is driving.
func (r *Race) steer(place int, free micros, open *[MaxRunners]micros) int {
	h := r.at(place)
	in, out := r.room(place, during)
	pull := railPull
	if h.yield > 0 {
		pull = 0
	}
	best, least := h.lane, micros(1<<31-1)
	for lane := in; lane <= out; lane++ {
		arrive := free + r.laneCost[r.move]*micros(lane) + shiftCost*micros(max(lane-h.lane, h.lane-lane))
		if cost := max(arrive, open[lane]) + pull*micros(lane); cost < least {
			best, least = lane, cost
		}
	}
	return best
}

// sort restores the running order. Of two horses level to the microsecond, the
// one that was in front stays there.
func (r *Race) sort() {
	for i := 1; i < len(r.horses); i++ {
		for j := i; j > 0 && r.at(j).time < r.at(j-1).time; j-- {
			r.order[j], r.order[j-1] = r.order[j-1], r.order[j]
		}
	}
}
