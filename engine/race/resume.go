package race

import (
	"errors"
	"fmt"
	"slices"
)

// Resume returns a race that is under way, standing at the last of the frames shown
// so far, which begin at the gate. Each orders[i] must be from the choices offered
// with shown[i] on view, so any for the last frame apply to the next [Race.Move].
//
// If the frames are what [New] makes of the setup, the seed and the orders, the race
// goes on just as it would have. If not, as when another version of this package ran
// them, the frames stand: each horse goes on from where it was last seen, and the
// seed supplies only what no frame shows, such as its energy.
func Resume(setup Setup, seed uint64, shown []Frame, orders [][]Order) (*Race, error) {
	r, err := New(setup, seed)
	if err != nil {
		return nil, err
	}
	if len(shown) < 1 || len(shown) > r.moves+1 {
		return nil, fmt.Errorf("a race of %d moves cannot have %d frames", r.moves, len(shown))
	}
	for i, frame := range shown {
		if i > 0 {
			r.advance()
		}
		if own := r.Frame(); own.Clock != frame.Clock || !slices.Equal(own.Horses, frame.Horses) {
			if err := r.adopt(frame); err != nil {
				return nil, fmt.Errorf("after move %d: %w", i, err)
			}
		}
		r.markStops() // by what was shown, not by the move that it replaces
		if i < len(orders) {
			r.offerChoices(orders[i])
			r.give(orders[i])
		}
	}
	return r, nil
}

// adopt puts the horses where a frame shows them, in place of where the last move left them.
func (r *Race) adopt(f Frame) error {
	const longest = 1000 * Second // twice this still fits in micros
	if len(f.Horses) != len(r.horses) || f.Clock < 0 || f.Clock > longest {
		return errors.New("the frame is not of this race")
	}
	r.clock[r.move] = micros(f.Clock) * milli
	var ahead Distance
	for place, p := range f.Horses {
		stall := slices.IndexFunc(r.horses, func(h horse) bool { return h.post == p.Post })
		switch {
		case stall < 0 || slices.Contains(r.order[:place], uint8(stall)):
			return fmt.Errorf("post %d has no runner, or is there twice", p.Post)
		case p.Lane < 0 || p.Lane >= MaxRunners || p.Behind < ahead || p.Behind > Mile:
			return fmt.Errorf("post %d is not on the course, or is out of order", p.Post)
		}
		ahead = p.Behind
		r.order[place] = uint8(stall)
		r.horses[stall].adopt(p, r.clock[r.move], r.moves-r.move)
	}
	return nil
}

// adopt puts the horse where it was seen, with so many moves left, and begins or puts off its run to match.
func (h *horse) adopt(p Position, clock micros, left int) {
	if p.Signs.Has(Driving) {
		h.askAt = max(h.askAt, min(left+1, len(driveYield)-1))
	} else if h.signs.Has(Driving) {
		h.askAt = left
		h.energy += h.spent
	}
	h.time = clock + micros(p.Behind)*perInch
	h.lane = int32(p.Lane)
	h.signs = p.Signs
}

// offerChoices gives a choice to each rider who made one, even where this version would offer none.
func (r *Race) offerChoices(orders []Order) {
	for _, o := range orders {
		if place, ok := r.placeOf(o.Post); ok {
			r.at(place).rider.stopped = r.move
		}
	}
}
