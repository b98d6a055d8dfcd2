package raceview

import (
	"math"
	"slices"

	"hhr/crt"
	"hhr/engine/race"
	"hhr/internal/report/commentary"
)

const (
	laneRow  = railRow + 1 // the highest that a horse's number goes
	laneRows = callRow - laneRow - 2
	gateX    = 14
	leadX    = 78 // the column just ahead of the leader's nose
	finishX  = 72 // and the same at the wire

	// edgeWidth is the room at either side for horses that are out of the picture.
	edgeWidth = 3

	// bigField is the most horses that fit when drawn large.
	bigField = 10
)

// horseSize chooses the size of the horses. A big field is drawn small until
// the quarter pole, and then only those who can still win are shown.
func (sc Scene) horseSize(f race.Frame, look crt.Look) *horseSize {
	if sc.Lean || sc.Card.sketched(look) || len(f.Horses) > bigField && f.Moves-f.Move >= 4 {
		return small
	}
	return large
}

// sketched reports whether any horse is drawn in text, which has only one size.
func (c *Card) sketched(look crt.Look) bool {
	return look.ASCII || look.Mono && slices.ContainsFunc(c.Runners, Runner.owned)
}

// visibleGap returns how many columns behind the leader a horse is still in the picture.
func (size *horseSize) visibleGap() float64 {
	return float64(leadX - size.width + size.clothX - edgeWidth - 1)
}

// A placement is where a horse goes in the close-up of one frame.
type placement struct {
	back float64 // columns behind the leader
	row  float64 // from laneRow
}

// layOut returns each post's placement. The horses keep their order, but one is set
// back if it would overlap another in its row, or hide one in the next.
func (sc Scene) layOut(f race.Frame, size *horseSize) map[int]placement {
	placed := make(map[int]placement, len(f.Horses))
	rows, scale := sc.laneRowsFor(f, size), sc.zoom(f, size)
	var free [laneRows + 3]float64 // where the next horse may go in each row; the ends are spares
	back, length := 0.0, float64(size.length)
	for i, h := range f.Horses {
		row := rows.row(h.Lane)
		switch ideal := float64(h.Behind) * scale; {
		case i == 0, i == 1 && commentary.IsPhoto(f):
		case i == 1 && f.Move == f.Moves && row != rows.row(f.Horses[0].Lane):
			back = ideal // the winning margin is never stretched
		default:
			back = max(ideal, back+min(float64(h.Behind-f.Horses[i-1].Behind)*scale, 1), free[row+1])
		}
		if sc.Lean && f.Move < f.Moves {
			back = length / 2 * math.Round(2*back/length) // a horse that stays put is not sent again
		}
		placed[h.Post] = placement{back, float64(row)}
		free[row+1] = back + length
		for _, beside := range [...]int{row, row + 2} {
			free[beside] = max(free[beside], back+length/2)
		}
	}
	return placed
}

// zoom returns the columns to an inch. At full scale a length is as long as a
// horse. The scale shrinks, by up to a half, to hold the whole field, or the
// first three near the finish. A lean scene seldom zooms.
func (sc Scene) zoom(f race.Frame, size *horseSize) float64 {
	full, inView := float64(size.length)/float64(race.Length), f.Horses
	if f.Moves-f.Move <= 1 || size == large && len(inView) > bigField {
		inView = inView[:min(len(inView), 3)]
	}
	switch {
	case len(inView) == 0:
		return full
	case sc.Lean && f.Move < f.Moves:
		return full * 2 / 3
	}
	return min(max((size.visibleGap()-(leadX-finishX))/float64(inView[len(inView)-1].Behind+1), full/2), full)
}

// lanes gives each lane its row, from laneRow.
type lanes [race.MaxRunners]int

func (l *lanes) row(lane int) int { return l[min(max(lane, 0), len(l)-1)] }

// laneLayouts give the rows for each number of lanes, while there are enough.
// The inner lanes, where the racing is, get the most room.
var laneLayouts = [laneRows + 1][]int{
	3: {1, 4, 7},
	4: {1, 3, 5, 7},
	5: {0, 2, 4, 6, 7},
	6: {0, 2, 4, 5, 6, 7},
	7: {0, 2, 3, 4, 5, 6, 7},
	8: {0, 1, 2, 3, 4, 5, 6, 7},
}

// laneRowsFor shares the rows among the lanes. Past the four that have room for
// whole horses, a lane with nobody in the picture gets none of its own.
func (sc Scene) laneRowsFor(f race.Frame, size *horseSize) *lanes {
	const roomy = 4
	used := [race.MaxRunners]bool{true, true, true, sc.Lean} // a lean scene seldom changes its rows
	use := func(lane int) { used[min(max(lane, 0), len(used)-1)] = true }
	scale := sc.zoom(f, size)
	for _, h := range f.Horses {
		if float64(h.Behind)*scale <= size.visibleGap() || h.Post == sc.Focus && len(sc.Choices) > 0 {
			use(h.Lane)
		}
	}
	for _, c := range sc.Choices {
		use(c.Lane)
	}
	used[roomy-1] = slices.Contains(used[roomy-1:], true)
	var l lanes
	n := 0
	for lane := range l {
		if used[lane] {
			n++
		}
		l[lane] = n - 1
	}
	for lane, i := range l {
		row := i * laneRows / n
		if n <= laneRows {
			row = laneLayouts[n][i]
		}
		l[lane] = row + large.below - size.below // shorter legs leave a row to spare
	}
	return &l
}
