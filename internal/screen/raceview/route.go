package raceview

import (
	"cmp"
	"math"
	"slices"

	"hhr/crt"
	"hhr/engine/race"
)

// routeSteps is the number of parts of a move for which rows are planned.
const routeSteps = 12

// A route is a horse's way through the close-up, from one layout to the next.
type route struct {
	start, end placement
	sway       sway
	backs      [routeSteps + 1]int
	rows       [routeSteps + 1]int
}

// A sway is the ground that a horse gains and gives back within a move, for show.
type sway struct{ most, phase float64 }

// newSway returns the sway in a move of a horse that ends it at p. Horses
// that are nose to tail sway nearly together, and those in other rows do not.
func newSway(move int, p placement) sway {
	return sway{most: 0.25, phase: 2.4*float64(move) + 0.8*float64(p.row) + 0.02*float64(p.back)}
}

// at returns the lengths that the horse has lost at time t. There are none at either end.
func (s sway) at(t float64) float64 {
	return s.most * 4 * t * (1 - t) * math.Sin(s.phase+2*math.Pi*t)
}

// back returns the columns behind the front of the picture at time t.
func (r *route) back(t float64, size *horseSize) int {
	steady := mix(float64(r.start.back), float64(r.end.back), t)
	return round(steady + r.sway.at(t)*float64(size.length()))
}

// row returns the row at time t.
func (r *route) row(t float64) int {
	step := min(int(t*routeSteps), routeSteps-1)
	return round(mix(float64(r.rows[step]), float64(r.rows[step+1]), t*routeSteps-float64(step)))
}

// plan returns a route for each horse of a frame, on which it goes round the others as far as it can.
func (size *horseSize) plan(to race.Frame, start, end layout, swaying bool) []route {
	routes := make([]route, len(to.Horses))
	for i, h := range to.Horses {
		r := &routes[i]
		r.start, _ = start.find(h.Post)
		r.end, _ = end.find(h.Post)
		if swaying {
			r.sway = newSway(to.Move, r.end)
		}
		for step := range r.rows {
			t := float64(step) / routeSteps
			r.backs[step] = r.back(t, size)
			r.rows[step] = round(mix(float64(r.start.row), float64(r.end.row), t))
		}
	}
	for range 2 { // the second time, each knows where the others really go
		for i := range routes {
			size.steer(routes, i)
		}
	}
	return routes
}

// steer gives the ith route the rows that cost least, with the others as they are. It is Viterbi's algorithm.
func (size *horseSize) steer(routes []route, i int) {
	const (
		never    = math.MaxInt / 2
		mostRows = 1 // that a horse crosses in a step
		costTurn = 5 // for each of them
	)
	r := &routes[i]
	var least, came [routeSteps + 1][callRow]int // to each row at each step: the cost, and the row before
	for row := range least[0] {
		least[0][row] = never
	}
	least[0][r.start.row] = 0
	for step := 1; step <= routeSteps; step++ {
		costs := size.traffic(routes, i, step)
		for row := size.top; row <= size.bottom; row++ {
			best := never
			for from := max(row-mostRows, size.top); from <= min(row+mostRows, size.bottom); from++ {
				cost := least[step-1][from] + costTurn*abs(row-from)
				if cost < best {
					best, came[step][row] = cost, from
				}
			}
			least[step][row] = best + costs[row]
		}
	}
	for step := routeSteps; step > 1; step-- {
		r.rows[step-1] = came[step][r.rows[step]]
	}
}

// traffic returns what each row would cost the ith horse at a step, for the others that it would cover.
func (size *horseSize) traffic(routes []route, i, step int) (costs [callRow]int) {
	const costCover = 10 // times that of touching, for each row too near
	for j := range routes {
		overlap := size.length() - abs(routes[j].backs[step]-routes[i].backs[step])
		if j == i || overlap <= 0 {
			continue
		}
		other := routes[j].rows[step]
		for row := max(other-size.clear+1, size.top); row < min(other+size.clear, size.bottom+1); row++ {
			costs[row] += overlap * (1 + costCover*max(size.near-abs(row-other), 0))
		}
	}
	return costs
}

// part sets back any horse that found no way round another, so that no body or number is ever covered.
func (size *horseSize) part(horses []horse) {
	const gap = blanketWidth + 3 // with room for a head
	order := make([]*horse, len(horses))
	for i := range horses {
		order[i] = &horses[i]
	}
	slices.SortStableFunc(order, func(a, b *horse) int { return cmp.Compare(a.back, b.back) })
	var free [crt.Height]int
	for row := range free {
		free[row] = math.MinInt
	}
	for _, h := range order {
		h.back = max(h.back, free[h.row])
		for row := h.row - size.passing + 1; row < h.row+size.passing; row++ {
			free[row] = max(free[row], h.back+gap)
		}
	}
}
