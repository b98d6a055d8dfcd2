package raceview

import (
	"math"
	"slices"

	"hhr/crt"
	"hhr/engine/race"
)

// What a layout weighs when it chooses a horse's row.
const (
	costSetBack  = 3  // for each column that the horse is put behind its true place
	costOffLane  = 3  // for each row from its lane's
	costNewRow   = 3  // for each row from its last
	costTouch    = 40 // for each horse that it touches
	costWrongWay = 12 // for each that it is drawn inside of when it is outside, or the reverse
)

// layOut places the horses of a frame, at scale columns to an inch. They keep their order. Each
// takes the row that suits it best, and is set back if it would cover another there.
func (size *horseSize) layOut(f race.Frame, scale float64, before layout) layout {
	l := make(layout, 0, len(f.Horses))
	var free [crt.Height]int // how far back the next horse must be in each row
	for i, h := range f.Horses {
		ideal := round(float64(h.Behind) * scale)
		if i > 0 {
			leastGap := min(int(h.Behind-f.Horses[i-1].Behind), 1) // any gap shows as at least a column
			ideal = max(ideal, l[i-1].back+leastGap)
		}
		was, seen := before.find(h.Post)
		best, least := placed{}, math.MaxInt
		for row := size.top; row <= size.bottom; row++ {
			p := placed{h.Post, h.Lane, placement{max(ideal, free[row]), row}}
			cost := size.crowding(l, p)
			cost += costSetBack * (p.back - ideal)
			cost += costOffLane * abs(row-size.laneRow(h.Lane))
			if seen {
				cost += costNewRow * abs(row-was.row)
			}
			stretchesMargin := i == 1 && f.Move == f.Moves && p.back > ideal
			if cost < least && !stretchesMargin {
				best, least = p, cost
			}
		}
		l = append(l, best)
		for row := best.row - size.near + 1; row < best.row+size.near; row++ {
			free[row] = best.back + size.length()
		}
	}
	return l
}

// laneRow returns the row that a lane would have if there were room. The outer ones share the last.
func (size *horseSize) laneRow(lane int) int { return min(laneRow+1+lane*size.clear, size.bottom) }

// crowding returns the cost of p's lying beside the horses that are already placed.
func (size *horseSize) crowding(l layout, p placed) int {
	cost := 0
	for _, other := range slices.Backward(l) {
		if p.back-other.back >= size.length() {
			break
		}
		if abs(p.row-other.row) < size.clear {
			cost += costTouch
		}
		wrongWay := (p.row-other.row)*(p.lane-other.lane) < 0
		if wrongWay {
			cost += costWrongWay
		}
	}
	return cost
}
