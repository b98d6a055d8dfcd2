package race

const (
	orderMoves  = 2          // an order stands for a furlong
	restMoves   = 3          // the least from one stop to the next, until the drive
	takeBack    = 60 * milli // given up in each move by a horse taken back
	quarterPole = 4          // moves from the wire
	checked     = 90 * milli // lost by a horse that has the door shut on it
	doorGap     = 3 * oneLength
)

// A rider is what a horse has been told, and when it may be told again.
type rider struct {
	order   Tactic
	lane    int32 // that the order aims for
	rival   int   // the post that it shuts the door on
	until   int   // the move at which the order lapses
	stopped int   // the last move before which there was a choice; 0 for none
}

func (d *rider) tactic(move int) Tactic {
	if move < d.until {
		return d.order
	}
	return Leave
}

// steers reports whether the rider, and not the simulation, picks the lane.
func (d *rider) steers(move int) bool { return move < d.until && d.order != Ask && d.order != TakeBack }

// Choices returns the alternatives for the next move of the horse with the
// given post. It is empty unless something is at stake, which is so about three
// times in a race.
func (r *Race) Choices(post int) []Choice {
	place, ok := r.placeOf(post)
	if !ok || r.move == 0 || r.at(place).rider.stopped != r.move {
		return nil
	}
	return r.feasible(place)
}

// feasible returns all that the horse in the given place could do now.
func (r *Race) feasible(place int) []Choice {
	h, left := r.at(place), r.moves-r.move
	var choices []Choice
	offer := func(t Tactic, lane int32, gain Distance, rival int) {
		choices = append(choices, Choice{t, int(lane), r.distance(h) + Sixteenth + gain, gain, rival})
	}
	in, out := r.room(place)
	if in < h.lane {
		offer(TuckIn, in, 0, 0)
	}
	offer(Hold, h.lane, 0, 0)
	if out > h.lane {
		offer(SwingOut, h.lane+1, 0, 0)
	}
	if !h.signs.Has(Driving) && left > quarterPole {
		offer(TakeBack, h.lane, -Length/2, 0)
	}
	if !h.signs.Has(Driving) && left < len(driveYield) {
		offer(Ask, h.lane, Length, 0)
	}
	for p := place + 1; p < len(r.horses) && r.at(p).time-h.time < doorGap; p++ {
		if rival := r.at(p); rival.lane != h.lane && in <= rival.lane && rival.lane <= out {
			offer(ShutDoor, rival.lane, 0, rival.post)
			break
		}
	}
	return choices
}

// markStops notes which riders have a real choice before the next move. It
// goes only by what can be seen, or a stop would itself give something away.
func (r *Race) markStops() {
	left := r.moves - r.move
	if left < 2 {
		return
	}
	for place := range r.horses {
		h := r.at(place)
		var stop bool
		switch {
		case left <= earliestAsk && !h.signs.Has(Driving):
			stop = left%orderMoves == 0 // to ask, or to wait
		case left <= earliestAsk:
			atStake := h.signs.Has(Blocked) || left <= stretchMoves && r.threatened(place)
			stop = atStake && r.move-h.rider.stopped >= orderMoves
		case r.move < 2 || left == earliestAsk+1 || h.rider.stopped > 0 && r.move-h.rider.stopped < restMoves:
		default:
			turning := r.laneCost[r.move+1] > 0
			stop = h.signs.Has(Blocked|Dueling) || h.lane > 0 && turning
		}
		if stop && len(r.feasible(place)) > 1 {
			h.rider.stopped = r.move
		}
	}
}

// threatened reports whether a horse in the first three could shut the door on
// one behind it.
func (r *Race) threatened(place int) bool {
	choices := r.feasible(place)
	return place < 3 && choices[len(choices)-1].Tactic == ShutDoor
}

// give hands each horse the last of its orders that is among its choices.
func (r *Race) give(orders []Order) {
	left := r.moves - r.move
	for i := range r.horses {
		h := &r.horses[i]
		c, ok := r.chosen(h.post, orders)
		if !ok {
			continue
		}
		until := r.move + orderMoves
		h.rider = rider{order: c.Tactic, lane: int32(c.Lane), rival: c.Rival, until: until, stopped: r.move}
		switch {
		case h.signs.Has(Driving):
		case c.Tactic == Ask:
			h.askAt = left
		case left > quarterPole || c.Tactic == Hold && left > orderMoves:
			// The rider means to wait. From the quarter pole on, only Hold says so.
			h.askAt = min(h.askAt, left-orderMoves)
		}
	}
}

func (r *Race) chosen(post int, orders []Order) (choice Choice, ok bool) {
	for _, o := range orders {
		if o.Post != post {
			continue
		}
		for _, c := range r.Choices(post) {
			if c.Tactic == o.Tactic {
				choice, ok = c, true
			}
		}
	}
	return choice, ok
}

// obey takes the horse in the given place as near to its rider's lane as it can
// get. If that shuts the door, the rival is checked and must sit behind for this
// move, unless its own rider is already steering elsewhere.
func (r *Race) obey(place int) {
	h := r.at(place)
	in, out := r.room(place)
	h.lane = min(max(h.rider.lane, in), out)
	if !h.shutDoor(r.move) {
		return
	}
	behind, _ := r.placeOf(h.rider.rival)
	rival := r.at(behind)
	if !rival.rider.steers(r.move) {
		rival.rider = rider{order: Hold, lane: rival.lane, until: r.move + 1, stopped: rival.rider.stopped}
	}
	if rival.rider.lane == h.lane {
		rival.due += checked
		rival.lost += checked
	}
}

// shutDoor reports whether the horse got across in front of a rival in the
// given move, which is the one being made or the last.
func (h *horse) shutDoor(move int) bool {
	return h.rider.tactic(move) == ShutDoor && h.rider.stopped == move && h.lane == h.rider.lane
}
