package race

import "math"

// How the horses in front answer one another in the stretch.
const (
	stretchMoves = 3

	chaseReach = 700 * milli // a horse any farther behind the first has nothing to chase
	chaseShare = 83          // the percentage of its gap that one almost level makes up
	fightBack  = 15 * milli  // found on top of that by a leader that is being passed

	clearLead = 7 * oneLength / 2 // with a longer lead than this, a horse is eased
	easeShare = 20                // the percentage of the excess that it gives up in a move,
	mostEased = 250 * milli       // up to this
)

// contestStretch sets the horses' speed for one of the last moves by where the
// others are. The nearer a horse is to the first, the harder it tries; a leader
// that is being passed fights back; and one that is well clear is eased. They
// have still to get through the traffic.
func (r *Race) contestStretch() {
	first, next := r.soonestDue()
	excess := next - first.due - clearLead
	if excess > 0 && first == r.at(0) {
		first.effort = -min(excess/100*easeShare, mostEased)
		first.due -= first.effort
		return
	}
	front := first.due
	for place := range r.horses {
		h := r.at(place)
		gap := h.due - front
		if h == first || gap >= chaseReach {
			continue
		}
		nearness := 100 - gap/(chaseReach/100)
		h.effort = gap/100*nearness/100*chaseShare + fightBack*when(place == 0)
		h.due -= h.effort
	}
}

// soonestDue returns the horse that would be first to the next pole, and when another would get there.
func (r *Race) soonestDue() (first *horse, next micros) {
	first, next = r.at(0), math.MaxInt32
	for place := 1; place < len(r.horses); place++ {
		h := r.at(place)
		next = min(next, max(h.due, first.due))
		if h.due < first.due {
			first = h
		}
	}
	return first, next
}
