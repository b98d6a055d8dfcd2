package engine

import "hhr/engine/race"

// classLevels gives the ability that class itself is worth, with straight lines
// between the entries. Cheap horses differ less than their prices do.
var classLevels = [...]struct {
	class   Class
	ability int
}{
	{MinClass, -110}, {500, -95}, {1_000, -80}, {2_000, -55}, {4_000, -15}, {8_000, 35},
	{16_000, 95}, {32_000, 165}, {64_000, 225}, {MaxClass, 350},
}

func (c Class) ability() int {
	for i, hi := range classLevels[1:] {
		if c <= hi.class {
			lo := classLevels[i]
			return lo.ability + (hi.ability-lo.ability)*int(max(c, lo.class)-lo.class)/int(hi.class-lo.class)
		}
	}
	return classLevels[len(classLevels)-1].ability
}

// Runner returns the horse as a race knows it: its ratings, a tenth of a point
// to a point of ability, raised or lowered by its class.
func (h Horse) Runner(post int) race.Runner {
	const stretch = len(h.Ratings) - 2
	level := h.Class.ability()
	ability := func(tenths int) int { return min(max(tenths+level, 0), race.MaxAbility) }
	r := race.Runner{Post: post, Ability: make([]int, stretch), Stretch: ability(total(h.Ratings[stretch:]) / 2)}
	for k := range r.Ability {
		r.Ability[k] = ability(int(h.Ratings[k]))
	}
	return r
}

// How far one race moves a horse. Shares are in thousandths.
const (
	classStep  = 120  // the share of its class that a newcomer gains by a win over equals
	ratingStep = 5    // and the tenths of a point on each of its ratings
	halfKnown  = 6    // after this many starts, a race tells half as much
	leastShare = 15   // of a newcomer's step, which is left to any veteran
	cohesion   = 3500 // the greater, the less it proves to beat cheaper horses
)

// Rerate returns the horses of a race, given in their order of finish, as the
// race leaves them. The first half go up in class and the rest go down, by more
// the nearer the front or the back. The ratings move a little the same way,
// experience counts, and the finish joins the last outings.
//
// Two things keep class from running away. Beating lesser horses, or losing to
// better ones, proves little; and the more a horse has run, the less one more
// race says about it.
func Rerate(finishers []Horse) []Horse {
	n := len(finishers)
	var fieldClass int64
	for _, h := range finishers {
		fieldClass += int64(h.Class)
	}
	rerated := make([]Horse, n)
	for i, h := range finishers {
		if n > 1 {
			rivals := (fieldClass - int64(h.Class)) / int64(n-1)
			h = h.regrade(merit(i, n), rivals)
		}
		h.Ratings = h.Ratings.shift(lesson(h.Starts) + h.formCycle())
		h.Starts++
		h.Outings = h.Outings.After(i + 1)
		rerated[i] = h
	}
	return rerated
}

// merit scores place i of n, counted from 0: 1000 for the winner, down to
// -1000 for the last, and negative for all but the first half.
func merit(i, n int) int64 {
	up := n / 2
	if i < up {
		return int64(1000 * (up - i) / up)
	}
	return int64(-1000 * (i - up + 1) / (n - up))
}

// regrade moves class and ratings for a finish of the given merit, against
// rivals of the given mean class.
func (h Horse) regrade(merit, rivals int64) Horse {
	class := int64(max(h.Class, MinClass))
	// The surprise is 1000 among equals, and next to nothing for a horse that
	// did as expected against rivals of half or twice its class.
	edge := cohesion * (class - rivals) / (class + rivals)
	if merit < 0 {
		edge = -edge
	}
	surprise := min(max(1000-edge, 50), 2000)
	share := max(1000*halfKnown/(halfKnown+int64(h.Starts)), leastShare)
	weight := merit * surprise / 1000 * share / 1000

	step := class * classStep * weight / 1_000_000
	if merit > 0 {
		step = max(step, 1)
	} else {
		step = min(step, -1)
	}
	h.Class = min(max(Class(class+step), MinClass), MaxClass)
	h.Ratings = h.Ratings.shift(int(ratingStep * weight / 1000))
	return h
}

// lesson returns the tenths of a point that a horse learns from a race, given
// the starts it had made before. It learns in spells, with plateaus between.
func lesson(starts int) int {
	switch {
	case starts < 4:
		return 2
	case 8 <= starts && starts < 14, 22 <= starts && starts < 28, 45 <= starts && starts < 50:
		return 1
	}
	return 0
}

// formCycle returns the tenths of a point by which a veteran is coming into
// form or going out of it. Each has a cycle of its own, which sums to nothing.
// Without them, class would in time sort every field into equals.
func (h Horse) formCycle() int {
	const veteran, step = 60, 3
	if h.Starts < veteran {
		return 0
	}
	rise := 18 + 2*(int(h.ID)%7) // starts from its worst to its best
	if ((h.Starts-veteran+rise/2)/rise+int(h.ID))%2 == 0 {
		return step
	}
	return -step
}

// shift adds tenths to every rating, unless that would take them out of range.
func (r Ratings) shift(tenths int) Ratings {
	shifted := r
	for i := range shifted {
		shifted[i] += int16(tenths)
	}
	if tenths == 0 || shifted.validate() != nil {
		return r
	}
	return shifted
}
