package race

import "math/bits"

// How horses change lanes.
const (
	reachIn   = 6         // lanes that a horse can cross in a move towards the rail,
	reachOut  = 2         // and away from it
	shiftCost = 6 * milli // for each lane crossed
	chute     = 4
	refund    = 25
	railPull  = 120 * milli // how long the simulation will wait behind a horse to be a lane nearer the rail
)

// step makes one move.
func (r *Race) step() {
	switch {
	case r.move == 0:
		r.leaveGate()
	case r.keepLanes:
		r.setPace()
		for i := range r.horses {
			r.horses[i].time = r.horses[i].free
		}
	default:
		r.setPace()
		r.negotiate()
	}
	r.sort()
	r.move++
	r.clock[r.move] = r.at(0).time
}

func (r *Race) leaveGate() {
	for i := range r.horses {
		h := &r.horses[i]
		h.lost = h.dice.bell(breakSpread)
		h.time = h.pace[0] - h.desire + h.lost
	}
}

// lanes is a set of lanes, the rail in bit 0.
type lanes uint32

// around returns the innermost and outermost lanes that a horse can reach from
// the given one, when these are taken by horses alongside.
func (taken lanes) around(lane micros) (in, out micros) {
	own := lanes(1) << (lane & 15)
	inside := taken&(own-1) | own>>(reachIn+1)
	outside := taken&^(own<<1-1) | own<<(reachOut+1) | 1<<MaxRunners
	return micros(bits.Len32(uint32(inside))), micros(bits.TrailingZeros32(uint32(outside)) - 1)
}

// negotiate moves the horses through the traffic. They go in running order,
// each first sideways, through lanes with nobody alongside, and then forward, no
// nearer than a length to the one ahead in its lane. So no two ever share ground
// or pass through each other.
func (r *Race) negotiate() {
	// Horses alongside each other are all in different lanes, so the lanes of a
	// run of places are the difference of two running sums.
	var (
		times    [MaxRunners]micros
		was, now [MaxRunners + 1]lanes // running sums, before and after each horse's shift
		open     [MaxRunners]micros    // the earliest that another horse can arrive in each lane
	)
	n := len(r.horses)
	for place := range n {
		h := r.at(place)
		times[place], was[place+1] = h.time, was[place]+1<<(h.lane&15)
	}
	ahead, behind := alongside(times[:n])
	laneCost, left := r.laneCost[r.move], r.moves-r.move

	for place := range n {
		h := r.at(place)
		taken := now[place] - now[place-int(ahead[place])] | was[place+1+int(behind[place])] - was[place+1]
		in, out := taken.around(h.lane)
		waiting := when(left > h.askAt)
		from, free, pull := h.lane, h.free, railPull*waiting
		unhindered := func(lane micros) micros { return free + laneCost*lane + shiftCost*max(lane-from, from-lane) }

		// The simulation takes the quickest lane for this move, but likes the
		// rail until the horse is driving. A bid has its lane in the low bits.
		bid := func(lane micros) micros { return (max(unhindered(lane), open[lane&15])-free+pull*lane)<<4 | lane }
		lane := min(bid(in), bid(max(in, from-1)), bid(from), bid(min(out, from+1)), bid(out)) & 15
		if h.rider.steers(r.move) {
			lane = min(max(h.rider.lane, in), out)
		}

		h.lane, h.time = lane, max(unhindered(lane), open[lane&15])
		h.lost = h.time - unhindered(lane)
		h.energy += h.lost * refund / 100 * waiting // A horse that has to wait early has more left.
		open[lane&15], now[place+1] = h.time+oneLength, now[place]+1<<(lane&15)
	}
}

// alongside counts, for each of some times in order, the others within a length
// ahead of it and behind it.
func alongside(times []micros) (ahead, behind [MaxRunners]uint8) {
	for apart, more := 1, micros(1); more > 0 && apart < len(times); apart++ {
		more = 0
		for i, later := range times[apart:] {
			near := when(later-times[i] < oneLength)
			ahead[(i+apart)&15] += uint8(near)
			behind[i&15] += uint8(near)
			more |= near
		}
	}
	return ahead, behind
}

// sort restores the running order. Of two horses level to the microsecond, the
// one that was in front stays there.
func (r *Race) sort() {
	var keys [MaxRunners]int64
	for place := range r.horses {
		key := int64(r.at(place).time)<<16 | int64(place)<<8 | int64(r.order[place])
		i := place
		for ; i > 0 && keys[i-1] > key; i-- {
			keys[i] = keys[i-1]
		}
		keys[i] = key
	}
	for place := range r.horses {
		r.order[place] = uint8(keys[place])
	}
}
