package race

// What a horse brings to the day. Energy is measured by the time that it saves
// in the drive to the wire, and each spread is a standard deviation.
const (
	desireSpread = 170 * milli // over a whole race
	bigDay       = 560 * milli // the desire of a horse that runs the race of its life,
	bigDayOdds   = 5           // as it does one time in this many
	energyMean   = 560 * milli
	energySpread = 330 * milli
	keenSpread   = 40 * milli // in each early move

	point       = 600 // the microseconds that a point of ability is worth in a move
	markedStyle = 200 // no horse is keener than one this much better early than late
	competition = 13  // the percentage of its edge on the field that a horse has again as energy
)

// pars is fitted to real dirt races, by furlongs from five to nine: the mean
// time for a move in milliseconds, and by how many thousandths the first is
// quicker than that and the last slower.
var pars = [...]struct{ mean, fade int }{{5955, 52}, {5920, 66}, {6040, 50}, {6140, 55}, {6295, 40}}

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
	haste := 0
	for k := range n {
		par, ability := parTime(k, n), r.abilityAt(k, n)
		h.pace[k] = par - par/10000*micros(ability-Par)
		if k < n/2 {
			haste += ability - r.abilityAt(n-1-k, n)
		}
	}
	toll := 5*min(max(n, 8), 18) - 30 // percent: 20 at five furlongs, 60 at nine
	h.stamina = energyMean - micros(haste*point/100*toll)
	h.eager = point * micros(min(max(r.Ability[0]-r.Stretch, -markedStyle), markedStyle))
}

// match gives energy to the horses that outclass this field, and takes it from
// those that will be flat out just to keep up.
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
		r.horses[i].stamina += (mean - needs[i]) / 100 * competition
	}
}

// draw gives the horse its desire and energy for one running.
func (h *horse) draw(seed uint64, moves int) {
	d := dice(seed)
	h.desire = (d.bell(desireSpread) + bigDay*when(d.below(bigDayOdds) == 0)) / micros(moves)
	h.energy = h.stamina + d.bell(energySpread)
	h.keen = h.eager + d.bell(keenSpread)
	h.askAt = latestAsk + d.below(earliestAsk-latestAsk+1)
	h.dice = d
}
