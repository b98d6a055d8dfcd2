package commentary

import (
	"math"

	"hhr/engine/race"
)

// A span is a range of places or of gaps.
type span[T int | race.Distance] struct{ least, most T }

func (s span[T]) covers(other span[T]) bool { return s.least <= other.least && other.most <= s.most }

// A view is what the running order shows at some time, or all that it may show during a move.
type view struct {
	places [race.MaxRunners + 1]span[int] // by post
	gaps   [4]span[race.Distance]         // from the leader to each of the first places
}

// viewOf returns the view of a running order, which has the leader first.
func viewOf(order []race.Position) view {
	var v view
	for i, h := range order {
		v.places[h.Post] = span[int]{i + 1, i + 1}
		if i+1 < len(v.gaps) {
			v.gaps[i+1] = span[race.Distance]{h.Behind, h.Behind}
		}
	}
	return v
}

// firmGap is the mean gap, over a move, at which the picture seldom shows two horses the other way round.
const firmGap = race.Length / 2

// viewBetween returns the view of the move from one frame to the next.
func viewBetween(from, to race.Frame) view {
	var v view
	var ends [race.MaxRunners + 1]race.Distance
	for _, h := range to.Horses {
		ends[h.Post] = h.Behind
		v.places[h.Post] = span[int]{1, len(to.Horses)}
	}
	for i, h := range from.Horses {
		for _, other := range from.Horses[i+1:] {
			start, end := other.Behind-h.Behind, ends[other.Post]-ends[h.Post]
			if start > 0 && end > 0 && start+end >= 2*firmGap {
				v.places[h.Post].most--
				v.places[other.Post].least++
			}
		}
		if i+1 < len(v.gaps) && i < len(to.Horses) {
			end := to.Horses[i].Behind
			v.gaps[i+1] = span[race.Distance]{min(h.Behind, end), max(h.Behind, end)}
		}
	}
	return v
}

// A claim is what a line says of the running order. The zero claim says nothing.
type claim struct {
	posts  [mostNames]int // or 0
	places [mostNames]span[int]
	gapTo  int // a place, or 0
	gap    span[race.Distance]
}

func (c *claim) holds(v *view) bool {
	for i, post := range c.posts {
		if post != 0 && !c.places[i].covers(v.places[post]) {
			return false
		}
	}
	return c.gapTo == 0 || c.gap.covers(v.gaps[c.gapTo])
}

// claim returns what the remark says of a field of n, when it is put in certain words.
func (r remark) claim(w *wording, n int) claim {
	var c claim
	if r.kind.isLead() { // {b} may be anywhere behind
		c.posts[0], c.places[0] = r.about[0].Post, span[int]{1, 1}
		return c
	}
	switch r.kind {
	case "duel", "three":
		c.gapTo, c.gap = len(r.about), span[race.Distance]{0, race.Length}
	case "battle", "level":
		c.gapTo, c.gap = 2, span[race.Distance]{0, race.Length * 2 / 3}
	case "clear", "away", "eased", "has led":
		c.gapTo, c.gap = 2, span[race.Distance]{2 * race.Length, math.MaxInt32}
	}
	for i, h := range r.about {
		places := r.kind.places(h.Place, n)
		if (w.names(i) || r.kind.implies()) && places != (span[int]{1, n}) {
			c.posts[i], c.places[i] = h.Post, places
		}
	}
	if w.givesPlace {
		c.posts[0], c.places[0] = r.about[0].Post, span[int]{r.about[0].Place, r.about[0].Place}
	}
	return c
}

// implies reports whether the kind speaks of all its horses, even in a phrase that leaves a name out.
func (k kind) implies() bool {
	switch k {
	case "battle", "three", "closing", "away", "grew", "shrank":
		return true
	}
	return false
}

// places returns where in a field of n the kind puts a horse that has a certain place.
func (k kind) places(place, n int) span[int] {
	switch k {
	case "break", "pair", "order", "clear", "longshot", "favourite leads", "has led", "has chased", "grew", "shrank",
		"field", "tail", "places", "place", "last",
		"halfway", "clubhouse turn", "backstretch", "far turn", "stands", "stretch",
		"furlong", "sixteenth", "fights", "eased", "closing", "away":
		return span[int]{place, place}
	case "duel", "battle", "level":
		return span[int]{1, 2}
	case "three":
		return span[int]{1, 3}
	case "forward", "front group":
		return span[int]{1, (n + 1) / 2}
	case "midfield", "pack", "middle group":
		return span[int]{max(n/4+1, 3), n - max(n/5, 1)}
	case "behind", "rear", "rear group":
		return span[int]{n/2 + 1, n}
	case "slow", "led earlier":
		return span[int]{3, n}
	case "owner", "favourite", "boxed", "blocked", "mover", "sweep", "drops", "surge", "late run", "chasers":
		return span[int]{2, n}
	}
	return span[int]{1, n}
}
