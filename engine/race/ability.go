package race

// What a horse brings to the day. Energy is measured by the time that it saves
// in the drive to the wire, and each spread is a standard deviation.
const (
	desireSpread = 170 * milli  // over a whole race
	bigDay       = 560 * milli  // the desire of a horse that runs the race of its life,
	bigDayOdds   = 5            // as it does one time in this many
	offDay       = 1500 * milli // the desire that it lacks when it will not run at all,
	offDayOdds   = 9            // as happens one time in this many
	energyMean   = 560 * milli
	energySpread = 310 * milli

	point       = 600 // the microseconds that a point of ability is worth in a move
	competition = 13  // the percentage of its edge on the field that a horse has again as energy
)

// What makes a horse keen to take up a position in the first quarter mile, which it pays for in energy.
const (
	keenSpread  = 30 * milli // in each move
	keenStyle   = 1200       // microseconds in each move, for a point by which it is better early than late,
	markedStyle = 150        // up to this many points
	keenEdge    = 10         // the percentage of its edge on the field, in each move
	keenDesire  = 11         // and of its desire
)

// pars is fitted to real dirt races, by furlongs from five to nine: the mean
// time for a move in milliseconds, and by how many thousandths the first is
// quicker than that and the last slower.
var pars = [...]struct{ mean, fade int }{{5920, 48}, {5900, 68}, {6035, 50}, {6105, 52}, {6265, 38}}

// parTime returns what a horse of Par ability takes for move k of n before
// energy counts.
func parTime(k, n int) micros {
	i := min(max(n-10, 0), 2*len(pars)-2)
	lo, hi := pars[i/2], pars[(i+1)/2]
	mean := (lo.mean+hi.mean)/2 + 14*max(n-18, 0)
	t := micros(mean * (1000 + (lo.fade+hi.fade)/2*(2*k+1-n)/n))
	if k == 0 {
		t += 450 * milli // from a standing start
	}
	return t
}

// abilityAt returns the ability that counts in move k of n. Over the last two
// fifths of the race the stretch rating comes in by degrees. It takes the place
// of the half mile's mean, so the ups and downs within that half mile remain.
func (r Runner) abilityAt(k, n int) int {
	const halfMile = 8
	share := min(max(100*(k+1)/n-60, 0)*4, 100)
	k = min(k, len(r.Ability)-1)
	level := r.meanAbility(k-k%halfMile, halfMile)
	return r.Ability[k] + (r.Stretch-level)*share/100
}

// meanAbility returns the mean of n sixteenths' ability, from the given one on.
func (r Runner) meanAbility(from, n int) int {
	sum := 0
	for k := from; k < from+n; k++ {
		sum += r.Ability[min(k, len(r.Ability)-1)]
	}
	return sum / n
}

// rate works out the runner's pace for a race of n moves. A horse that runs
// faster early than late draws on its energy to do it, and the more so the
// farther it has to go; one that starts slowly saves some.
func (h *horse) rate(r Runner, n int) {
	haste := 0
	for k := range n {
		par, ability := parTime(k, n), r.abilityAt(k, n)
		h.pace[k] = par - par/10000*micros(ability-Par)
		haste += ability * (n - 1 - 2*k)
	}
	haste = 2 * haste / n
	toll := 3*min(max(n, 8), 18) - 14 // percent: 16 at five furlongs, 40 at nine
	h.stamina = energyMean - micros(haste*point/100*toll)
	style := r.meanAbility(0, keenMoves) - r.Stretch
	h.eager = keenStyle * micros(min(max(style, -markedStyle), markedStyle))
}

// match gives energy and a forward place to the horses that outclass this field,
// and takes them from those that will be flat out just to keep up.
func (r *Race) match() {
	var (
		needs [MaxRunners]micros // roughly, to run the race alone
		mean  micros
	)
	for i := range r.horses {
		h := &r.horses[i]
		for _, t := range h.pace {
			needs[i] += t
		}
		needs[i] -= h.stamina * 3 / 2
		mean += needs[i] / micros(len(r.horses))
	}
	for i := range r.horses {
		h, edge := &r.horses[i], (mean-needs[i])/100
		h.stamina += edge * competition
		h.eager += edge * keenEdge
	}
}

// draw gives the horse its desire and energy for one running.
func (h *horse) draw(seed uint64, moves int) {
	d := dice(seed)
	desire := d.bell(desireSpread) + bigDay*when(d.below(bigDayOdds) == 0)
	desire -= offDay * when(d.below(offDayOdds) == 0)
	h.desire = desire / micros(moves)
	h.energy = h.stamina + d.bell(energySpread)
	h.keen = h.eager + desire/100*keenDesire + d.bell(keenSpread)
	h.askAt = latestAsk + d.below(earliestAsk-latestAsk+1)
	h.dice = d
}
