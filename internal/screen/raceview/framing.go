package raceview

import (
	"slices"

	"hhr/crt"
	"hhr/engine/race"
)

const (
	leadX       = 78 // the column just ahead of the leader's nose
	finishX     = 62 // and the same at the wire
	wideFinishX = 76 // or as far as this, if the placed horses need the room

	// paidPlaces is the number of horses on which bets are paid.
	paidPlaces = 3
)

// framed returns the horses as the camera shows them, in the same order, and the column just ahead of the
// leader's nose. In the last furlong it holds the placed horses: it looks further back, and then closes up the gaps.
func (m moment) framed(to race.Frame) (horses []horse, front int) {
	front = m.usualFront()
	if !m.inLastFurlong() {
		return m.horses, front
	}
	depth := m.placedDepth(to)
	lacking := m.clearance() + m.width + depth - front
	eased := min(lastFurlong-m.toGo, 1) // it takes the move before the last to do so
	lacking = round(float64(max(lacking, 0)) * eased)
	turned := min(lacking, max(wideFinishX-front, 0))
	return m.closedUp(lacking-turned, depth), front + turned
}

// usualFront lets the field run away from the gate, and looks ahead for the wire.
func (m moment) usualFront() int {
	switch {
	case m.inLastFurlong():
		return round(mix(finishX, leadX, m.toGo/lastFurlong))
	case m.run < 1:
		atGate := min(m.depth+gateWidth/2, leadX)
		return round(mix(float64(atGate), leadX, m.run))
	}
	return leadX
}

// riderFront returns the column nearest to front that leaves the rider and its flags in view.
func (m moment) riderFront(front int) int {
	back := m.horses[m.rider].back
	least := listWidth(m.horses[m.rider+1:]) + flagsBehind + m.length()
	return back + min(max(front-back, least), crt.Width-flagsAhead)
}

// placedDepth returns how far back the third horse is. A quarter of the way
// through the move it has grown to take in all that will be placed at its end.
func (m moment) placedDepth(to race.Frame) int {
	third := m.horses[min(paidPlaces, len(m.horses))-1].back
	deepest := third
	for _, h := range m.horses {
		if isPlaced(to, h.Post) {
			deepest = max(deepest, h.back)
		}
	}
	return round(mix(float64(third), float64(deepest), min(4*m.tempo.t, 1)))
}

func isPlaced(f race.Frame, post int) bool {
	return slices.IndexFunc(f.Horses, func(h race.Position) bool { return h.Post == post }) < paidPlaces
}

// clearance returns the most columns that a list of the unplaced horses can take, whichever they are.
func (m moment) clearance() int {
	unplaced := max(len(m.horses)-paidPlaces, 0)
	columns := (unplaced + edgeRows - 1) / edgeRows
	return columns * (widestEntry(m.horses) + 1)
}

// closedUp returns the horses with some columns of open ground taken from
// between those that are no further back than depth. Each gap gives its share.
func (m moment) closedUp(columns, depth int) []horse {
	if columns == 0 {
		return m.horses
	}
	open := make([]int, len(m.horses)) // all the open ground ahead of each horse
	for i := 1; i < len(m.horses); i++ {
		gap := min(m.horses[i].back, depth) - m.horses[i-1].back
		open[i] = open[i-1] + max(gap-m.length(), 0)
	}
	all := open[len(open)-1]
	horses := slices.Clone(m.horses)
	for i := range horses {
		horses[i].back -= open[i] * min(columns, all) / max(all, 1)
	}
	return horses
}
