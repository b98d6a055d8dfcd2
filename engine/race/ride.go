package race

const (
	orderMoves = 2          // an order stands for a furlong
	restMoves  = 3          // the least from one stop to the next, until the drive
	takeBack   = 60 * milli // given up in each move by a horse taken back
	doorGap    = 3 * oneLength
)

// A rider is what a horse has been told, and when it may be told again.
type rider struct {
	order   Tactic
	lane    int // that the order aims for
	until   int // the move at which the order lapses
	stopped int // the last move before which there was a choice; 0 for none
}

func (d *rider) tactic(move int) Tactic {
	if move < d.until {
		return d.order
	}
	return Leave
}

// Choices returns the alternatives for the next move of the horse with the
// given post. It is empty unless something is at stake, which is so about four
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
	next := r.distance(h) + Sixteenth
	var choices []Choice
	offer := func(t Tactic, lane int, gain Distance, rival int) {
		choices = append(choices, Choice{t, lane, next + gain, gain, rival})
	}
	in, out := h.lane, h.lane
	if !r.keepLanes {
		in, out = r.room(place, between)
	}
	if in < h.lane {
		offer(TuckIn, in, 0, 0)
	}
	offer(Hold, h.lane, 0, 0)
	if out > h.lane {
		offer(SwingOut, h.lane+1, 0, 0)
	}
	if h.yield == 0 && left > latestAsk {
		offer(TakeBack, h.lane, -Length, 0)
	}
	if h.yield == 0 && left < len(driveYield) {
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
		rested := h.rider.stopped == 0 || r.move-h.rider.stopped >= restMoves
		var stop bool
		switch {
		case h.yield == 0 && (left == earliestAsk || left == 4 || left == 2):
			stop = true
		case !rested:
		case h.signs.Has(Blocked | Dueling):
			stop = true
		case h.lane > 0 && r.laneCost[r.move+1] > r.laneCost[r.move-1]:
			stop = true // A turn is coming.
		}
		if stop && len(r.feasible(place)) > 1 {
			h.rider.stopped = r.move
		}
	}
}

// give hands an order to its horse, if it is one of the choices.
func (r *Race) give(o Order) {
	for _, c := range r.Choices(o.Post) {
		if c.Tactic == o.Tactic {
			place, _ := r.placeOf(o.Post)
			d := &r.at(place).rider
			d.order, d.lane, d.until = c.Tactic, c.Lane, r.move+orderMoves
		}
	}
}

// obey returns the lane nearest to the rider's aim that is still open.
func (r *Race) obey(place int, tactic Tactic) int {
	h := r.at(place)
	in, out := r.room(place, during)
	lane := min(max(h.rider.lane, in), out)
	if tactic == ShutDoor && lane == h.rider.lane && lane != h.lane {
		h.signs |= ShutOff
	}
	return lane
}
